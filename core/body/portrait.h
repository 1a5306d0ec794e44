#pragma once

#include "core/base/colour.h"
#include "core/body/stroke.h"

namespace biotope {

/// A line with round ends.
struct Splat {
    Vec2 from;
    Vec2 to;
    float radius;
    Colour colour;
};

/// Adds the daubs that draw a body, from the bottom up, in the head's frame. The larger a `pixel`
/// is, the fewer they are.
void portray(const Body& body, const Pose& pose, Colour colour, float pixel,
             std::vector<Splat>& splats);

} // namespace biotope
