#pragma once

#include "core/agents/context.h"

namespace biotope::rules {

/// Whether an agent can be there.
inline bool isOpen(const Context& ground, Vec2 place)
{
    return ground.arena.contains(place) && !ground.obstacles.covers(place);
}

/// How many agents each cell has, and a list of the open cells that have none.
class Vacancies {
public:
    Vacancies(const Context& ground, const Cells& cells, std::vector<Row> tenants);

    Row tenantsOf(Row cell) const { return m_tenants[cell]; }
    bool isFree(Row cell) const { return m_listed[cell] != noRow; }
    std::span<const Row> free() const { return m_free; }

    void enter(Row cell);
    void leave(Row cell);

private:
    void listIfFree(Row cell);

    const Context& m_ground;
    Cells m_cells;
    bool m_isAllOpen;
    std::vector<Row> m_tenants;
    std::vector<Row> m_listed; ///< Where in m_free.
    std::vector<Row> m_free;
};

} // namespace biotope::rules
