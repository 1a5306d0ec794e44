#pragma once

#include "core/space/zones/area.h"

namespace biotope {

/// The border of an area, as closed loops that run clockwise on the screen around what it holds.
struct Outline {
    /// A solid picture may have this many sides of pixels between bright and dark.
    static constexpr size_t maxPixelSides = 200000;

    std::vector<std::vector<Vec2>> loops;
    float tolerance = 0; ///< The true border is no further from the loops than this.

    static Outline of(const PlacedArea& area, const Arena& arena);
    static size_t pixelSidesOf(const Picture& picture);
};

} // namespace biotope
