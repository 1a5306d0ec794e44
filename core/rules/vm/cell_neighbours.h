#pragma once

#include "core/space/cells.h"

#include <array>
#include <span>

namespace biotope::rules {

/// The ways to the 8 or the 4 cells around a cell, row by row.
inline std::span<const std::array<int, 2>> directionsOf(int neighbours)
{
    static constexpr std::array<std::array<int, 2>, 8> eight{
        {{-1, -1}, {0, -1}, {1, -1}, {-1, 0}, {1, 0}, {-1, 1}, {0, 1}, {1, 1}}};
    static constexpr std::array<std::array<int, 2>, 4> four{{{0, -1}, {-1, 0}, {1, 0}, {0, 1}}};
    return neighbours == 8 ? std::span<const std::array<int, 2>>(eight) : four;
}

/// The cell in that direction, or -1. Across one or two cells nothing wraps, so that no cell is its
/// own neighbour or has one twice.
inline int cellBeside(const Cells& cells, int column, int row, std::array<int, 2> direction)
{
    const auto wrapped = [&](int index, int size) {
        if (index >= 0 && index < size) {
            return index;
        }
        return !cells.wraps || size < 3 ? -1 : index < 0 ? size - 1 : 0;
    };
    column = wrapped(column + direction[0], cells.columns);
    row = wrapped(row + direction[1], cells.rows);
    return column < 0 || row < 0 ? -1 : row * cells.columns + column;
}

} // namespace biotope::rules
