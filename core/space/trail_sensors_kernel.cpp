#include "core/space/trail_sensors.h"

#include "core/base/kernel.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/space/trail_sensors_kernel.cpp"
#include <hwy/foreach_target.h>

#include "core/base/lanes-inl.h"

HWY_BEFORE_NAMESPACE();
namespace biotope::HWY_NAMESPACE {

/// Where one of the three sensors of each agent is.
struct Probes {
    std::array<std::int32_t, Readings::maxRows> cell;
    Readings::Values scale; ///< From units to amounts, or 0 outside the arena.
};

HWY_INLINE void locate(const Arena& arena, const Cells& cells, Vectors place, size_t index,
                       Probes& probes)
{
    Floats scale = all(1 / TrailField::unitsPerAmount);
    if (arena.wraps()) {
        place = {wrapped(place.x, arena.width), wrapped(place.y, arena.height)};
    } else {
        const auto inside =
            hn::And(hn::Min(place.x, place.y) >= all(0),
                    hn::And(place.x < all(arena.width), place.y < all(arena.height)));
        scale = hn::IfThenElseZero(inside, scale);
    }
    store(cellsOf(place, cells.perX, cells.perY, cells.columns, cells.rows), &probes.cell[index]);
    store(scale, &probes.scale[index]);
}

/// `count` is a whole number of vectors.
HWY_INLINE void readAt(const TrailSensors& sensors, const Probes& probes, size_t first,
                       size_t count, Readings::Values& sums)
{
    std::fill_n(sums.begin(), count, 0.F);
    for (const TrailSensors::Scent source : sensors.sources) {
        std::array<std::int32_t, Readings::maxRows> units;
        fetch(source.units, probes.cell.data(), count, units.data());
        for (size_t index = 0; index < count; index += laneCount) {
            const auto own = loadBytes(sensors.state + first + index) == allInts(source.owner);
            const Floats weight =
                hn::IfThenElse(forFloats(own), all(source.ownWeight), all(source.otherWeight));
            store(load(&sums[index]) + weight * toFloats(load(&units[index])), &sums[index]);
        }
    }
    for (size_t index = 0; index < count; index += laneCount) {
        store(load(&sums[index]) * load(&probes.scale[index]), &sums[index]);
    }
}

void readSensors(const TrailSensors& sensors, Rows rows, Readings& readings,
                 TrailSensors::Zoned zoned)
{
    const Arena arena = sensors.arena;
    const Cells cells = sensors.cells;
    const float distance = sensors.distance;
    const Vectors usualTurn{all(sensors.turn.x), all(sensors.turn.y)};
    const size_t count = wholeVectors(rows.size());
    for (size_t index = 0; index < count; index += laneCount) {
        const Vectors facing = direction(load(sensors.heading + rows.begin + index));
        store(facing.x, &readings.headingX[index]);
        store(facing.y, &readings.headingY[index]);
    }
    std::array<Probes, 3> probes;
    for (size_t index = 0; index < count; index += laneCount) {
        const Floats x = load(sensors.x + rows.begin + index);
        const Floats y = load(sensors.y + rows.begin + index);
        const Vectors facing{load(&readings.headingX[index]), load(&readings.headingY[index])};
        const Vectors turn =
            zoned.angles != nullptr ? direction(load(zoned.angles + index)) : usualTurn;
        const Floats ahead = loadOr(zoned.distances, index, distance);
        const Floats along = ahead * turn.x;
        const Floats aside = ahead * turn.y;
        const Vectors middle{x + facing.x * along, y + facing.y * along};
        locate(arena, cells, {middle.x + facing.y * aside, middle.y - facing.x * aside}, index,
               probes[0]);
        locate(arena, cells, {x + facing.x * ahead, y + facing.y * ahead}, index, probes[1]);
        locate(arena, cells, {middle.x - facing.y * aside, middle.y + facing.x * aside}, index,
               probes[2]);
    }
    readAt(sensors, probes[0], rows.begin, count, readings.left);
    readAt(sensors, probes[1], rows.begin, count, readings.ahead);
    readAt(sensors, probes[2], rows.begin, count, readings.right);
}

} // namespace biotope::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE

namespace biotope {

void TrailSensors::read(Simd simd, Rows rows, Readings& readings, Zoned zoned) const
{
    BIOTOPE_KERNEL(readSensors, simd)(*this, rows, readings, zoned);
    for (size_t index = 0; !obstacles->empty() && index < rows.size(); ++index) {
        const Vec2 place{x[rows.begin + index], y[rows.begin + index]};
        const float reach = zoned.distances != nullptr ? zoned.distances[index] : distance;
        if (!obstacles->mayLieWithin(place, reach)) {
            continue;
        }
        const Vec2 right = zoned.angles != nullptr ? direction(zoned.angles[index]) : turn;
        const auto blind = [&](Vec2 side, float& reading) {
            if (obstacles->hides(
                    place,
                    rotated({readings.headingX[index], readings.headingY[index]}, side) * reach)) {
                reading = 0;
            }
        };
        blind({right.x, -right.y}, readings.left[index]);
        blind({1, 0}, readings.ahead[index]);
        blind(right, readings.right[index]);
    }
}

} // namespace biotope
#endif
