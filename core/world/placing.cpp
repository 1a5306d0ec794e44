#include "core/world/placing.h"

#include "core/world/births.h"

#include <numeric>

namespace biotope {
namespace {

void checkPlacesAndIds(AgentStore& agents, const AgentRows& rows)
{
    const Arena& arena = agents.arena();
    for (size_t row = 0; row < agents.size(); ++row) {
        // The edge itself is a natural place to write, though it is not quite inside.
        const Vec2 inside = arena.confined(agents.place(row));
        const bool inBounds = Range{0, arena.width}.contains(agents.x()[row]) &&
                              Range{0, arena.height}.contains(agents.y()[row]);
        if (!inBounds || length(arena.offset(agents.place(row), inside)) >
                             (arena.width + arena.height) * 1e-5F) {
            throw InputError(Text::tr("%1:%2: the place %3, %4 is outside the arena"), rows.source,
                             rows.lines[row], agents.x()[row], agents.y()[row]);
        }
        agents.setPlace(row, inside);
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

} // namespace

void placeAgents(const ActContext& context, const AgentRows& rows)
{
    AgentStore& agents = context.agents;
    const Founding& founding = agents.kind().founding;
    QStringList known{"id", "x", "y", "vx", "vy"};
    for (const AnyColumn* column : agents.table().columns()) {
        if (column->spec().role != ColumnRole::Internal) {
            known << column->spec().name;
        }
    }
    const size_t count = rows.lines.size();
    at(rows.source, [&] {
        for (const QString& name : rows.columns) {
            if (!known.contains(name)) {
                throw InputError(Text::tr("unknown column \"%1\"; %2"), name,
                                 suggestion(name, known));
            }
        }
        checkCapacity(agents.kind(), count);
    });

    const auto read = [&](bool identity) {
        for (qsizetype index = 0; index < rows.columns.size(); ++index) {
            // A kind that derives its velocity, or has none, has no such columns.
            AnyColumn* column = agents.table().find(rows.columns[index]);
            if (column == nullptr || identity != (column == &agents.ids() ||
                                                  column == &agents.x() || column == &agents.y())) {
                continue;
            }
            for (size_t row = 0; row < count; ++row) {
                try {
                    column->parse(row, rows.cells[row * rows.columns.size() + index]);
                } catch (const InputError& error) {
                    throw InputError("%1:%2: %3", rows.source, rows.lines[row], error.message());
                }
            }
        }
    };

    const Rows placed = agents.append(count);
    read(true);
    checkPlacesAndIds(agents, rows);
    if (founding.initialise) {
        founding.initialise(context, placed);
    }
    read(false);
    at(rows.source, [&] {
        if (founding.complete) {
            founding.complete(context, placed, rows.columns);
        }
        if (founding.validate) {
            founding.validate(agents);
        }
    });
}

} // namespace biotope
