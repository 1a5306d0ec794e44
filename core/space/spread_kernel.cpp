#include "core/space/spread_kernel.h"

#include "core/base/kernel.h"
#include "core/space/trail_field.h"

#include <hwy/aligned_allocator.h>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/space/spread_kernel.cpp"
#include <hwy/foreach_target.h>

#include "core/base/lanes-inl.h"

HWY_BEFORE_NAMESPACE();
namespace biotope::HWY_NAMESPACE {

/// What each of these cells gives to each neighbour.
template <bool walled, bool zoned>
HWY_INLINE Ints giftsAt(const Spreading& job, size_t cell)
{
    const Ints gifts = truncated(toFloats(load(job.from + cell)) *
                                 (zoned ? load(job.givenAt + cell) : all(job.given)));
    if constexpr (walled) {
        return hn::IfThenZeroElse(loadBytes(job.open + cell) == allInts(0), gifts);
    }
    return gifts;
}

template <bool walled, bool zoned>
HWY_INLINE void spreadAmong(const Spreading& shared, Rows rows)
{
    const Spreading job = shared;
    const auto columns = size_t(job.cells.columns);
    const auto lastRow = size_t(job.cells.rows - 1);
    const bool wraps = job.cells.wraps;
    const Ints roundingUp = allInts(job.faded > 0 ? 1 : 0);

    // The gifts of two rows, and their sums with those of the next, each on whole cache lines.
    const size_t stride = (columns / vectorPadding + 3) * vectorPadding;
    const auto scratch = hwy::AllocateAligned<std::int32_t>(3 * stride);
    std::fill_n(scratch.get(), 3 * stride, 0);
    std::int32_t* above = scratch.get();
    std::int32_t* here = above + stride;
    std::int32_t* triples = here + stride + vectorPadding;
    const size_t rowAbove = rows.begin > 0 ? rows.begin - 1 : (wraps ? lastRow : 0);
    for (size_t column = 0; column < columns; column += laneCount) {
        store(giftsAt<walled, zoned>(job, rowAbove * columns + column), above + column);
        store(giftsAt<walled, zoned>(job, rows.begin * columns + column), here + column);
    }

    for (size_t row = rows.begin; row < rows.end; ++row) {
        const size_t rowBelow = row < lastRow ? row + 1 : (wraps ? 0 : lastRow);
        for (size_t column = 0; column < columns; column += laneCount) {
            const Ints below = giftsAt<walled, zoned>(job, rowBelow * columns + column);
            store(load(above + column) + load(here + column) + below, triples + column);
            store(below, above + column);
        }
        triples[-1] = triples[wraps ? columns - 1 : 0];
        triples[columns] = triples[wraps ? 0 : columns - 1];

        for (size_t column = 0; column < columns; column += laneCount) {
            const size_t cell = row * columns + column;
            const Ints gift = load(here + column);
            Ints units = load(job.from + cell) + load(triples + column - 1) +
                         load(triples + column) + load(triples + column + 1);
            if constexpr (walled) {
                const Ints takers = loadBytes(job.open + cell);
                units = hn::IfThenZeroElse(takers == allInts(0), units - takers * gift);
            } else {
                units = units - hn::ShiftLeft<3>(gift) - gift;
            }
            if constexpr (zoned) {
                const Floats faded = load(job.fadedAt + cell);
                units = units - truncated(toFloats(units) * faded) -
                        hn::IfThenElseZero(forInts(faded > all(0)), allInts(1));
            } else {
                units = units - truncated(toFloats(units) * all(job.faded)) - roundingUp;
            }
            storeFirst(hn::Min(hn::Max(units, allInts(0)), allInts(TrailField::fullCell)),
                       columns - column, job.to + cell);
        }
        std::swap(above, here);
    }
}

void spread(const Spreading& job, Rows rows)
{
    if (job.givenAt != nullptr && job.open != nullptr) {
        spreadAmong<true, true>(job, rows);
    } else if (job.givenAt != nullptr) {
        spreadAmong<false, true>(job, rows);
    } else if (job.open != nullptr) {
        spreadAmong<true, false>(job, rows);
    } else {
        spreadAmong<false, false>(job, rows);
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
