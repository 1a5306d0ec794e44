#include "core/space/trail_sensors.h"

#include "core/base/kernel.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/space/trail_sensors_kernel.cpp"
#include <hwy/foreach_target.h>

#include "core/base/lanes-inl.h"

HWY_BEFORE_NAMESPACE();
namespace biotope::HWY_NAMESPACE {

HWY_INLINE Floats readAt(const TrailSensors& sensors, Vectors place, Ints state)
{
    const Arena& arena = sensors.arena;
    const Cells& cells = sensors.cells;
    if (arena.wraps()) {
        place = {wrapped(place.x, arena.width), wrapped(place.y, arena.height)};
    }
    const Ints cell = cellsOf(place, cells.perX, cells.perY, cells.columns, cells.rows);
    Floats sum = all(0);
    for (const TrailSensors::Source& source : sensors.sources) {
        const Floats weight = hn::IfThenElse(forFloats(state == allInts(source.owner)),
                                             all(source.ownWeight), all(source.otherWeight));
        sum = sum + weight * toFloats(hn::GatherIndex(intLanes, source.units, cell));
    }
    if (arena.wraps()) {
        return sum * all(1 / TrailField::unitsPerAmount);
    }
    const auto inside = hn::And(hn::Min(place.x, place.y) >= all(0),
                                hn::And(place.x < all(arena.width), place.y < all(arena.height)));
    return hn::IfThenElseZero(inside, sum * all(1 / TrailField::unitsPerAmount));
}

void readSensors(const TrailSensors& sensors, Rows rows, Readings& readings)
{
    const Floats ahead = all(sensors.distance);
    const Floats along = all(sensors.distance * sensors.turn.x);
    const Floats aside = all(sensors.distance * sensors.turn.y);
    for (size_t index = 0; index < rows.size(); index += laneCount) {
        const size_t row = rows.begin + index;
        const Floats x = load(sensors.x + row);
        const Floats y = load(sensors.y + row);
        const Vectors facing = direction(load(sensors.heading + row));
        const Ints state = loadBytes(sensors.state + row);
        const Vectors middle{x + facing.x * along, y + facing.y * along};
        store(readAt(sensors, {middle.x + facing.y * aside, middle.y - facing.x * aside}, state),
              &readings.left[index]);
        store(readAt(sensors, {x + facing.x * ahead, y + facing.y * ahead}, state),
              &readings.ahead[index]);
        store(readAt(sensors, {middle.x - facing.y * aside, middle.y + facing.x * aside}, state),
              &readings.right[index]);
        store(facing.x, &readings.headingX[index]);
        store(facing.y, &readings.headingY[index]);
    }
}

} // namespace biotope::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE

namespace biotope {

void TrailSensors::read(Simd simd, Rows rows, Readings& readings) const
{
    BIOTOPE_KERNEL(readSensors, simd)(*this, rows, readings);
    for (size_t index = 0; !obstacles->empty() && index < rows.size(); ++index) {
        const Vec2 place{x[rows.begin + index], y[rows.begin + index]};
        if (!obstacles->mayLieWithin(place, distance)) {
            continue;
        }
        const auto blind = [&](Vec2 side, float& reading) {
            if (obstacles->hides(
                    place, rotated({readings.headingX[index], readings.headingY[index]}, side) *
                               distance)) {
                reading = 0;
            }
        };
        blind({turn.x, -turn.y}, readings.left[index]);
        blind({1, 0}, readings.ahead[index]);
        blind(turn, readings.right[index]);
    }
}

} // namespace biotope
#endif
