#include "core/space/neighbours/nearby.h"

#include "core/base/kernel.h"
#include "core/space/neighbours/neighbour_grid.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/space/neighbours/nearby_kernel.cpp"
#include <hwy/foreach_target.h>

#include "core/base/lanes-inl.h"
#include "core/space/neighbours/occlusion-inl.h"

HWY_BEFORE_NAMESPACE();
namespace biotope::HWY_NAMESPACE {

HWY_INLINE void makeRoom(Nearby& found, size_t stretches)
{
    if (HWY_UNLIKELY(stretches > found.stretches.size())) {
        found.stretches.resize(2 * stretches);
        // For the widest vectors, because the same Nearby may later serve a world that has those.
        found.rows.resize((found.stretches.size() + 1) * vectorPadding);
        found.dx.resize(found.rows.size());
        found.dy.resize(found.rows.size());
    }
}

/// Lists the vectors of candidates. Runs are a vector or two long, and a loop over each would be
/// mispredicted at nearly every end; one list makes one loop.
HWY_INLINE size_t listStretches(const NeighbourGrid& grid, const Cells::Block& block, Nearby& found)
{
    constexpr Row usual = 3;
    size_t listed = 0;
    for (int index = 0, runs = block.runs(); index < runs; ++index) {
        const auto [firstCell, endCell] = block.run(index);
        const Row begin = grid.start(firstCell);
        const Row end = grid.start(endCell);
        const size_t vectors = (end - begin + laneCount - 1) / laneCount;
        makeRoom(found, listed + vectors + usual);
        auto* stretches = &found.stretches[listed];
        for (Row vector = 0; vector < usual; ++vector) {
            stretches[vector] = {Row(begin + vector * laneCount), end};
        }
        for (Row vector = usual; vector < vectors; ++vector) {
            stretches[vector] = {Row(begin + vector * laneCount), end};
        }
        listed += vectors;
    }
    return listed;
}

/// Adds the giants that lie outside the block, and may reach in.
HWY_NOINLINE size_t listGiants(const Arena& arena, const Bodies& bodies, const Search& search,
                               const Cells::Block& block, size_t listed, Nearby& found)
{
    const Cells& cells = bodies.grid->cells();
    makeRoom(found, listed + bodies.giants.size());
    for (const Row giant : bodies.giants) {
        const Vec2 place = bodies.place(giant);
        const Vec2 offset = arena.offset(search.centre, place);
        if (dot(offset, offset) < square(search.radius + bodies.radius[giant]) &&
            !block.contains(cells.columnOf(place.x), cells.rowOf(place.y))) {
            found.stretches[listed++] = {giant, giant + 1};
        }
    }
    return listed;
}

/// Gives each lane one candidate, and packs those in reach.
template <bool wraps>
HWY_INLINE size_t sift(const Arena& arena, const Bodies& bodies, const Search& search,
                       size_t listed, Nearby& found)
{
    const Floats centreX = all(search.centre.x);
    const Floats centreY = all(search.centre.y);
    const bool toDiscs = search.reaching == Reaching::Discs;
    const float* radii = toDiscs ? bodies.radius.column : nullptr;
    const Floats factor = all(toDiscs ? bodies.radius.factor : 0);
    const Floats radius = all(search.radius);
    const auto* stretches = found.stretches.data();
    const Ints except = allInts(int(search.except));
    const float* x = bodies.x;
    const float* y = bodies.y;
    const std::uint8_t* gone = bodies.gone;
    std::int32_t* foundRows = found.rows.data();
    float* foundX = found.dx.data();
    float* foundY = found.dy.data();

    size_t count = 0;
    for (size_t index = 0; index < listed; ++index) {
        const size_t row = stretches[index][0];
        const Ints end = allInts(int(stretches[index][1]));
        Floats dx = load(x + row) - centreX;
        Floats dy = load(y + row) - centreY;
        if constexpr (wraps) {
            dx = shortWay(dx, arena.width);
            dy = shortWay(dy, arena.height);
        }
        const Floats reach = radius + (radii != nullptr ? factor * load(radii + row) : factor);
        const Ints rows = allInts(int(row)) + laneNumbers();
        const auto eligible =
            hn::AndNot(rows == except, hn::And(rows < end, loadBytes(gone + row) == allInts(0)));
        const auto near = hn::And(dx * dx + dy * dy < reach * reach, forFloats(eligible));
        const Packer packer(near);
        packer.store(rows, foundRows + count);
        packer.store(dx, foundX + count);
        packer.store(dy, foundY + count);
        count += packer.count();
    }
    return count;
}

void findNearby(const Arena& arena, const Bodies& bodies, const Search& search, Nearby& found)
{
    // The margin covers rounding, which could put a body in reach just outside the rectangle.
    const float reach = search.radius +
                        (search.reaching == Reaching::Discs ? bodies.usualRadius : 0) +
                        (arena.width + arena.height) * 0x1p-21F;
    const Vec2 corner{reach, reach};
    const NeighbourGrid& grid = *bodies.grid;
    const Cells::Block block = grid.cells().block(search.centre - corner, search.centre + corner);
    size_t listed = listStretches(grid, block, found);
    if (HWY_UNLIKELY(!bodies.giants.empty() && search.reaching == Reaching::Discs)) {
        listed = listGiants(arena, bodies, search, block, listed, found);
    }
    found.count = arena.wraps() ? sift<true>(arena, bodies, search, listed, found)
                                : sift<false>(arena, bodies, search, listed, found);
}

void keepVisible(Nearby& found)
{
    size_t count = 0;
    for (size_t first = 0; first < found.count; first += laneCount) {
        const Segments sight({load(&found.dx[first]), load(&found.dy[first])});
        FloatMask visible = hn::FirstN(floatLanes, found.count - first);
        for (const Obstacle& wall : found.walls) {
            visible = hn::AndNot(cuts({all(wall.from.x), all(wall.from.y)},
                                      {all(wall.to.x), all(wall.to.y)}, all(wall.radius), sight),
                                 visible);
        }
        const Packer packer(visible);
        packer.store(load(&found.rows[first]), &found.rows[count]);
        packer.store(sight.end.x, &found.dx[count]);
        packer.store(sight.end.y, &found.dy[count]);
        count += packer.count();
    }
    found.count = count;
}

/// Within 0.00002 of the true angle, by Hastings's polynomial (Abramowitz and Stegun, 4.4.47).
HWY_INLINE Floats anglesOf(Vectors offsets)
{
    const Floats across = hn::Abs(offsets.x);
    const Floats aside = hn::Abs(offsets.y);
    const Floats ratio = hn::Min(across, aside) / (hn::Max(across, aside) + all(1e-20F));
    const Floats q = ratio * ratio;
    Floats angle =
        ratio *
        (all(0.999866F) + q * (all(-0.3302995F) +
                               q * (all(0.180141F) + q * (all(-0.085133F) + q * all(0.0208351F)))));
    angle = hn::IfThenElse(aside > across, all(pi / 2) - angle, angle);
    angle = hn::IfThenElse(offsets.x < all(0), all(pi) - angle, angle);
    return hn::IfThenElse(offsets.y < all(0), all(0) - angle, angle);
}

void findBearings(Nearby& found, Vec2 facing)
{
    for (size_t first = 0; first < found.count; first += laneCount) {
        const Vectors offsets{load(&found.dx[first]), load(&found.dy[first])};
        store(anglesOf({offsets.x * all(facing.x) + offsets.y * all(facing.y),
                        offsets.y * all(facing.x) - offsets.x * all(facing.y)}),
              &found.dx[first]);
        store(hn::Sqrt(squaredLength(offsets)), &found.dy[first]);
    }
}

/// Gives each lane one ray, and passes the discs by them in order.
RayFan::Hits castRays(RayFan& fan, const Nearby& discs, const Quantity& radius)
{
    const hn::CappedTag<float, rayCount> rays;
    const hn::RebindToUnsigned<decltype(rays)> rayRows;
    constexpr size_t raysAtOnce = hn::MaxLanes(rays);
    RayFan::Hits hits;
    for (size_t first = 0; first < rayCount; first += raysAtOnce) {
        const auto headingX = hn::LoadU(rays, &fan.headingX[first]);
        const auto headingY = hn::LoadU(rays, &fan.headingY[first]);
        const auto zero = hn::Zero(rays);
        auto nearest = hn::LoadU(rays, &fan.length[first]);
        auto hit = hn::Set(rayRows, noRow);
        for (size_t index = 0; index < discs.count; ++index) {
            const auto dx = hn::Set(rays, discs.dx[index]);
            const auto dy = hn::Set(rays, discs.dy[index]);
            const auto aside = dx * headingY - dy * headingX;
            const auto slack = hn::Set(rays, square(radius[discs.row(index)])) - aside * aside;
            const auto crosses = slack >= zero;
            // One lane mostly misses. Among eight the branch is a coin toss, dearer than the root.
            if (raysAtOnce == 1 && hn::AllFalse(rays, crosses)) {
                continue;
            }
            const auto ahead = dx * headingX + dy * headingY;
            const auto halfChord = hn::Sqrt(hn::Abs(slack));
            const auto entry = hn::IfThenElseZero(ahead > halfChord, ahead - halfChord);
            const auto nearer =
                hn::And(hn::And(crosses, ahead + halfChord >= zero), entry < nearest);
            nearest = hn::IfThenElse(nearer, entry, nearest);
            hit = hn::IfThenElse(hn::RebindMask(rayRows, nearer),
                                 hn::Set(rayRows, discs.row(index)), hit);
        }
        hn::StoreU(nearest, rays, &fan.length[first]);
        hn::StoreU(hit, rayRows, &hits.rows[first]);
        std::array<std::uint8_t, 8> bits{};
        hn::StoreMaskBits(rayRows, hit != hn::Set(rayRows, noRow), bits.data());
        hits.rays |= std::uint32_t(bits[0]) << first;
    }
    return hits;
}

} // namespace biotope::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE

namespace biotope {

void Nearby::find(Simd simd, const Arena& arena, const Bodies& bodies, const Search& search)
{
    BIOTOPE_KERNEL(findNearby, simd)(arena, bodies, search, *this);
}

void Nearby::dropHidden(Simd simd, const Obstacles& obstacles, Vec2 centre, float radius)
{
    obstacles.listAround(centre, radius, walls);
    if (!walls.empty()) {
        BIOTOPE_KERNEL(keepVisible, simd)(*this);
    }
}

void Nearby::takeBearings(Simd simd, Vec2 facing)
{
    BIOTOPE_KERNEL(findBearings, simd)(*this, facing);
}

RayFan::Hits RayFan::cast(Simd simd, const Nearby& discs, const Quantity& radius)
{
    return BIOTOPE_KERNEL(castRays, simd)(*this, discs, radius);
}

} // namespace biotope
#endif
