#include "core/io/export/events_file.h"
#include "core/io/codecs/csv.h"
#include "core/world/world.h"

#include <charconv>

namespace biotope {
namespace {

// A busy world has more events than agents in a second, so these go past std::string.
template <typename Number>
void append(std::string& rows, Number value, char end)
{
    std::array<char, 32> digits{};
    rows.append(digits.data(),
                std::to_chars(digits.data(), digits.data() + digits.size(), value).ptr);
    rows += end;
}

const char* nameOf(LifeEvent::Type type)
{
    using Type = LifeEvent::Type;
    return type == Type::Birth   ? "birth,"
           : type == Type::Death ? "death,"
           : type == Type::Meal  ? "meal,"
                                 : nullptr;
}

constexpr std::string_view eventsHeader =
    "step,event,population,id,other_population,other_id,cause,x,y\n";

/// A row for each birth, death and meal of the latest step or command.
void appendEvents(const World& world, std::string& rows)
{
    std::array<std::string, Scenario::maxPopulations> names;
    const auto appendAgent = [&](const AgentKey& agent) {
        if (agent.population == noPopulation) {
            rows += ",,";
            return;
        }
        const size_t index = world.scenario().indexOf(agent.population);
        if (names[index].empty()) {
            names[index] = csvText(world.nameOf(index)) + ',';
        }
        rows += names[index];
        append(rows, agent.id, ',');
    };
    for (const LifeEvent& event : world.events()) {
        if (const char* name = nameOf(event.type)) {
            append(rows, world.steps(), ',');
            rows += name;
            appendAgent(event.agent);
            appendAgent(event.other);
            rows += fateNames[size_t(event.fate)];
            rows += ',';
            append(rows, event.place.x, ',');
            append(rows, event.place.y, '\n');
        }
    }
}

} // namespace

// What happened in the present step is past.
EventsFile::EventsFile(const World& world, const std::string& path,
                       const std::optional<FileMark>& earlier)
    : m_table(path, std::string(eventsHeader), earlier, world.steps() + 1)
{
}

void EventsFile::follow(const World& world)
{
    m_rows.clear();
    appendEvents(world, m_rows);
    m_table.add(m_rows);
}

} // namespace biotope
