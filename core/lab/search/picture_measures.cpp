#include "core/lab/search/picture_measures.h"

#include "core/picture/painter.h"
#include "core/world/world.h"

namespace biotope {

namespace {

int difference(Colour one, Colour other)
{
    return std::abs(one.red - other.red) + std::abs(one.green - other.green) +
           std::abs(one.blue - other.blue);
}

/// From 0 to 1.
template <typename Other>
double meanDifference(const Image& picture, const Other& otherOf)
{
    std::int64_t sum = 0;
    for (size_t pixel = 0; pixel < picture.pixels.size(); ++pixel) {
        sum += difference(picture.pixels[pixel], otherOf(pixel));
    }
    return double(sum) / (3 * 255 * double(picture.pixels.size()));
}

double spreadOf(const Image& picture)
{
    std::array<size_t, 3> sums{};
    for (const Colour pixel : picture.pixels) {
        sums = {sums[0] + pixel.red, sums[1] + pixel.green, sums[2] + pixel.blue};
    }
    const auto meanOf = [&](size_t part) {
        return std::uint8_t((sums[part] + picture.pixels.size() / 2) / picture.pixels.size());
    };
    return meanDifference(
        picture, [mean = Colour{meanOf(0), meanOf(1), meanOf(2)}](size_t) { return mean; });
}

} // namespace

Image PictureMeasures::pictureOf(const World& world)
{
    const auto [width, height] = Painter::sizeFor(world.arena(), 128);
    auto request = SceneRequest::ofWhole(world.arena(), world.scenario().looks, width, height);
    request.ornaments = Ornaments::none();
    const Image whole = Painter().picture(world, request);

    // The arena's border is no part of its pattern.
    const int margin = std::min(width, height) > 8 ? 2 : 0;
    Image inner{width - 2 * margin, height - 2 * margin};
    for (int row = margin; row < height - margin; ++row) {
        const auto first = whole.pixels.begin() + ptrdiff_t(row) * width + margin;
        inner.pixels.insert(inner.pixels.end(), first, first + inner.width);
    }
    return inner;
}

bool PictureMeasures::isBlank(const Image& picture)
{
    constexpr int visible = 48;
    return std::ranges::none_of(picture.pixels, [&](Colour pixel) {
        return difference(pixel, picture.pixels.front()) >= visible;
    });
}

// Roots spread out the many pictures that are nearly empty or nearly still.
PictureMeasures PictureMeasures::of(const Image& earlier, const Image& later)
{
    const auto width = size_t(later.width);
    const double across = meanDifference(
        later, [&](size_t pixel) { return later.pixels[pixel - (pixel % width > 0 ? 1 : 0)]; });
    const double down = meanDifference(
        later, [&](size_t pixel) { return later.pixels[pixel - (pixel >= width ? width : 0)]; });
    const double change =
        meanDifference(later, [&](size_t pixel) { return earlier.pixels[pixel]; });
    const double spread = spreadOf(later);
    // Without this, the last speck of a dying world would seem the liveliest of all.
    constexpr double faint = 0.04;
    return {std::sqrt(across + down),
            std::sqrt(change / (change + spread + spreadOf(earlier) + faint)),
            std::sqrt(2 * spread)};
}

} // namespace biotope
