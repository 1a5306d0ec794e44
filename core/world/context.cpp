#include "core/world/context.h"

namespace biotope {

void Context::moveAll(Rows rows, const float* x, const float* y, const Motion& next) const
{
    const Arena ground = arena;
    const float seconds = dt;
    constexpr size_t batch = 64;
    for (size_t first = rows.begin; first < rows.end; first += batch) {
        const size_t end = std::min(rows.end, first + batch);
        for (size_t row = first; row < end; ++row) {
            next.x[row] = x[row] + next.vx[row] * seconds;
        }
        for (size_t row = first; row < end; ++row) {
            next.y[row] = y[row] + next.vy[row] * seconds;
        }
        if (obstacles.empty() && ground.containsAll(next.x + first, next.y + first, end - first)) {
            continue;
        }
        for (size_t row = first; row < end; ++row) {
            Vec2 velocity{next.vx[row], next.vy[row]};
            const Vec2 place = moved({x[row], y[row]}, velocity * seconds, velocity);
            next.x[row] = place.x;
            next.y[row] = place.y;
            next.vx[row] = velocity.x;
            next.vy[row] = velocity.y;
        }
    }
}

Vec2 Context::parting(Id agent, Id other) const
{
    const LaneNoise spots = noise("part");
    return (spots.uniforms(other) - spots.uniforms(agent)) * 0.1F;
}

Vec2 Context::outsideObstacles(Vec2 place, Id agent) const
{
    return obstacles.covers(place)
               ? obstacles.wayOut(place, direction(random(agent, "way out").angle()))
               : place;
}

} // namespace biotope
