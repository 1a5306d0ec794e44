#pragma once

#include "core/base/column.h"
#include "core/base/thread_pool.h"
#include "core/space/cells.h"

#include <span>
#include <vector>

namespace biotope {

/// Finds agents by place. It holds no copy of them: their table is kept in the order of the cells,
/// so the agents of a row of cells are consecutive in every column.
class NeighbourGrid {
public:
    struct Sorted {
        std::span<const Row> kept; ///< The order that the table must now be given.
        std::span<const Row> dropped;
    };

    /// A stable counting sort by cell, which leaves out rows whose `drop` is not 0. A stable sort
    /// has one answer, so the threads cannot affect it.
    Sorted sort(const Cells& cells, std::span<const float> x, std::span<const float> y,
                const std::uint8_t* drop, ThreadPool& pool);

    const Cells& cells() const { return m_cells; }
    /// The first row in a cell; for the cell after the last, the number of rows.
    Row start(int cell) const { return m_starts[size_t(cell)]; }

private:
    Cells m_cells;
    LargeVector<Row> m_starts{0, 0};
    LargeVector<std::int32_t> m_cellOfRow;
    LargeVector<Row> m_byBand;
    LargeVector<Row> m_order;
    std::vector<Row> m_bandPlaces;
};

} // namespace biotope
