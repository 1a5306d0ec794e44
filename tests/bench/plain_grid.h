#pragma once

#include "core/space/arena.h"
#include <vector>

namespace biotope {

class PlainGrid {
public:
    PlainGrid(const Arena& arena, float cell)
        : m_cell(cell), m_columns(int(arena.width / cell) + 1),
          m_rows(int(arena.height / cell) + 1), m_cells(size_t(m_columns) * size_t(m_rows))
    {
    }

    template <typename Agent>
    void fill(const std::vector<Agent>& agents)
    {
        for (auto& cell : m_cells) {
            cell.clear();
        }
        for (size_t index = 0; index < agents.size(); ++index) {
            m_cells[size_t(rowOf(agents[index].place.y)) * m_columns +
                    columnOf(agents[index].place.x)]
                .push_back(int(index));
        }
    }

    /// Puts the agents in the order of the cells, so that neighbours are near each other in memory.
    /// The grid must then be filled again.
    template <typename Agent>
    void sort(std::vector<Agent>& agents)
    {
        fill(agents);
        std::vector<Agent> sorted;
        sorted.reserve(agents.size());
        for (const auto& cell : m_cells) {
            for (const int index : cell) {
                sorted.push_back(std::move(agents[size_t(index)]));
            }
        }
        agents.swap(sorted);
    }

    template <typename Visit>
    void around(Vec2 place, float radius, const Visit& visit) const
    {
        for (int row = rowOf(place.y - radius); row <= rowOf(place.y + radius); ++row) {
            for (int column = columnOf(place.x - radius); column <= columnOf(place.x + radius);
                 ++column) {
                for (const int index : m_cells[size_t(row) * m_columns + column]) {
                    visit(size_t(index));
                }
            }
        }
    }

private:
    int columnOf(float x) const { return std::clamp(int(x / m_cell), 0, m_columns - 1); }
    int rowOf(float y) const { return std::clamp(int(y / m_cell), 0, m_rows - 1); }

    float m_cell;
    int m_columns;
    int m_rows;
    std::vector<std::vector<int>> m_cells;
};

} // namespace biotope
