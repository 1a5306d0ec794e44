#include "core/space/spread_kernel.h"

#include "core/base/kernel.h"
#include "core/space/trail_field.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/space/spread_kernel.cpp"
#include <hwy/foreach_target.h>

#include "core/base/lanes-inl.h"

HWY_BEFORE_NAMESPACE();
namespace biotope::HWY_NAMESPACE {

void spread(const Spreading& job, Rows rows)
{
    const auto columns = size_t(job.cells.columns);
    const auto lastRow = size_t(job.cells.rows - 1);
    const bool wraps = job.cells.wraps;
    const Floats ownWeight = all(job.ownWeight);
    const Floats blockWeight = all(job.blockWeight);
    const Ints full = allInts(TrailField::fullCell);
    std::vector<std::int32_t> sums(columns + 2 + vectorPadding);
    std::int32_t* triples = sums.data() + 1;

    for (size_t row = rows.begin; row < rows.end; ++row) {
        const std::int32_t* here = job.from + row * columns;
        const std::int32_t* above =
            row > 0 ? here - columns : job.from + (wraps ? lastRow : 0) * columns;
        const std::int32_t* below =
            row < lastRow ? here + columns : job.from + (wraps ? 0 : lastRow) * columns;
        for (size_t column = 0; column < columns; column += laneCount) {
            store(load(above + column) + load(here + column) + load(below + column),
                  triples + column);
        }
        triples[-1] = triples[wraps ? columns - 1 : 0];
        triples[columns] = triples[wraps ? 0 : columns - 1];

        const std::uint8_t* open = job.open != nullptr ? job.open + row * columns : nullptr;
        std::int32_t* to = job.to + row * columns;
        for (size_t column = 0; column < columns; column += laneCount) {
            const Ints block =
                load(triples + column - 1) + load(triples + column) + load(triples + column + 1);
            const Floats blend =
                toFloats(load(here + column)) * ownWeight + toFloats(block) * blockWeight;
            Ints units = hn::Min(truncated(blend), full);
            if (open != nullptr) {
                units = hn::IfThenZeroElse(loadBytes(open + column) == allInts(0), units);
            }
            storeFirst(units, columns - column, to + column);
        }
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
