// How a population takes in state from outside, which it cannot trust.

#include "core/world/population.h"

#include <numeric>

namespace biotope {

void Population::restore(const Context& context, const std::vector<StoredTable>& tables)
{
    for (const StoredTable& stored : tables) {
        if (stored.name == m_agents.name()) {
            if (stored.rows > capacity()) {
                throw InputError(Text::tr("%1 agents are more than the limit of %2"), stored.rows,
                                 capacity());
            }
            m_agents.restore(stored);
        } else if (stored.name == m_groups.name()) {
            m_groups.restore(stored);
        } else if (stored.name == m_totals.name() && stored.rows == 1) {
            m_totals.restore(stored);
        } else if (m_trail && stored.name == m_trail->table().name() &&
                   stored.rows == m_trail->table().size()) {
            m_trail->table().restore(stored);
        } else {
            throw InputError(Text::tr("the table \"%1\" does not fit this world"), stored.name);
        }
    }
    m_fates.assign(size() + vectorPadding, 0);
    for (size_t row = 0; row < size(); ++row) {
        if (!context.arena.contains(place(row)) || id[row] >= m_nextId[0]) {
            throw InputError(Text::tr("agent %1 does not fit this world"), id[row]);
        }
    }
    checkGroups();
    validate();
}

void Population::checkGroups() const
{
    const auto ids = m_groups.id.values();
    bool valid = std::ranges::adjacent_find(ids, std::greater_equal()) == ids.end() &&
                 (ids.empty() || (ids.front() > 0 && ids.back() < m_nextGroup[0]));
    std::vector<std::int32_t> counts(ids.size());
    for (size_t row = 0; valid && m_membership != nullptr && row < size(); ++row) {
        const auto group = m_groups.find((*m_membership)[row]);
        if (group) {
            ++counts[*group];
        }
        valid = group || (*m_membership)[row] == 0;
    }
    if (!valid || !std::ranges::equal(counts, m_groups.count.values())) {
        throw InputError(Text::tr("the groups do not match their members"));
    }
}

void Population::replaceAgents(const Context& context, const AgentRows& rows)
{
    QStringList known{"id", "x", "y", "vx", "vy"};
    for (const auto& column : m_agents.columns()) {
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
        if (count > capacity()) {
            throw InputError(Text::tr("%1 agents are more than the limit of %2"), count,
                             capacity());
        }
    });

    const auto read = [&](bool identity) {
        for (qsizetype index = 0; index < rows.columns.size(); ++index) {
            // A kind that derives its velocity, or has none, has no such columns.
            AnyColumn* column = m_agents.find(rows.columns[index]);
            if (column == nullptr || identity != (column == &id || column == &x || column == &y)) {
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
    resizeAgents(0);
    m_groups.resize(0);
    const Rows placed = append(count);
    read(true);
    checkPlacedAgents(context, rows);
    initialise(context, placed);
    read(false);
    at(rows.source, [&] {
        complete(context, placed, rows.columns);
        validate();
    });
}

void Population::checkPlacedAgents(const Context& context, const AgentRows& rows)
{
    const Arena& arena = context.arena;
    for (size_t row = 0; row < size(); ++row) {
        // The edge itself is a natural place to write, though it is not quite inside.
        const Vec2 inside = arena.confined(place(row));
        const bool inBounds =
            Range{0, arena.width}.contains(x[row]) && Range{0, arena.height}.contains(y[row]);
        if (!inBounds ||
            length(arena.offset(place(row), inside)) > (arena.width + arena.height) * 1e-5F) {
            throw InputError(Text::tr("%1:%2: the place %3, %4 is outside the arena"), rows.source,
                             rows.lines[row], x[row], y[row]);
        }
        setPlace(row, inside);
        m_nextId[0] = std::max(m_nextId[0], id[row] + 1);
    }
    std::vector<Row> byId(size());
    std::iota(byId.begin(), byId.end(), 0);
    std::ranges::sort(byId, {}, [&](Row row) { return std::pair(id[row], row); });
    if (const auto twin = std::ranges::adjacent_find(byId, {}, [&](Row row) { return id[row]; });
        twin != byId.end()) {
        throw InputError(Text::tr("%1:%2: the id %3 is already on line %4"), rows.source,
                         rows.lines[twin[1]], id[*twin], rows.lines[*twin]);
    }
}

} // namespace biotope
