#include "core/io/export/track_file.h"
#include "core/io/export/agents_file.h"
#include "core/world/world.h"

namespace biotope {
namespace {

Strings chosen(const Strings& known, const Strings& wanted)
{
    Strings columns;
    for (const std::string& name : wanted) {
        const auto found = std::ranges::find_if(
            known, [&](const std::string& each) { return sameName(each, name); });
        if (found != known.end()) {
            columns.push_back(*found);
        } else if (name != "step") {
            throw InputError(Text::tr("unknown column \"%1\"; %2"), name, suggestion(name, known));
        }
    }
    removeDuplicates(columns);
    return columns.empty() ? known : columns;
}

} // namespace

TrackFile::TrackFile(const World& world, const AgentStore& population, const Strings& columns,
                     const std::string& path, const std::optional<FileMark>& earlier)
    : m_population(population.serial()),
      m_columns(at(path, [&] { return chosen(agentColumns(population), columns); })),
      m_table(path, ("step," + joined(m_columns, ',') + '\n'), earlier, world.steps())
{
}

void TrackFile::sample(const World& world)
{
    const AgentStore* population = world.find(m_population);
    if (std::exchange(m_lastStep, world.steps()) != world.steps() && population != nullptr) {
        writeAgentRows(*population, m_columns, toText(std::uint64_t(world.steps())) + ',',
                       [this](std::string_view row) { m_table.add(row); });
    }
}

} // namespace biotope
