#include "core/io/export/track_file.h"
#include "core/io/export/agents_file.h"
#include "core/platform/file.h"
#include "core/world/world.h"

namespace biotope {
namespace {

Strings chosen(const Strings& usual, const Strings& wanted)
{
    const Strings known = concatenated(usual, Unwrapping::columns);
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
    return columns.empty() ? usual : columns;
}

} // namespace

TrackFile::TrackFile(const World& world, const AgentStore& population, const Strings& columns,
                     const std::string& path, const std::optional<FileMark>& earlier)
    : m_population(population.serial()),
      m_columns(at(path, [&] { return chosen(agentColumns(population), columns); })),
      m_table(path, ("step," + joined(m_columns, ',') + '\n'), earlier, world.steps())
{
    const auto isUnwrapped = [&](const std::string& name) {
        return contains(Unwrapping::columns, name) && population.table().find(name) == nullptr;
    };
    if (std::ranges::any_of(m_columns, isUnwrapped)) {
        Unwrapping& unwrapping = m_unwrapping.emplace();
        if (earlier) {
            resumeUnwrapping(unwrapping, path, *earlier, world.steps());
        }
        unwrapping.follow(population);
    }
}

void TrackFile::resumeUnwrapping(Unwrapping& unwrapping, const std::string& path,
                                 const FileMark& earlier, std::uint64_t now) const
{
    if (!contains(m_columns, "id")) {
        refuseToReplacePast(path);
    }
    File former(path, File::Mode::Read);
    former.readLine();
    std::uint64_t lastStep = 0;
    for (std::string row;
         former.position() < earlier.bytes && !(row = former.readLine()).empty();) {
        const Strings cells = split(row, ',');
        const auto cell = [&](const std::string& name) {
            return contains(m_columns, name) ? itemAt(cells, 1 + indexOf(m_columns, name)) : "";
        };
        const std::uint64_t step = parseNumber<std::uint64_t>(cells.front()).value_or(0);
        if (step > std::min(now, earlier.step)) {
            break;
        }
        if (std::exchange(lastStep, step) != step) {
            unwrapping = {};
        }
        for (size_t axis = 0; axis < 2; ++axis) {
            unwrapping.resume(parseNumber<Id>(cell("id")).value_or(0), axis,
                              parseNumber<double>(cell(Unwrapping::columns[axis])).value_or(0));
        }
    }
}

void TrackFile::follow(const World& world)
{
    if (const AgentStore* population = world.find(m_population);
        population != nullptr && m_unwrapping) {
        m_unwrapping->follow(*population);
    }
}

void TrackFile::sample(const World& world)
{
    const AgentStore* population = world.find(m_population);
    if (std::exchange(m_lastStep, world.steps()) != world.steps() && population != nullptr) {
        follow(world);
        writeAgentRows(
            *population, m_columns, toText(std::uint64_t(world.steps())) + ',',
            [this](std::string_view row) { m_table.add(row); },
            m_unwrapping ? &*m_unwrapping : nullptr);
    }
}

} // namespace biotope
