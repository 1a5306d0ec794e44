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
    if (row >= m_chain.size()) {
        m_chain.resize(row + row / 8 + 1);
    }
    const Row next = std::exchange(m_first[size_t(m_cells.cellOf(place))], row);
    m_chain[row] = {noRow, next};
    if (next != noRow) {
        m_chain[next].previous = row;
        ++m_sharing;
    }
}

void PlaceIndex::remove(Row row, Vec2 place)
{
    const auto [previous, next] = m_chain[row];
    m_sharing -= previous != noRow || next != noRow ? 1 : 0;
    (previous != noRow ? m_chain[previous].next : m_first[size_t(m_cells.cellOf(place))]) = next;
    if (next != noRow) {
        m_chain[next].previous = previous;
    }
}

} // namespace biotope::rules
