#pragma once

#include "core/picture/brush.h"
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
    /// Without the ground, the band is clear.
    void begin(const Scene& scene, Rows band, bool withGround);
    void paintZones(const ZoneTints& tints, const Scene& scene);
    void paintTrail(const Arena& arena, const TrailField& trail, size_t channel, Colour colour,
                    float typical);
    void paintField(const AgentStore& field, const Style& style);
    void addLight(const Image& light);
    void paintDots(std::span<const Dot> dots);
    void paintSprites(Simd simd, std::span<const Sprite> sprites, Glyph glyph, bool glows);
    void finish(Image& image) const;

private:
    /// The band has a spare row and column on each side, so that dots need no clipping.
    size_t stride() const { return size_t(m_camera.width) + 2; }
    Light* row(size_t y) { return &m_light[(y + 1 - m_band.begin) * stride() + 1]; }
    /// The pixels that lie in the arena at a height in it.
    Rows pixelsAcross(const Arena& arena, float y) const;
    void paintFloor(const Scene& scene, size_t y);
    /// Fills the tones with the floor's relief along a row.
    void shadeRow(const Scene& scene, size_t y);
    void paintSurround(const Arena& arena, size_t y);

    Camera m_camera;
    Rows m_band;
    std::vector<Light> m_light;
    std::vector<float> m_tones;
    std::vector<Colour> m_cellColours;
};

} // namespace biotope
