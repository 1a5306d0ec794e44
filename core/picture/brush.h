#pragma once

#include "core/agents/sprite.h"
#include "core/base/simd.h"
#include "core/base/thread_pool.h"
#include "core/picture/camera.h"

#include <array>

// Paints glyphs on the processor, from the same source as the window's shader.

namespace biotope {

using Light = std::array<float, 4>; ///< Red, green, blue and alpha, up to 255.

inline Light lightOf(Colour colour)
{
    return {float(colour.red), float(colour.green), float(colour.blue), 0};
}

inline void add(Light& to, const Light& light, float weight)
{
    to = {to[0] + light[0] * weight, to[1] + light[1] * weight, to[2] + light[2] * weight,
          to[3] + light[3] * weight};
}

/// Some rows of a picture.
struct Sheet {
    Camera camera;
    Rows band;
    Light* first;  ///< The band's top left pixel.
    size_t stride; ///< From one row to the next.
};

/// The radius in pixels under which a sprite becomes a dot.
float dotRadius();
/// The light of a glyph of radius 1 as it is drawn at dotRadius(), so that a dot is as bright as
/// the sprite that it replaces.
float glyphArea(Glyph glyph);
/// How many pixels from its centre a sprite may colour.
float reachOf(const Sprite& sprite, Glyph glyph, float scale);

/// Every vector target gives the same pixels.
void paintSprites(Simd simd, const Sheet& sheet, std::span<const Sprite> sprites, Glyph glyph,
                  bool glows);

/// The pixels whose centres are from `low` to `high`, among those of `all`.
inline Rows pixelsBetween(float low, float high, Rows all)
{
    const auto within = [&](float pixel) {
        return size_t(int(std::clamp(pixel + 0.5F, float(int(all.begin)), float(int(all.end)))));
    };
    return {within(low), std::max(within(low), within(high))};
}

} // namespace biotope
