#pragma once

#include "core/agents/context.h"

// What a population's links ask of one of its agents. Each kind weighs the answers in its own way.

namespace biotope {

/// Away from those that it flees: for each link up to its weight, and stronger the nearer they are.
Vec2 flight(const ViewContext& context, Nearby& near, Vec2 place);

/// Up the slope of the trails that it follows, as sampled `reach` away: for each, up to its weight.
Vec2 scent(const ViewContext& context, Vec2 place, float reach);

struct Readings;
struct TrailSensors;

struct Prey {
    Vec2 offset; ///< To the nearest.
    size_t count = 0;
};

/// What it could eat within `reach`.
Prey quarry(const ViewContext& context, Nearby& near, Vec2 place, float reach);

/// These two give the same for some rows of its own population at once, several times as fast.
void flights(const ViewContext& context, Rows rows, SurveyedVectors& urges);
void quarries(const ViewContext& context, Rows rows, Reach reach, Findings& found);

/// The heading after a turn of at most `limit` towards a direction.
inline float turnedTowards(float heading, Vec2 wanted, float limit)
{
    return wrappedAngle(heading +
                        std::clamp(wrappedAngle(angleOf(wanted) - heading), -limit, limit));
}

/// The parameters that say where a kind's three sensors are. The angle is in degrees.
struct SensorParameters {
    ParameterHandle distance;
    ParameterHandle angle;
};
/// TrailSensors::read(), with the sensors where any zones put them.
void readSensors(const Context& context, const TrailSensors& sensors, SensorParameters parameters,
                 Rows rows, Readings& readings);

} // namespace biotope
