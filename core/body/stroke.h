#pragma once

#include "core/base/column.h"
#include "core/base/maths.h"
#include "core/base/simd.h"
#include "core/body/body.h"

// How a body moves, and what the water makes of that. Places are in the head's frame: the mouth is
// at the origin and faces along x. docs/models.md gives the formulas.

namespace biotope {

/// All that the joints' angles depend on.
struct Gait {
    float clock = 0;
    float steer = 0;
};

/// The way that each segment points, from its joint to its far end.
struct Pose {
    using Values = std::array<float, Body::maxSegments + vectorPadding>;

    Pose(Simd simd, const Body& body, Gait gait);

    Vec2 along(size_t segment) const { return {x[segment], y[segment]}; }

    Values angle;
    Values x;
    Values y;
};

/// The head's move while the body goes from one pose to another.
struct Glide {
    Vec2 shift; ///< In its frame at the start.
    float turn = 0;
    /// Over the square of the time taken, this is the power spent against the water.
    float effort = 0;
};

inline constexpr float usualGrip = 20;

/// `grip` is the drag across a segment, where that along it is 1.
Glide glide(const Body& body, const Pose& from, const Pose& to, float grip);
/// Over one whole stroke at an unchanging steer, taken in so many steps.
Glide wholeStroke(Simd simd, const Body& body, float steer, float grip, int steps = 32);

/// The vectors of length 1 at some angles. It may read and write whole vectors.
void directionsOf(Simd simd, const float* angles, size_t count, float* x, float* y);

} // namespace biotope
