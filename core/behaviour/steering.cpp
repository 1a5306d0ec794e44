#include "core/behaviour/steering.h"
#include "core/space/trail_sensors.h"

namespace biotope {

Vec2 flight(const ViewContext& context, Nearby& near, Vec2 place)
{
    Vec2 urge;
    for (const Relation& threat : context.flees) {
        context.see(near, threat.bodies, {place, threat.radius});
        Vec2 away;
        for (size_t index = 0; index < near.count; ++index) {
            const Vec2 offset = near.offset(index);
            away -= unit(offset) * (1 - dot(offset, offset) / square(threat.radius));
        }
        urge += capped(away, 1) * threat.weight;
    }
    return urge;
}

Vec2 scent(const ViewContext& context, Vec2 place, float reach)
{
    Vec2 urge;
    for (const Relation& followed : context.follows) {
        Vec2 slope;
        float sum = 0;
        for (const Vec2 side : {Vec2{1, 0}, Vec2{-1, 0}, Vec2{0, 1}, Vec2{0, -1}}) {
            const float amount = followed.trail->amount(context.moved(place, side * reach));
            slope += side * amount;
            sum += amount;
        }
        if (sum > 0) {
            urge += slope * (followed.weight / sum);
        }
    }
    return urge;
}

Prey quarry(const ViewContext& context, Nearby& near, Vec2 place, float reach)
{
    Prey found;
    for (const Relation& prey : context.eats) {
        context.see(near, prey.bodies, {place, reach, Reaching::Discs});
        const auto nearest = near.nearest();
        if (!nearest) {
            continue;
        }
        if (found.count == 0 || length(near.offset(*nearest)) < length(found.offset)) {
            found.offset = near.offset(*nearest);
        }
        found.count += near.count;
    }
    return found;
}

void flights(const ViewContext& context, Rows rows, SurveyedVectors& urges)
{
    urges.clear(rows.size());
    for (const Relation& threat : context.flees) {
        context.survey(rows, threat.bodies, {threat.radius})
            .addFlight(context.simd, threat.weight, urges);
    }
}

void quarries(const ViewContext& context, Rows rows, Reach reach, Findings& found)
{
    found.clear(rows.size());
    reach.reaching = Reaching::Discs;
    for (const Relation& prey : context.eats) {
        context.survey(rows, prey.bodies, reach).find(context.simd, found);
    }
}

void readSensors(const Context& context, const TrailSensors& sensors, SensorParameters parameters,
                 Rows rows, Readings& readings)
{
    Readings::Values distances;
    Readings::Values angles;
    sensors.read(context.simd, rows, readings,
                 {context.gather(parameters.distance, rows, distances.data()),
                  context.gather(parameters.angle, rows, angles.data(), degree)});
}

} // namespace biotope
