#pragma once

#include "core/base/colour.h"
#include "core/base/maths.h"

namespace biotope {

/// The shapes that agents are drawn as. The sprite shader uses the same numbers.
enum class Glyph : std::uint8_t { Disc, Creature, Arrow, Fish, Ant, Wall, Ring };

struct Sprite {
    Vec2 place;
    Vec2 heading{1, 0};
    float radius = 1;
    /// Disc: 1 for a cadaver. Fish: the tail's swing, from -1 to 1. Wall: half its length, and
    /// Ring: its thickness, both in radii.
    float form = 0;
    Colour colour;
};

/// What the viewer has chosen for one population.
struct Style {

    Colour colour;  ///< For the modes that use one colour.
    float time = 0; ///< In seconds, for animation.
    Palette palette;
};

} // namespace biotope
