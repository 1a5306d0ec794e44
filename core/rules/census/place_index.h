#pragma once

#include "core/agents/agent_store.h"
#include "core/space/neighbours/nearby.h"

namespace biotope::rules {

/// The living agents of each cell, as chains. A move, a birth or a death takes constant time.
class PlaceIndex {
public:
    PlaceIndex(const AgentStore& agents, const Cells& cells);

    const Cells& cells() const { return m_cells; }

    void insert(Row row, Vec2 place);
    void remove(Row row, Vec2 place);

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

    Cells m_cells;
    std::vector<Row> m_first;
    std::vector<Neighbours> m_chain;
};

} // namespace biotope::rules
