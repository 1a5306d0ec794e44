#include "core/base/kernel.h"
#include "core/rules/census/place_index.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/rules/census/place_index_kernel.cpp"
#include <hwy/foreach_target.h>

#include "core/base/lanes-inl.h"

HWY_BEFORE_NAMESPACE();
namespace biotope::HWY_NAMESPACE {

using rules::PlaceIndex;

/// `found` has room for all that the block holds.
void siftBuckets(const Arena& arena, const Cells::Block& block, const PlaceIndex::Bucket* buckets,
                 const PlaceIndex::Slots& slots, const Search& search, Nearby& found)
{
    const Vectors centre{all(search.centre.x), all(search.centre.y)};
    const Floats reach = all(search.radius * search.radius);
    const Ints except = allInts(int(search.except));
    const Arena bounds = arena;
    const float* x = slots.x.data();
    const float* y = slots.y.data();
    const std::int32_t* rows = slots.rows.data();
    std::int32_t* foundRows = found.rows.data();
    float* foundX = found.dx.data();
    float* foundY = found.dy.data();

    size_t count = 0;
    for (int run = 0, runs = block.runs(); run < runs; ++run) {
        for (auto [cell, endCell] = block.run(run); cell < endCell; ++cell) {
            const size_t end = buckets[cell].first + buckets[cell].count;
            for (size_t slot = buckets[cell].first; slot < end; slot += laneCount) {
                Vectors offset{load(x + slot) - centre.x, load(y + slot) - centre.y};
                if (bounds.wraps()) {
                    offset = {shortWay(offset.x, bounds.width), shortWay(offset.y, bounds.height)};
                }
                const Ints others = load(rows + slot);
                const auto eligible =
                    hn::AndNot(others == except, laneNumbers() < allInts(int(end - slot)));
                const Packer packer(hn::And(squaredLength(offset) < reach, forFloats(eligible)));
                packer.store(others, foundRows + count);
                packer.store(offset.x, foundX + count);
                packer.store(offset.y, foundY + count);
                count += packer.count();
            }
        }
    }
    found.count = count;
}

} // namespace biotope::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace biotope {

void rules::PlaceIndex::find(Simd simd, const Search& search, Nearby& found) const
{
    // The margin covers rounding, which could put a body in reach just outside the rectangle.
    const float reach = search.radius + (m_arena.width + m_arena.height) * 0x1p-21F;
    const Vec2 corner{reach, reach};
    if (const size_t most = m_slotOfRow.size() + vectorPadding; found.rows.size() < most) {
        found.rows.resize(most);
        found.dx.resize(most);
        found.dy.resize(most);
    }
    BIOTOPE_KERNEL(siftBuckets, simd)(m_arena,
                                      m_cells.block(search.centre - corner, search.centre + corner),
                                      m_buckets.data(), m_slots, search, found);
}

} // namespace biotope
#endif
