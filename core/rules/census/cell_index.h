#pragma once

#include "core/agents/agent_store.h"
#include "core/space/neighbours/nearby.h"

namespace biotope::rules {

/// The living agents of each cell, as chains. A move, a birth or a death takes constant time.
class CellIndex {
public:
    CellIndex(const AgentStore& agents, const Cells& cells);

    const Cells& cells() const { return m_cells; }

    void insert(Row row, Vec2 place);
    void remove(Row row, Vec2 place);

    /// Whether any cell has more than one.
    bool isShared() const { return m_sharing > 0; }
    /// For machine code: it is 0 unless isShared().
    const size_t* sharing() const { return &m_sharing; }
    /// noRow where a cell has nobody.
    const Row* firstOnEach() const { return m_first.data(); }

    template <typename Visit>
    void forAgentsOn(int cell, const Visit& visit) const
    {
        for (Row row = m_first[size_t(cell)]; row != noRow; row = m_chain[row].next) {
            visit(row);
        }
    }

private:
    struct Neighbours {
        Row previous = noRow;
        Row next = noRow;
    };

    /// Whether the cell had somebody already.
    bool prepend(Row row, int cell);

    Cells m_cells;
    std::vector<Row> m_first;
    std::vector<Neighbours> m_chain;
    size_t m_sharing = 0; ///< The agents that are not the last on their cell.
};

} // namespace biotope::rules
