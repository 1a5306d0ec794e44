#include "core/base/colour.h"

#include <array>

namespace biotope {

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

Colour distinctColour(std::uint64_t number)
{
    const std::uint64_t golden = number * 0x9e3779b97f4a7c15;
    return hueColour(float(golden >> 40) * 0x1p-24F, 0.5F + 0.15F * float(number % 3));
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
