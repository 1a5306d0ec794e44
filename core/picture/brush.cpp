#include "core/picture/brush.h"

#include "core/base/kernel.h"

// The compiler makes the vectors here, since the shapes must also be GLSL. Highway only has it do
// so once for each target.
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/picture/brush.cpp"
#include <hwy/foreach_target.h>

#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace biotope::HWY_NAMESPACE {
namespace {

// By value, because the references of the standard ones become branches.
float min(float a, float b)
{
    return a < b ? a : b;
}
float max(float a, float b)
{
    return a > b ? a : b;
}
float clamp(float x, float low, float high)
{
    return min(max(x, low), high);
}
using std::abs, std::sqrt;

#include "core/picture/glyph_shapes.glsl"
#include "core/picture/living_shapes.glsl"

static_assert(ringGlyph == int(Glyph::Ring) && flashGlyph == int(Glyph::Flash));

Shaping shapingOf(const Sprite& sprite, float pixel)
{
    const auto share = [](std::uint8_t level) { return float(level) * (1.F / 255); };
    const Features& has = sprite.features;
    return {sprite.form,     share(has.phase),   share(has.pace),
            share(has.gulp), share(has.marking), share(has.fins),
            share(has.eyes), share(has.mouth),   pixel};
}

/// Pixels of one sprite that wait to be inked together.
struct Dabs {
    static constexpr int capacity = 256;
    static constexpr int lanes = 16;
    template <typename T>
    using Each = std::array<T, capacity + 2 * lanes>;

    int count = 0;
    Each<int> pixel{};
    Each<float> x{};
    Each<float> y{};
    Each<float> red{};
    Each<float> green{};
    Each<float> blue{};
    Each<float> cover{};
};

template <int glyph>
[[gnu::flatten]] void ink(Dabs& dabs, const Shaping shaping, const Light colour, const bool glows)
{
    const float white = 255 * colour[3];
    const float hiding = glows ? 0 : colour[3];
    const int padded = (dabs.count + Dabs::lanes - 1) / Dabs::lanes * Dabs::lanes;
    for (int dab = 0; dab < padded; ++dab) {
        const Ink laid = glyphInk(glyph, dabs.x[dab], dabs.y[dab], shaping);
        dabs.red[dab] = colour[0] * laid.own + white * (laid.white + bloodRed * laid.blood);
        dabs.green[dab] = colour[1] * laid.own + white * (laid.white + bloodGreen * laid.blood);
        dabs.blue[dab] = colour[2] * laid.own + white * (laid.white + bloodBlue * laid.blood);
        dabs.cover[dab] = hiding * laid.cover;
    }
}

template <int... glyphs>
constexpr auto inkers(std::integer_sequence<int, glyphs...> /*all*/)
{
    return std::array{&ink<glyphs>...};
}

void blend(Dabs& dabs, Light* pixels)
{
    for (int dab = 0; dab < dabs.count; ++dab) {
        // As on a screen, nothing is brighter than white, even behind a thin edge.
        Light under = pixels[dabs.pixel[dab]];
        for (float& part : under) {
            part = min(part, 255.F);
        }
        const float rest = 1 - dabs.cover[dab];
        pixels[dabs.pixel[dab]] = {
            under[0] * rest + dabs.red[dab], under[1] * rest + dabs.green[dab],
            under[2] * rest + dabs.blue[dab], under[3] * rest + 255 * dabs.cover[dab]};
    }
    dabs.count = 0;
}

/// The part of a row in which `start + slope * x` is from `low` to `high`.
Vec2 between(float start, float perSlope, float low, float high)
{
    const float first = (low - start) * perSlope;
    const float last = (high - start) * perSlope;
    return {min(first, last), max(first, last)};
}

void paintSprite(const Sheet& sheet, const Sprite& sprite, int glyph, bool glows, Dabs& dabs)
{
    const Vec2 centre = sheet.camera.toPixels(sprite.place);
    const float radius = max(sprite.radius * sheet.camera.scale, minRadius);
    const float pixel = 1 / radius;
    const Extent bare = glyphExtent(glyph, sprite.form);
    const Extent extent{bare.ahead + pixel / 2, bare.behind + pixel / 2, bare.aside + pixel / 2};
    const Vec2 heading = sprite.heading;
    const float middle = centre.y + heading.y * radius * (extent.ahead - extent.behind) / 2;
    const float height = radius * (abs(heading.y) * (extent.ahead + extent.behind) / 2 +
                                   abs(heading.x) * extent.aside);
    const Rows down = pixelsBetween(middle - height, middle + height, sheet.band);
    if (down.size() == 0) {
        return;
    }

    const float opacity =
        float(sprite.colour.alpha) / 255 * square(sprite.radius * sheet.camera.scale * pixel);
    const Light colour{float(sprite.colour.red) * opacity, float(sprite.colour.green) * opacity,
                       float(sprite.colour.blue) * opacity, opacity};
    const Shaping shaping = shapingOf(sprite, pixel);
    constexpr auto inks = inkers(std::make_integer_sequence<int, flashGlyph + 1>());
    // How the glyph's own x and y change from one pixel to the next.
    const Vec2 slope{heading.x * pixel, -heading.y * pixel};
    const auto inverse = [](float value) { return 1 / (abs(value) > 1e-12F ? value : 1e-12F); };
    const Vec2 perSlope{inverse(slope.x), inverse(slope.y)};
    for (size_t row = down.begin; row < down.end; ++row) {
        const float below = (float(int(row)) + 0.5F - centre.y) * pixel;
        const Vec2 start{heading.y * below, heading.x * below};
        const Vec2 along = between(start.x, perSlope.x, -extent.behind, extent.ahead);
        const Vec2 aside = between(start.y, perSlope.y, -extent.aside, extent.aside);
        const Rows across =
            pixelsBetween(centre.x + max(along.x, aside.x), centre.x + min(along.y, aside.y),
                          {0, size_t(sheet.camera.width)});
        const int first = int((row - sheet.band.begin) * sheet.stride);
        for (int column = int(across.begin); column < int(across.end); column += Dabs::lanes) {
            const int count = dabs.count;
            for (int lane = 0; lane < Dabs::lanes; ++lane) {
                const float right = float(column + lane) + 0.5F - centre.x;
                dabs.pixel[count + lane] = first + column + lane;
                dabs.x[count + lane] = start.x + slope.x * right;
                dabs.y[count + lane] = start.y + slope.y * right;
            }
            dabs.count += std::min(Dabs::lanes, int(across.end) - column);
            if (dabs.count >= Dabs::capacity) {
                inks[size_t(glyph)](dabs, shaping, colour, glows);
                blend(dabs, sheet.first);
            }
        }
    }
    inks[size_t(glyph)](dabs, shaping, colour, glows);
    blend(dabs, sheet.first);
}

} // namespace

void paintAll(const Sheet& sheet, std::span<const Sprite> sprites, Glyph glyph, bool glows)
{
    Dabs dabs;
    const float middle = float(sheet.band.begin + sheet.band.end) / 2;
    const float half = float(sheet.band.size()) / 2 + 1;
    for (const Sprite& sprite : sprites) {
        // Most lie in other bands.
        const Extent extent = glyphExtent(int(glyph), sprite.form);
        const float reach = max(sprite.radius * sheet.camera.scale, minRadius) *
                            (max(extent.ahead, extent.behind) + extent.aside);
        if (abs(sheet.camera.toPixels(sprite.place).y - middle) < half + reach) {
            paintSprite(sheet, sprite, int(glyph), glows, dabs);
        }
    }
}

} // namespace biotope::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE

namespace biotope {

float dotRadius()
{
    return N_SCALAR::minRadius;
}

float glyphArea(Glyph glyph)
{
    static const auto areas = [] {
        constexpr int side = 24;
        constexpr int poses = 64;
        std::array<float, size_t(Glyph::Flash) + 1> sums{};
        for (size_t each = 0; each < sums.size(); ++each) {
            for (int pose = 0; pose < poses; ++pose) {
                std::vector<Light> pixels(size_t(side) * side);
                const Sprite sprite{.place = Vec2{float(pose % 8), float(pose >> 3)} / 8,
                                    .heading = direction(float(pose)),
                                    .radius = dotRadius(),
                                    .colour = Colour::hex(0xffffff),
                                    .features = {.phase = std::uint8_t(4 * pose)}};
                N_SCALAR::paintAll({{{}, 1, side, side}, {0, side}, pixels.data(), side},
                                   {&sprite, 1}, Glyph(each), true);
                for (const Light& pixel : pixels) {
                    sums[each] += pixel[1] / (255 * poses * square(dotRadius()));
                }
            }
        }
        return sums;
    }();
    return areas[size_t(glyph)];
}

float reachOf(const Sprite& sprite, Glyph glyph, float scale)
{
    const N_SCALAR::Extent extent = N_SCALAR::glyphExtent(int(glyph), sprite.form);
    return std::max(sprite.radius * scale, dotRadius()) *
               length({std::max(extent.ahead, extent.behind), extent.aside}) +
           1;
}

void paintSprites(Simd simd, const Sheet& sheet, std::span<const Sprite> sprites, Glyph glyph,
                  bool glows)
{
    if (!sprites.empty()) {
        BIOTOPE_KERNEL(paintAll, simd)(sheet, sprites, glyph, glows);
    }
}

} // namespace biotope
#endif
