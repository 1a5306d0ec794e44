#include "core/rules/census/cell_index.h"

namespace biotope::rules {

CellIndex::CellIndex(const AgentStore& agents, const Cells& cells)
    : m_cells(cells), m_first(cells.count(), noRow), m_chain(agents.size())
{
    const Cells lattice = cells;
    size_t sharing = 0;
    for (auto row = Row(agents.size()); row-- > 0;) {
        if (agents.alive(row)) {
            sharing += prepend(row, lattice.cellOf(agents.place(row))) ? 1 : 0;
        }
    }
    m_sharing = sharing;
}

inline bool CellIndex::prepend(Row row, int cell)
{
    const Row next = std::exchange(m_first[size_t(cell)], row);
    m_chain[row] = {noRow, next};
    if (next != noRow) {
        m_chain[next].previous = row;
    }
    return next != noRow;
}

void CellIndex::insert(Row row, Vec2 place)
{
    if (row >= m_chain.size()) {
        m_chain.resize(row + row / 8 + 1);
    }
    m_sharing += prepend(row, m_cells.cellOf(place)) ? 1 : 0;
}

void CellIndex::remove(Row row, Vec2 place)
{
    const auto [previous, next] = m_chain[row];
    m_sharing -= previous != noRow || next != noRow ? 1 : 0;
    (previous != noRow ? m_chain[previous].next : m_first[size_t(m_cells.cellOf(place))]) = next;
    if (next != noRow) {
        m_chain[next].previous = previous;
    }
}

} // namespace biotope::rules
