#pragma once

#include "core/base/maths.h"

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <span>
#include <string>
namespace biotope {

struct Colour {
    std::uint8_t red = 0;
    std::uint8_t green = 0;
    std::uint8_t blue = 0;
    std::uint8_t alpha = 255;

    /// From 0xRRGGBB.
    static constexpr Colour hex(std::uint32_t rgb)
    {
        return {std::uint8_t(rgb >> 16), std::uint8_t(rgb >> 8), std::uint8_t(rgb)};
    }
    static std::uint8_t level(float share)
    {
        return std::uint8_t(std::clamp(share, 0.F, 1.F) * 255.F + 0.5F);
    }
    static Colour of(float red, float green, float blue)
    {
        return {level(red), level(green), level(blue)};
    }

    Colour withOpacity(float opacity) const { return {red, green, blue, level(opacity)}; }
    bool operator==(const Colour&) const = default;
};

/// As "#ff8800".
std::string hexOf(Colour colour);
Colour mixed(Colour from, Colour to, float share);
/// A bright colour at a place on the hue circle, in turns.
Colour hueColour(float turns, float saturation = 0.7F);
/// The bright colour that is furthest from all of these.
Colour colourUnlike(std::span<const Colour> taken);

/// A colour for a unit vector. Every direction is about equally bright.
inline Colour wheelColour(Vec2 heading)
{
    const auto channel = [heading](Vec2 axis) {
        return std::uint8_t(155 + int(99 * dot(heading, axis)));
    };
    return {channel({1, 0}), channel({-0.5F, 0.866F}), channel({-0.5F, -0.866F})};
}
/// The usual colours, or those that stay distinct to the colour-blind.
struct Palette {
    bool safe = false;

    /// If it is safe, the nearest in hue of Okabe and Ito's colours; otherwise the colour itself.
    Colour nearest(Colour colour) const;
    /// A colour for a group, far from those of nearby numbers.
    Colour distinct(std::uint64_t number) const;
    bool operator==(const Palette&) const = default;
};
/// A scale from blue through green to yellow that grows lighter all the way.
Colour scaleColour(float share);
/// From a calm blue through sand to an alarming red.
Colour heatColour(float share);

} // namespace biotope
