#pragma once

#include "core/picture/scene.h"
#include "core/space/zones/zone_map.h"

namespace biotope {

class World;

/// The colours that a world's zones give its ground.
class ZoneTints {
public:
    /// Red, green, blue and alpha, up to 255 and premultiplied.
    using Light = std::array<float, 4>;

    /// The world must have zones.
    ZoneTints(const World& world, Palette palette);

    const ZoneMap& map() const { return m_map; }
    const Light& ofPatch(std::uint32_t patch) const { return m_ofPatch[patch]; }
    /// For a pixel of this size that a border may cross.
    Light exactlyAt(Vec2 place, float pixel) const;

private:
    /// What lies on the ground, and what hides it.
    struct Layers {
        Light tint{};
        std::optional<Colour> rock;

        Light seen() const;
    };
    struct Paint {
        Colour colour;
        float opacity;
        std::optional<double> solid;
    };

    Layers over(Layers beneath, size_t zone, float weight, bool holds) const;

    const ZoneMap& m_map;
    std::vector<Paint> m_paints;
    std::vector<Light> m_ofPatch;
};

Colour colourOfZone(const Habitat& habitat, size_t zone, Palette palette);
/// Streaks that drift with the currents.
SpriteLayer currentsOf(const World& world, const SceneRequest& request);

} // namespace biotope
