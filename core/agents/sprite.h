#pragma once

#include "core/base/colour.h"
#include "core/base/maths.h"

namespace biotope {

/// The shapes that agents are drawn as. The sprite shader uses the same numbers.
enum class Glyph : std::uint8_t {
    // The plain ones.
    Disc,
    Creature,
    Arrow,
    Fish,
    Ant,
    Wall,
    Ring,
    // The lifelike ones.
    Bead,
    Blob,
    Plant,
    Cell,
    Worm,
    Trout,
    Pike,
    Hawk,
    Bird,
    Insect,
    // Wakes and moments.
    Streak,
    Ripple,
    Shards,
    Flash,
};

/// What a lifelike glyph shows, each from 0 to 255. A kind may set the last three.
struct Features {
    std::uint8_t phase = 0; ///< Of its stroke.
    std::uint8_t pace = 0;
    std::uint8_t gulp = 0;
    std::uint8_t marking = 0;
    std::uint8_t fins = 110;
    std::uint8_t eyes = 120;
    std::uint8_t mouth = 30;
    std::uint8_t spare = 0; ///< The shader reads four at a time.
};

struct Sprite {
    Vec2 place;
    Vec2 heading{1, 0};
    float radius = 1;
    /// Disc and Worm: 1 for a cadaver. Fish: the tail's swing, from -1 to 1. Wall and Streak: half
    /// its length, and Ring: its thickness, both in radii. A moment: its age, from 0 to 1.
    float form = 0;
    Colour colour;
    Features features;
};

/// What the viewer has chosen for one population.
struct Style {
    Colour colour;  ///< For the modes that use one colour.
    float time = 0; ///< In seconds, for animation.
    Palette palette;
};

} // namespace biotope
