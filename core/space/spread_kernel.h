#pragma once

#include "core/base/simd.h"
#include "core/base/thread_pool.h"
#include "core/space/cells.h"

namespace biotope {

/// New value = ownWeight x the cell + blockWeight x the sum of its 3x3 block, rounded down. Past
/// the edge of a box a cell stands for its missing neighbour, so nothing leaks out.
struct Spreading {
    Cells cells;
    const std::int32_t* from;
    std::int32_t* to;
    const std::uint8_t* open; ///< 0 where a cell is to hold nothing; null if there are none.
    float ownWeight;
    float blockWeight;
};

void spreadRows(Simd simd, const Spreading& job, Rows rows);

} // namespace biotope
