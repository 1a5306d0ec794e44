#pragma once

#include "core/base/column.h"
#include "core/picture/arrangement.h"
#include "core/picture/camera.h"
#include "core/scenario/scenario.h"

#include <atomic>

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

/// A picture that stays on the graphics card. It is not drawn into while a scene holds it.
struct SharedTexture {
    std::uint32_t name = 0;
    /// An OpenGL fence that whoever shows it leaves behind, since the card reads it only later.
    std::atomic<void*> fence = nullptr;
};

/// What to draw, from the bottom up: the ground, the image, and the layers.
struct Scene {
    Arena arena;
    Camera camera; ///< The image covers exactly what this shows.
    Colour ground = groundColour;
    /// If it has pixels, it replaces the ground's one colour. They are `floorCell` of the camera's
    /// pixels apart, with the first in its top left corner. Their alpha is the relief alone, which
    /// shades zones: a half leaves a colour as it is.
    Image floor;
    float floorCell = 1;
    bool hasImage = false;
    Image image; ///< Trails, and the agents that are too small or too many to be sprites.
    std::vector<SpriteLayer> layers;
    /// If set, this is the image, which has no pixels here.
    std::shared_ptr<SharedTexture> texture;
};

/// What makes a picture lively. None of it changes the world.
struct Ornaments {
    bool bodies = true;  ///< Lifelike glyphs in place of plain ones.
    bool depth = true;   ///< A mottled and lit floor in place of one colour.
    bool moments = true; ///< Bites, births and deaths.
    bool wakes = true;

    static constexpr Ornaments none() { return {false, false, false, false}; }
    bool operator==(const Ornaments&) const = default;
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
    Ornaments ornaments;
    float pixelRatio = 1;                           ///< Pixels in a point of the screen.
    std::shared_ptr<const Arrangement> arrangement; ///< Null if all are drawn where they are.

    bool rearranges(Serial population) const
    {
        return arrangement && arrangement->places.contains(population);
    }
    Vec2 shownPlace(const AgentKey& agent, Vec2 place) const
    {
        return arrangement ? arrangement->placeOf(agent).value_or(place) : place;
    }
    Vec2 shownPlace(const AgentStore& agents, size_t row) const
    {
        return shownPlace({agents.serial(), agents.idAt(row)}, agents.place(row));
    }

    /// A picture's point grows with it, so that a larger one is only sharper.
    static float pixelRatioOf(int width, int height)
    {
        return std::max(float(std::max(width, height)) / 1400, 1.F);
    }

    static SceneRequest ofWhole(const Arena& arena, const Looks& looks, int width, int height)
    {
        return {.camera = Camera{.width = width, .height = height}.fitted(arena, 0),
                .looks = looks,
                .pixelRatio = pixelRatioOf(width, height)};
    }

    Look lookOf(const Address& address) const
    {
        const auto found = looks.find(address);
        return found == looks.end() ? Look{} : found->second;
    }

    Colour colourOf(const Address& address, Colour declared) const
    {
        return lookOf(address).colour.value_or(palette.nearest(declared));
    }

    Glyph glyphOf(Serial population, const Appearance& appearance) const
    {
        if (!ornaments.bodies || !appearance.lifelike) {
            return appearance.glyph;
        }
        return lookOf({population}).shape.value_or(*appearance.lifelike);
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
