#pragma once

#include "core/base/thread_pool.h"
#include "core/picture/scene.h"

namespace biotope {

class AgentStore;
class TrailField;
class ZoneTints;

/// An agent too small to have a shape: light to add around a point, in pixels.
struct Dot {
    Vec2 place;
    float weight;
    Colour colour;
};

/// Some rows of a picture, in floating point. One thread paints one band at a time.
class Canvas {
public:
    /// The radius in pixels under which a sprite becomes a dot.
    static float dotRadius();
    /// The area of a glyph of radius 1 as it is drawn at dotRadius(), so that a dot is as bright as
    /// the sprite that it replaces.
    static float glyphArea(Glyph glyph);
    /// How far from its centre a sprite may colour pixels.
    static float reach(const Sprite& sprite, Glyph glyph, float scale);

    void begin(const Camera& camera, Rows band);
    void paintGround(const Arena& arena, Colour ground);
    void paintZones(const ZoneTints& tints);
    void paintTrail(const Arena& arena, const TrailField& trail, size_t channel, Colour colour,
                    float typical);
    void paintField(const AgentStore& field, const Style& style);
    void paintDots(std::span<const Dot> dots);
    void paintSprites(std::span<const Sprite> sprites, Glyph glyph, bool glows);
    void finish(Image& image) const;

private:
    using Light = std::array<float, 4>; ///< Red, green, blue and alpha, up to 255.

    /// The band has a spare row and column on each side, so that dots need no clipping.
    size_t stride() const { return size_t(m_camera.width) + 2; }
    Light* row(size_t y) { return &m_light[(y + 1 - m_band.begin) * stride() + 1]; }
    /// The pixels that lie in the arena at a height in it.
    Rows pixelsAcross(const Arena& arena, float y) const;
    template <Glyph glyph>
    void paintSprite(const Sprite& sprite, bool glows);

    Camera m_camera;
    Rows m_band;
    std::vector<Light> m_light;
    std::vector<float> m_tones;
    std::vector<Colour> m_cellColours;
};

} // namespace biotope
