#pragma once

#include "core/base/simd.h"
#include "core/base/thread_pool.h"
#include "core/space/cells.h"

#include <functional>
#include <span>
#include <vector>

namespace biotope::rules {

/// Weights for the cells around a cell, which are the same to the left and right, and above and
/// below. Both ways of summing add the same terms in the same order, and so give the same bits.
struct Stencil {
    /// For each distance across, the weights of each distance down.
    std::vector<std::vector<double>> weights;

    /// `valueOf(cell)` gives the values. Beyond a wall they are 0.
    double sumAt(const Cells& cells, size_t cell,
                 const std::function<double(size_t)>& valueOf) const;
    /// For some rows of cells. `values` is padded as a column is.
    void sumRows(Simd simd, const Cells& cells, const double* values, Rows rows,
                 double* sums) const;
};

/// A column or a row that may lie beyond the edge, or -1 if there is none.
inline int wrappedIndex(const Cells& cells, int index, int size)
{
    return index >= 0 && index < size ? index : cells.wraps ? (index % size + size) % size : -1;
}

} // namespace biotope::rules
