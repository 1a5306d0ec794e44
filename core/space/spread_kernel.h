#pragma once

#include "core/base/simd.h"
#include "core/base/thread_pool.h"
#include "core/space/cells.h"

namespace biotope {

/// Each cell hands the share `given` of its units, rounded down, to each open neighbour, so the
/// total stays exactly the same. Past the edge of a box a cell stands for its missing neighbour.
/// Then each loses the share `faded`, rounded up.
struct Spreading {
    Cells cells;
    const std::int32_t* from;
    std::int32_t* to;
    /// How many cells of each 3x3 block are open, but 0 for a closed cell. Null if all are open.
    const std::uint8_t* open;
    float given;
    float faded;
    /// Where the two shares differ by place, both of these have one for each cell.
    const float* givenAt = nullptr;
    const float* fadedAt = nullptr;
};

void spreadRows(Simd simd, const Spreading& job, Rows rows);

} // namespace biotope
