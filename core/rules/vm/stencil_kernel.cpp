#include "core/base/kernel.h"
#include "core/rules/vm/stencil.h"

#include <bit>
#include <cstring>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/rules/vm/stencil_kernel.cpp"
#include <hwy/foreach_target.h>

#include <hwy/aligned_allocator.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace biotope::HWY_NAMESPACE {

namespace {

/// The cells that are summed side by side. A column has at least so many spare.
constexpr size_t block = 16;
// The compiler's own vectors, since Highway has none of doubles for WebAssembly.
constexpr size_t lanes = HWY_MAX_BYTES / sizeof(double);
using Doubles = double __attribute__((vector_size(HWY_MAX_BYTES)));
using Sums = std::array<Doubles, block / lanes>;

HWY_INLINE Doubles load(const double* from)
{
    Doubles values;
    std::memcpy(&values, from, sizeof(values));
    return values;
}

HWY_INLINE void store(Doubles values, double* to)
{
    std::memcpy(to, &values, sizeof(values));
}

/// Adds a row above and one below, and leaves each block of the sums `stride` after the last.
HWY_INLINE void foldRows(const double* above, const double* below, size_t columns,
                         double* HWY_RESTRICT folded, size_t stride)
{
    for (size_t column = 0; column < columns; column += block, folded += stride) {
        for (size_t at = 0; at < block; at += lanes) {
            store(load(above + column + at) + load(below + column + at), folded + at);
        }
    }
}

/// As most of a sparse field is.
HWY_INLINE bool isBlank(const double* values, size_t count)
{
    for (size_t start = 0; start < count; start += block) {
        std::uint64_t bits = 0;
        for (size_t at = 0; at < block; ++at) {
            bits |= std::bit_cast<std::uint64_t>(values[start + at]);
        }
        // Without the signs, since -0 is blank too.
        if (bits << 1 != 0) {
            return false;
        }
    }
    return true;
}

auto zeros(size_t count)
{
    auto values = hwy::AllocateAligned<double>(count);
    if (!values) {
        throw std::bad_alloc();
    }
    std::fill_n(values.get(), count, 0);
    return values;
}

HWY_INLINE void weigh(std::span<const double> weights, const double* HWY_RESTRICT folded,
                      double* HWY_RESTRICT out)
{
    Sums sums;
    sums.fill(Doubles{});
    for (const double weight : weights) {
        for (auto& sum : sums) {
            sum += weight * load(folded);
            folded += lanes;
        }
    }
    for (size_t part = 0; part < sums.size(); ++part) {
        store(sums[part], out + part * lanes);
    }
}

/// `strips` has a row for each distance across, `stride` apart.
HWY_INLINE void addAcross(const double* HWY_RESTRICT strips, size_t stride, size_t reach,
                          double* HWY_RESTRICT out)
{
    Sums sums;
    for (size_t part = 0; part < sums.size(); ++part) {
        sums[part] = load(strips + part * lanes);
    }
    for (size_t across = 1; across <= reach; ++across) {
        const double* middle = strips + across * stride;
        for (auto& sum : sums) {
            sum += load(middle - across) + load(middle + across);
            middle += lanes;
        }
    }
    for (size_t part = 0; part < sums.size(); ++part) {
        store(sums[part], out + part * lanes);
    }
}

} // namespace

void sumStencil(const rules::Stencil& stencil, const Cells& cells, const double* values, Rows rows,
                double* sums)
{
    const auto columns = size_t(cells.columns);
    const size_t reach = stencil.weights.size() - 1;
    const size_t margin = (reach / block + 1) * block;
    // The odd half block keeps the strips out of each other's sets in the cache.
    const size_t stride = (columns / block + 1) * block + 2 * margin + block / 2;
    const size_t depth = stencil.weights.front().size();
    const auto nothing = zeros(columns + block);
    const auto strips = zeros((reach + 1) * stride);
    const auto folded = zeros(depth * (columns + block));
    const auto line = zeros(columns + block);
    const auto rowAt = [&](int row) {
        row = rules::wrappedIndex(cells, row, cells.rows);
        return row >= 0 ? values + size_t(row) * columns : nothing.get();
    };
    for (auto row = int(rows.begin); row < int(rows.end); ++row) {
        for (int down = 0; down < int(depth); ++down) {
            foldRows(rowAt(row - down), down > 0 ? rowAt(row + down) : nothing.get(), columns,
                     &folded[size_t(down) * block], depth * block);
        }
        for (size_t column = 0; column < columns; column += block) {
            const bool counts = !isBlank(&folded[column * depth], depth * block);
            for (size_t across = 0; across <= reach; ++across) {
                weigh(counts ? std::span(stencil.weights[across]) : std::span<const double>(),
                      &folded[column * depth], &strips[across * stride + margin + column]);
            }
        }
        for (size_t across = 1; across <= reach; ++across) {
            double* strip = &strips[across * stride + margin];
            // A torus that is narrower than the reach repeats what has just been copied.
            for (ptrdiff_t beyond = 0; beyond < ptrdiff_t(across); ++beyond) {
                strip[-1 - beyond] = cells.wraps ? strip[cells.columns - 1 - beyond] : 0;
                strip[cells.columns + beyond] = cells.wraps ? strip[beyond] : 0;
            }
        }
        for (size_t column = 0; column < columns; column += block) {
            addAcross(&strips[margin + column], stride, reach, &line[column]);
        }
        std::copy_n(line.get(), columns, sums + size_t(row) * columns);
    }
}

} // namespace biotope::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace biotope {

void rules::Stencil::sumRows(Simd simd, const Cells& cells, const double* values, Rows rows,
                             double* sums) const
{
    BIOTOPE_KERNEL(sumStencil, simd)(*this, cells, values, rows, sums);
}

} // namespace biotope
#endif
