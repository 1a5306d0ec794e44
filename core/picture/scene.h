#pragma once

#include "core/base/column.h"
#include "core/picture/camera.h"
#include "core/world/scenario.h"

namespace biotope {

inline constexpr Colour surroundColour = Colour::hex(0x07090c);
inline constexpr Colour edgeColour = Colour::hex(0x36414f);

/// Rows from the top, with premultiplied alpha.
struct Image {
    int width = 0;
    int height = 0;
    std::vector<Colour> pixels;
};

/// For Glyph::Wall.
inline Sprite lineSprite(Vec2 from, Vec2 to, float radius, Colour colour)
{
    return {(from + to) / 2, unit(to - from, {1, 0}), radius, length(to - from) / 2 / radius,
            colour};
}

struct SpriteLayer {
    Glyph glyph = Glyph::Disc;
    bool glows = false;
    std::vector<Sprite> sprites;
};

/// What to draw, from the bottom up: the ground, the image, and the layers.
struct Scene {
    Arena arena;
    Camera camera; ///< The image covers exactly what this shows.
    Colour ground = groundColour;
    bool hasImage = false;
    Image image; ///< Trails, and the agents that are too small or too many to be sprites.
    std::vector<SpriteLayer> layers;
    /// If not 0, the image is this texture on the graphics card, and has no pixels here.
    std::uint32_t texture = 0;
};

struct SceneRequest {
    Camera camera;
    Looks looks;
    float lag = 0; ///< Draws agents where they were this many seconds ago, within the last step.
    /// A population with more than this in view is painted into the image. With 0 everything is,
    /// the ground too.
    size_t maxSprites = 0;
    Palette palette;
    Serial highlightedPopulation = noPopulation;
    Id highlightedGroup = 0; ///< The population's other members are dimmed.

    Look lookOf(const Address& address) const
    {
        const auto found = looks.find(address);
        return found == looks.end() ? Look{} : found->second;
    }

    Colour colourOf(const Address& address, Colour declared) const
    {
        return lookOf(address).colour.value_or(palette.nearest(declared));
    }

    const ColourMode& colourModeOf(Serial population, std::span<const ColourMode> modes) const
    {
        const auto found =
            std::ranges::find(modes, lookOf({population}).colourMode, &ColourMode::key);
        if (found != modes.end()) {
            return *found;
        }
        return modes[palette.safe && modes.size() > 1 && modes.front().needsAllHues ? 1 : 0];
    }

    bool operator==(const SceneRequest&) const = default;
};

} // namespace biotope
