#include "core/agents/context.h"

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

const float* Context::gather(ParameterHandle parameter, Rows rows, float* values,
                             float factor) const
{
    const ZonedValue* zoned = local(parameter).zoned;
    if (zoned == nullptr) {
        return nullptr;
    }
    zoned->at(&agents.x()[rows.begin], &agents.y()[rows.begin], rows.size(), values);
    std::for_each_n(values, rows.size(), [factor](float& value) { value *= factor; });
    std::fill_n(values + rows.size(), (vectorPadding - rows.size() % vectorPadding) % vectorPadding,
                0.F);
    return values;
}

Vec2 Context::parting(const Nearby& nearby, size_t row) const
{
    const LaneNoise spots = noise("part");
    Vec2 away;
    for (size_t index = 0; index < nearby.count; ++index) {
        if (nearby.offset(index) == Vec2{}) {
            away +=
                spots.uniforms(agents.idAt(row)) - spots.uniforms(agents.idAt(nearby.row(index)));
        }
    }
    return unit(away);
}

Vec2 Context::outsideObstacles(Vec2 place, Id agent) const
{
    return obstacles.covers(place)
               ? obstacles.wayOut(place, direction(random(agent, "way out").angle()))
               : place;
}

Vec2 Context::movedNearObstacles(Vec2 from, Vec2 to, Vec2& velocity) const
{
    if (obstacles.deflect(from, to, velocity)) {
        return from;
    }
    // A bounce must not carry an agent through a wall that meets the edge.
    if (arena.confine(to, velocity) && obstacles.hides(from, to - from)) {
        return from;
    }
    // Nor may rounding leave it just inside one.
    return obstacles.covers(to) && !obstacles.covers(from) ? from : to;
}

} // namespace biotope
