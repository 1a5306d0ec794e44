#include "core/rules/pairs.h"

#include "core/base/kernel.h"
#include "core/space/neighbour_grid.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/rules/pairs_kernel.cpp"
#include <hwy/foreach_target.h>

#include "core/base/lanes-inl.h"

HWY_BEFORE_NAMESPACE();
namespace biotope::HWY_NAMESPACE {

/// Each lane holds an asker, and the candidates pass by them all in the order of storage.
template <bool atSeam>
HWY_INLINE void listPairs(const Arena arena, const Bodies& bodies, const Cells::Block& block,
                          const rules::Squad& squad, bool ownKind, rules::Word* lengths,
                          rules::Pairs& pairs)
{
    const float* x = bodies.x;
    const float* y = bodies.y;
    const std::uint8_t* gone = bodies.gone;
    rules::Word* places = pairs.places.data();
    rules::Word* rows = pairs.rows.data();
    float* foundX = pairs.dx.data();
    float* foundY = pairs.dy.data();
    static_assert(rules::chunkLanes == 1 << 4);
    size_t count = 0;
    for (size_t lane = 0; lane < rules::chunkLanes; lane += laneCount) {
        const Vectors centre{load(&squad.x[lane]), load(&squad.y[lane])};
        const Floats reach = load(&squad.radius[lane]) * load(&squad.radius[lane]);
        const Ints except = ownKind ? load(&squad.rows[lane]) : allInts(-1);
        Ints place = hn::ShiftLeft<4>(load(lengths + lane)) + allInts(int(lane)) + laneNumbers();
        for (int run = 0; run < block.runs(); ++run) {
            const auto [firstCell, endCell] = block.run(run);
            for (Row row = bodies.grid->start(firstCell), end = bodies.grid->start(endCell);
                 row < end; ++row) {
                if (HWY_UNLIKELY(gone[row] != 0)) {
                    continue;
                }
                Vectors offset{all(x[row]) - centre.x, all(y[row]) - centre.y};
                if constexpr (atSeam) {
                    offset = {shortWay(offset.x, arena.width), shortWay(offset.y, arena.height)};
                }
                const Ints other = allInts(int(row));
                const FloatMask near =
                    hn::AndNot(forFloats(other == except), squaredLength(offset) < reach);
                const Packer packer(near);
                packer.store(place, places + count);
                packer.store(offset.x, foundX + count);
                packer.store(offset.y, foundY + count);
                store(other, rows + count);
                count += packer.count();
                place = place + hn::IfThenElseZero(forInts(near), allInts(rules::chunkLanes));
            }
        }
        store(hn::ShiftRight<4>(place), lengths + lane);
    }
    pairs.count = count;
}

void findPairs(const Arena& arena, const Bodies& bodies, const Cells::Block& block,
               const rules::Squad& squad, bool ownKind, rules::Word* lengths, rules::Pairs& pairs)
{
    if (arena.wraps() && !(arena.contains(squad.low) && arena.contains(squad.high))) {
        listPairs<true>(arena, bodies, block, squad, ownKind, lengths, pairs);
    } else {
        listPairs<false>(arena, bodies, block, squad, ownKind, lengths, pairs);
    }
}

} // namespace biotope::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE

namespace biotope {

bool rules::Pairs::find(Simd simd, const Arena& arena, const Bodies& bodies, const Squad& squad,
                        bool ownKind, size_t most, Word* lengths)
{
    const Cells::Block block = bodies.grid->cells().block(squad.low, squad.high);
    size_t candidates = 0;
    for (int run = 0; run < block.runs(); ++run) {
        const auto [firstCell, endCell] = block.run(run);
        candidates += bodies.grid->start(endCell) - bodies.grid->start(firstCell);
    }
    // A block that goes right round a torus begins at another row than each asker's own would.
    if (candidates > most || (arena.wraps() && block.down.count == block.rows)) {
        return false;
    }
    if (const size_t room = (candidates + 1) * chunkLanes; room > places.size()) {
        places.resize(room);
        rows.resize(room);
        dx.resize(room);
        dy.resize(room);
    }
    BIOTOPE_KERNEL(findPairs, simd)(arena, bodies, block, squad, ownKind, lengths, *this);
    return true;
}

} // namespace biotope
#endif
