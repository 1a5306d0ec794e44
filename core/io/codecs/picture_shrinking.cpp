#include "core/io/codecs/picture_shrinking.h"
#include "core/space/zones/area.h"
#include "core/space/zones/outline.h"

namespace biotope {
namespace {

struct PixelBlock {
    int sum = 0;
    int count = 0;
    bool hasThinBright = false;
    bool hasThinDark = false;
};

/// Calls `visit(pixel, isBright)` for the pixels in runs that are shorter than `least`, across or
/// down.
template <typename Visit>
void forThinPixels(const Picture& picture, int least, const Visit& visit)
{
    const auto scan = [&](int first, int stride, int length) {
        const auto isBright = [&](int along) {
            const int pixel = first + along * stride;
            return picture.levels[size_t(pixel)] >= Picture::bright;
        };
        for (int begin = 0, end = 1; begin < length; begin = end++) {
            while (end < length && isBright(end) == isBright(begin)) {
                ++end;
            }
            for (int along = begin; end - begin < std::min(least, length) && along < end; ++along) {
                visit(first + along * stride, isBright(begin));
            }
        }
    };
    for (int row = 0; row < picture.height; ++row) {
        scan(row * picture.width, 1, picture.width);
    }
    for (int column = 0; column < picture.width; ++column) {
        scan(column, picture.width, picture.height);
    }
}

} // namespace

Picture shrunk(Picture large)
{
    const int factor =
        (std::max(large.width, large.height) + Picture::maxSide - 1) / Picture::maxSide;
    if (factor == 1) {
        return large;
    }
    Picture small{(large.width + factor - 1) / factor, (large.height + factor - 1) / factor};
    std::vector<PixelBlock> blocks(size_t(small.width) * size_t(small.height));
    const auto blockOf = [&](int pixel) -> PixelBlock& {
        const int block = pixel / large.width * small.height / large.height * small.width +
                          pixel % large.width * small.width / large.width;
        return blocks[size_t(block)];
    };
    for (int pixel = 0; pixel < int(large.levels.size()); ++pixel) {
        blockOf(pixel).sum += large.levels[size_t(pixel)];
        ++blockOf(pixel).count;
    }
    // A photograph or a dither is too grainy to be solid, and its grain is meant to be averaged.
    if (Outline::pixelSidesOf(large) <= size_t(factor) * Outline::maxPixelSides) {
        // A line that is thicker than this fills whole blocks at any slant.
        forThinPixels(large, 3 * factor, [&](int pixel, bool isBright) {
            (isBright ? blockOf(pixel).hasThinBright : blockOf(pixel).hasThinDark) = true;
        });
    }
    for (const PixelBlock& block : blocks) {
        const int mean = block.sum / block.count;
        small.levels.push_back(
            std::uint8_t(block.hasThinBright ? std::max<int>(mean, Picture::bright)
                         : block.hasThinDark ? std::min(mean, Picture::bright - 1)
                                             : mean));
    }
    return small;
}

} // namespace biotope
