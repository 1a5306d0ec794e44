#include "core/world/agent_import.h"
#include "core/behaviour/births.h"
#include "core/world/agent_edits.h"

#include <numeric>

namespace biotope {
namespace {

/// Every agents file has these, even of a kind that keeps no velocity.
const Strings commonColumns{"id", "x", "y", "vx", "vy"};

/// Those without an id get one that the file has given nobody.
void fillInIds(AgentStore& agents, const ImportedValues& given)
{
    for (const Id agent : agents.ids().values()) {
        agents.reserveIdsUpTo(agent);
    }
    for (size_t row = 0; row < agents.size(); ++row) {
        if (!given.has("id", row)) {
            agents.renumber(row);
        }
    }
}

void checkPlacesAndIds(AgentStore& agents, const AgentRows& rows)
{
    for (size_t row = 0; row < agents.size(); ++row) {
        const auto inside = placeInside(agents.arena(), agents.place(row));
        if (!inside) {
            throw InputError(Text::tr("%1:%2: the place %3, %4 is outside the arena"), rows.source,
                             rows.lines[row], agents.x()[row], agents.y()[row]);
        }
        agents.setPlace(row, *inside);
        agents.reserveIdsUpTo(agents.idAt(row));
    }
    std::vector<Row> byId(agents.size());
    std::iota(byId.begin(), byId.end(), 0);
    std::ranges::sort(byId, {}, [&](Row row) { return std::pair(agents.idAt(row), row); });
    if (const auto twin =
            std::ranges::adjacent_find(byId, {}, [&](Row row) { return agents.idAt(row); });
        twin != byId.end()) {
        throw InputError(Text::tr("%1:%2: the id %3 is already on line %4"), rows.source,
                         rows.lines[twin[1]], agents.idAt(*twin), rows.lines[*twin]);
    }
}

/// Null for a column that a file cannot set.
AnyColumn* columnFor(AgentStore& agents, const std::string& name)
{
    AnyColumn* column = agents.table().find(name);
    const bool open = column != nullptr && (column->spec().role != ColumnRole::Internal ||
                                            contains(commonColumns, name));
    return open ? column : nullptr;
}

Strings warnOfUnknown(AgentStore& agents, const AgentRows& rows)
{
    Strings known = commonColumns;
    for (const AnyColumn* column : agents.table().columns()) {
        if (column->spec().role != ColumnRole::Internal) {
            known.push_back(column->spec().name);
        }
    }
    Strings warnings;
    for (const std::string& name : rows.columns) {
        if (!containsName(known, name)) {
            warnings.push_back(filled(Text::tr("%1: the unknown column \"%2\" was skipped; %3"),
                                      rows.source, name, suggestion(name, known)));
        }
    }
    return warnings;
}

/// Refuses a file whose numbers would also fit if its commas or dots marked thousands.
void checkDoubtful(AgentStore& agents, const AgentRows& rows)
{
    const auto width = rows.columns.size();
    std::optional<size_t> first;
    for (const size_t cell : rows.doubtful) {
        const AnyColumn* column = columnFor(agents, rows.columns[cell % width]);
        if (column == nullptr) {
            continue;
        }
        const Range allowed = column == &agents.x()   ? Range{0, agents.arena().width}
                              : column == &agents.y() ? Range{0, agents.arena().height}
                                                      : column->spec().allowed;
        if (!allowed.contains(1000 * parseNumber<double>(rows.cells[cell]).value_or(0))) {
            return;
        }
        first = first.value_or(cell);
    }
    if (first) {
        throw InputError("%1:%2: %3", rows.source, rows.lines[*first / width],
                         twoReadings(rows.cells[*first], rows.doubtfulMark));
    }
}

/// Reads either the ids and places, or all the rest.
void readColumns(AgentStore& agents, const AgentRows& rows, bool identity, ImportedValues& given)
{
    for (size_t index = 0; index < rows.columns.size(); ++index) {
        AnyColumn* column = columnFor(agents, rows.columns[index]);
        const bool isPlace = column == &agents.x() || column == &agents.y();
        if (column == nullptr || identity != (isPlace || column == &agents.ids())) {
            continue;
        }
        std::vector<bool>& present = given.rowsByColumn[rows.columns[index]];
        for (size_t row = 0; row < agents.size(); ++row) {
            const std::string& cell = rows.cells[row * rows.columns.size() + index];
            present.push_back(!cell.empty());
            try {
                if (!cell.empty()) {
                    column->parse(row, cell);
                } else if (isPlace) {
                    throw InputError(Text::tr("%1 has no value"), rows.columns[index]);
                }
            } catch (const InputError& error) {
                throw InputError("%1:%2: %3", rows.source, rows.lines[row], error.message());
            }
        }
    }
}

} // namespace

std::optional<Vec2> placeInside(const Arena& arena, Vec2 place)
{
    const Vec2 confined = arena.confined(place);
    const bool inside =
        Range{0, arena.width}.contains(place.x) && Range{0, arena.height}.contains(place.y) &&
        length(arena.offset(place, confined)) <= (arena.width + arena.height) * 1e-5F;
    return inside ? std::optional(confined) : std::nullopt;
}

void AgentImport::into(const ActContext& context) const
{
    AgentStore& agents = context.agents;
    const Founding& founding = agents.kind().founding;
    check([&] { checkCapacity(agents.kind(), agents.size() + count); });
    const Rows added = agents.append(count);
    ImportedValues given;
    identify(added, given);
    if (founding.initialise) {
        founding.initialise(context, added);
    }
    describe(added, given);
    check([&] {
        if (founding.complete) {
            founding.complete(context, added, given);
        }
        if (founding.validate && added.begin == 0) {
            founding.validate(agents);
        }
    });
}

Strings placeAgents(const ActContext& context, const AgentRows& rows)
{
    AgentStore& agents = context.agents;
    checkDoubtful(agents, rows);
    Strings warnings = warnOfUnknown(agents, rows);
    const auto identify = [&](Rows, ImportedValues& given) {
        readColumns(agents, rows, true, given);
        if (contains(rows.columns, "id")) {
            fillInIds(agents, given);
        }
        checkPlacesAndIds(agents, rows);
        if (const size_t moved = leaveObstacles(context); moved > 0) {
            warnings.push_back(filled(Text::tr("%1: agents that were moved out of obstacles: %2"),
                                      rows.source, moved));
        }
    };
    AgentImport{rows.lines.size(), identify,
                [&](Rows, ImportedValues& given) { readColumns(agents, rows, false, given); },
                [&](const auto& check) { at(rows.source, check); }}
        .into(context);
    return warnings;
}

} // namespace biotope
