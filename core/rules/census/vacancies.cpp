#include "core/rules/census/vacancies.h"

namespace biotope::rules {

Vacancies::Vacancies(const Context& ground, const Cells& cells, std::vector<Row> tenants)
    : m_ground(ground), m_cells(cells),
      m_isAllOpen(ground.obstacles.empty() && ground.arena.shape != Shape::Circle),
      m_tenants(std::move(tenants)), m_listed(cells.count(), noRow)
{
    for (Row cell = 0; cell < m_tenants.size(); ++cell) {
        listIfFree(cell);
    }
}

void Vacancies::enter(Row cell)
{
    ++m_tenants[cell];
    if (const Row index = m_listed[cell]; index != noRow) {
        m_listed[m_free[index] = m_free.back()] = index;
        m_listed[cell] = noRow;
        m_free.pop_back();
    }
}

void Vacancies::leave(Row cell)
{
    --m_tenants[cell];
    listIfFree(cell);
}

void Vacancies::listIfFree(Row cell)
{
    if (m_tenants[cell] == 0 && (m_isAllOpen || isOpen(m_ground, m_cells.centreOf(cell)))) {
        m_listed[cell] = Row(m_free.size());
        m_free.push_back(cell);
    }
}

} // namespace biotope::rules
