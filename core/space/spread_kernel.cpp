#include "core/space/spread_kernel.h"

#include "core/base/kernel.h"
#include "core/space/trail_field.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/space/spread_kernel.cpp"
#include <hwy/foreach_target.h>

#include "core/base/lanes-inl.h"

HWY_BEFORE_NAMESPACE();
namespace biotope::HWY_NAMESPACE {

/// What each cell of a row gives to each neighbour.
HWY_INLINE void findGifts(const Spreading& job, size_t row, std::int32_t* gifts)
{
    const auto columns = size_t(job.cells.columns);
    const std::int32_t* from = job.from + row * columns;
    const std::uint8_t* open = job.open != nullptr ? job.open + row * columns : nullptr;
    const Floats given = all(job.given);
    for (size_t column = 0; column < columns; column += laneCount) {
        Ints gift = truncated(toFloats(load(from + column)) * given);
        if (open != nullptr) {
            gift = hn::IfThenZeroElse(loadBytes(open + column) == allInts(0), gift);
        }
        store(gift, gifts + column);
    }
}

void spread(const Spreading& job, Rows rows)
{
    const auto columns = size_t(job.cells.columns);
    const auto lastRow = size_t(job.cells.rows - 1);
    const bool wraps = job.cells.wraps;
    const Floats faded = all(job.faded);
    const Ints roundingUp = allInts(job.faded > 0 ? 1 : 0);
    const Ints full = allInts(TrailField::fullCell);

    const size_t stride = columns + 2 + vectorPadding;
    std::vector<std::int32_t> scratch(4 * stride);
    std::int32_t* above = scratch.data();
    std::int32_t* here = above + stride;
    std::int32_t* below = here + stride;
    std::int32_t* triples = below + stride + 1;
    findGifts(job, rows.begin > 0 ? rows.begin - 1 : (wraps ? lastRow : 0), above);
    findGifts(job, rows.begin, here);

    for (size_t row = rows.begin; row < rows.end; ++row) {
        findGifts(job, row < lastRow ? row + 1 : (wraps ? 0 : lastRow), below);
        for (size_t column = 0; column < columns; column += laneCount) {
            store(load(above + column) + load(here + column) + load(below + column),
                  triples + column);
        }
        triples[-1] = triples[wraps ? columns - 1 : 0];
        triples[columns] = triples[wraps ? 0 : columns - 1];

        const std::int32_t* from = job.from + row * columns;
        const std::uint8_t* open = job.open != nullptr ? job.open + row * columns : nullptr;
        std::int32_t* to = job.to + row * columns;
        for (size_t column = 0; column < columns; column += laneCount) {
            const Ints gift = load(here + column);
            Ints units = load(from + column) + load(triples + column - 1) + load(triples + column) +
                         load(triples + column + 1);
            if (open != nullptr) {
                const Ints takers = loadBytes(open + column);
                units = hn::IfThenZeroElse(takers == allInts(0), units - takers * gift);
            } else {
                units = units - hn::ShiftLeft<3>(gift) - gift;
            }
            units = units - truncated(toFloats(units) * faded) - roundingUp;
            storeFirst(hn::Min(hn::Max(units, allInts(0)), full), columns - column, to + column);
        }
        above = std::exchange(here, std::exchange(below, above));
    }
}

} // namespace biotope::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE

namespace biotope {

void spreadRows(Simd simd, const Spreading& job, Rows rows)
{
    BIOTOPE_KERNEL(spread, simd)(job, rows);
}

} // namespace biotope
#endif
