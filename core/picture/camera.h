#pragma once

#include "core/space/arena.h"

namespace biotope {

/// Maps the world to the pixels of a picture. Both have y pointing down.
struct Camera {
    Vec2 centre;
    float scale = 1; ///< Pixels in a unit of length.
    int width = 1;
    int height = 1;

    Vec2 middle() const { return {float(width) / 2, float(height) / 2}; }
    Vec2 toPixels(Vec2 place) const { return (place - centre) * scale + middle(); }
    Vec2 toWorld(Vec2 pixel) const { return (pixel - middle()) / scale + centre; }

    /// Shows the whole arena, with at least `margin` pixels around it.
    Camera fitted(const Arena& arena, float margin) const
    {
        const Vec2 size = arena.shape == Shape::Circle ? Vec2{2, 2} * arena.radius()
                                                       : Vec2{arena.width, arena.height};
        const auto room = [margin](int pixels) {
            return std::max(float(pixels) - 2 * margin, 1.F);
        };
        return {arena.centre(), std::min(room(width) / size.x, room(height) / size.y), width,
                height};
    }

    bool operator==(const Camera&) const = default;
};

} // namespace biotope
