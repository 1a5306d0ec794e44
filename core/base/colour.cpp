#include "core/base/colour.h"
#include "core/text/text.h"

#include <array>

namespace biotope {

namespace {

/// Masataka Okabe and Kei Ito, "Color Universal Design" (2008), less its black.
constexpr std::array safeColours{
    Colour::hex(0xe69f00), Colour::hex(0x56b4e9), Colour::hex(0x009e73), Colour::hex(0xf0e442),
    Colour::hex(0x0072b2), Colour::hex(0xd55e00), Colour::hex(0xcc79a7)};

/// Its direction is the hue, and its length how far the colour is from grey.
Vec2 chromaOf(Colour colour)
{
    return {float(colour.red) - float(colour.green + colour.blue) / 2,
            0.866F * float(colour.green - colour.blue)};
}

} // namespace

Colour Palette::nearest(Colour colour) const
{
    constexpr float nearlyGrey = 50;
    if (!safe || length(chromaOf(colour)) < nearlyGrey) {
        return colour;
    }
    return std::ranges::max(
        safeColours, {}, [&](Colour each) { return dot(unit(chromaOf(each)), chromaOf(colour)); });
}

std::string hexOf(Colour colour)
{
    return '#' + hexText(colour.red, 2) + hexText(colour.green, 2) + hexText(colour.blue, 2);
}
Colour mixed(Colour from, Colour to, float share)
{
    share = std::clamp(share, 0.F, 1.F);
    const auto mix = [share](float a, float b) { return std::uint8_t(a + (b - a) * share + 0.5F); };
    return {mix(from.red, to.red), mix(from.green, to.green), mix(from.blue, to.blue),
            mix(from.alpha, to.alpha)};
}

Colour hueColour(float turns, float saturation)
{
    const auto channel = [&](float offset) {
        const float place = turns + offset - std::floor(turns + offset);
        return 1 - saturation * (1 - std::clamp(std::abs(place * 6 - 3) - 1, 0.F, 1.F));
    };
    return Colour::of(channel(0), channel(2.F / 3), channel(1.F / 3));
}

// Green is left to the plants.
Colour Palette::distinct(std::uint64_t number) const
{
    if (safe) {
        constexpr std::array<size_t, 6> notGreen{0, 1, 3, 4, 5, 6};
        return mixed(safeColours[notGreen[number % notGreen.size()]], Colour::hex(0xffffff),
                     number / notGreen.size() % 2 == 0 ? 0 : 0.35F);
    }
    // About equally far apart to the eye, which equal steps of hue are not.
    constexpr std::array stops{Colour::hex(0x1fe0d0), Colour::hex(0x35b4ff), Colour::hex(0x5c7cff),
                               Colour::hex(0xb46bff), Colour::hex(0xff5cb8), Colour::hex(0xff4d4d),
                               Colour::hex(0xff8a2e), Colour::hex(0xffc22e), Colour::hex(0xf4f04a)};
    const float place = float((number * 0x9e3779b97f4a7c15) >> 41) * 0x1p-23F * (stops.size() - 1);
    const auto stop = size_t(place);
    return mixed(mixed(stops[stop], stops[stop + 1], place - float(stop)), Colour::hex(0xffffff),
                 number % 3 == 2 ? 0.45F : 0);
}

Colour colourUnlike(std::span<const Colour> taken)
{
    constexpr int hues = 36;
    Colour best;
    float widest = -1;
    for (int hue = 0; hue < hues; ++hue) {
        const Colour tried = hueColour(float(hue) / hues);
        float gap = std::numeric_limits<float>::infinity();
        for (const Colour other : taken) {
            gap = std::min(gap, square(float(tried.red - other.red)) +
                                    square(float(tried.green - other.green)) +
                                    square(float(tried.blue - other.blue)));
        }
        if (gap > widest) {
            widest = gap;
            best = tried;
        }
    }
    return best;
}

Colour heatColour(float share)
{
    constexpr Colour middle = Colour::hex(0xf0d9a0);
    return share < 0.6F ? mixed(Colour::hex(0x4aa3ff), middle, (share - 0.15F) / 0.45F)
                        : mixed(middle, Colour::hex(0xff4d3d), (share - 0.6F) / 0.4F);
}

Colour scaleColour(float share)
{
    constexpr std::array stops{Colour::hex(0x4a48d8), Colour::hex(0x2591e0), Colour::hex(0x25c7ae),
                               Colour::hex(0x9be05a), Colour::hex(0xfff07a)};
    const float place = std::clamp(share, 0.F, 0.9999F) * (stops.size() - 1);
    const auto stop = size_t(place);
    return mixed(stops[stop], stops[stop + 1], place - float(stop));
}

} // namespace biotope
