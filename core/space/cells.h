#pragma once

#include "core/space/arena.h"

#include <cstddef>
#include <utility>

namespace biotope {

/// A tiling of an arena by equal cells, numbered row by row.
struct Cells {
    int columns = 1;
    int rows = 1;
    float perX = 0; ///< Cells in a unit of length.
    float perY = 0;
    bool wraps = false;

    /// Cells of at least `size` a side, or larger where there would be more than `maxCells`.
    static Cells covering(const Arena& arena, float size, size_t maxCells = SIZE_MAX);

    /// The whole numbers of cells whose side comes nearest to `size`.
    static Cells fitted(const Arena& arena, double size);

    /// With each cell cut into so many narrow ones.
    Cells sliced(int slices) const
    {
        return {columns * slices, rows, perX * float(slices), perY, wraps};
    }

    size_t count() const { return size_t(columns) * size_t(rows); }
    int columnOf(float x) const
    {
        return int(std::min(std::max(x * perX, 0.F), float(columns - 1)));
    }
    int rowOf(float y) const { return int(std::min(std::max(y * perY, 0.F), float(rows - 1))); }
    int cellOf(Vec2 place) const { return rowOf(place.y) * columns + columnOf(place.x); }
    Vec2 centreOf(int column, int row) const
    {
        return {(float(column) + 0.5F) / perX, (float(row) + 0.5F) / perY};
    }
    Vec2 centreOf(size_t cell) const { return centreOf(int(cell) % columns, int(cell) / columns); }
    bool operator==(const Cells&) const = default;

    struct Stretch {
        int first;
        int count;
    };

    /// The cells under a rectangle, as runs of consecutive cells. No cell is in it twice, however
    /// small a torus is, and within a row the runs ascend, whatever the rectangle.
    struct Block {
        Stretch across;
        Stretch down;
        int columns;
        int rows;

        bool contains(int column, int row) const
        {
            return (column - across.first + columns) % columns < across.count &&
                   (row - down.first + rows) % rows < down.count;
        }
        int pastSeam() const { return across.first + across.count - columns; }
        int runs() const { return pastSeam() > 0 ? 2 * down.count : down.count; }

        /// A run's first cell, and the one after its last.
        std::pair<int, int> run(int index) const
        {
            const bool split = pastSeam() > 0;
            const int row = down.first + (split ? index / 2 : index);
            const int start = (row < rows ? row : row - rows) * columns;
            if (split && index % 2 == 0) {
                return {start, start + pastSeam()};
            }
            return {start + across.first, start + std::min(across.first + across.count, columns)};
        }
    };

    Block block(Vec2 low, Vec2 high) const
    {
        return {stretch(low.x * perX, high.x * perX, columns),
                stretch(low.y * perY, high.y * perY, rows), columns, rows};
    }

private:
    Stretch stretch(float low, float high, int size) const
    {
        const auto last = float(size - 1);
        if (!wraps || (low >= 0 && high < float(size))) {
            const int first = int(std::min(std::max(low, 0.F), last));
            return {first, int(std::min(std::max(high, 0.F), last)) - first + 1};
        }
        if (high - low >= last) {
            return {0, size};
        }
        const int first = int(std::floor(low));
        return {(first % size + size) % size, std::min(size, int(std::floor(high)) - first + 1)};
    }
};

} // namespace biotope
