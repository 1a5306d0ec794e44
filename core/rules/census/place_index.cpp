#include "core/rules/census/place_index.h"

namespace biotope::rules {

PlaceIndex::PlaceIndex(const AgentStore& agents, const Cells& cells)
    : m_cells(cells), m_first(cells.count(), noRow), m_chain(agents.size())
{
    for (auto row = Row(agents.size()); row-- > 0;) {
        if (agents.alive(row)) {
            insert(row, agents.place(row));
        }
    }
}

void PlaceIndex::insert(Row row, Vec2 place)
{
    m_chain.resize(std::max<size_t>(m_chain.size(), row + 1));
    const Row next = std::exchange(m_first[size_t(m_cells.cellOf(place))], row);
    m_chain[row] = {noRow, next};
    if (next != noRow) {
        m_chain[next].previous = row;
    }
}

void PlaceIndex::remove(Row row, Vec2 place)
{
    const auto [previous, next] = m_chain[row];
    (previous != noRow ? m_chain[previous].next : m_first[size_t(m_cells.cellOf(place))]) = next;
    if (next != noRow) {
        m_chain[next].previous = previous;
    }
}

} // namespace biotope::rules
