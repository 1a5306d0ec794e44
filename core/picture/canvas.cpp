#include "core/picture/canvas.h"

#include "core/picture/zone_tints.h"
#include "core/space/trail_field.h"
#include "core/world/agent_store.h"

namespace biotope {
namespace {

using std::abs, std::clamp, std::max, std::min, std::sqrt;

#include "core/picture/glyph_shapes.glsl"

static_assert(discGlyph == int(Glyph::Disc) && creatureGlyph == int(Glyph::Creature) &&
              arrowGlyph == int(Glyph::Arrow) && fishGlyph == int(Glyph::Fish) &&
              antGlyph == int(Glyph::Ant) && wallGlyph == int(Glyph::Wall) &&
              ringGlyph == int(Glyph::Ring));

std::array<float, 4> lightOf(Colour colour)
{
    return {float(colour.red), float(colour.green), float(colour.blue), 0};
}

void add(std::array<float, 4>& to, const std::array<float, 4>& light, float weight)
{
    to = {to[0] + light[0] * weight, to[1] + light[1] * weight, to[2] + light[2] * weight,
          to[3] + light[3] * weight};
}

/// The pixels whose centres are from `low` to `high`, among those of `all`.
Rows pixelsBetween(float low, float high, Rows all)
{
    const auto within = [&](float pixel) {
        return size_t(clamp(pixel + 0.5F, float(all.begin), float(all.end)));
    };
    return {within(low), max(within(low), within(high))};
}

} // namespace

float Canvas::dotRadius()
{
    return minRadius;
}

float Canvas::glyphArea(Glyph glyph)
{
    constexpr int samples = 40;
    constexpr float spacing = 0.05F;
    const float pixel = 1 / minRadius;
    float sum = 0;
    for (int down = -samples; down <= samples; ++down) {
        for (int across = -samples; across <= samples; ++across) {
            const Vec2 at = Vec2{float(across), float(down)} * spacing;
            if (abs(at.x) <= glyphLength(int(glyph), 0) + pixel / 2 &&
                abs(at.y) <= glyphWidth(int(glyph)) + pixel / 2) {
                sum += coverage(glyphDistance(int(glyph), at.x, at.y, 0), pixel);
            }
        }
    }
    return sum * square(spacing);
}

float Canvas::reach(const Sprite& sprite, Glyph glyph, float scale)
{
    return max(sprite.radius * scale, minRadius) * glyphLength(int(glyph), sprite.form) + 1;
}

void Canvas::begin(const Camera& camera, Rows band)
{
    m_camera = camera;
    m_band = band;
    m_light.resize((band.size() + 2) * stride());
    std::ranges::fill(m_light, Light{});
}

void Canvas::paintGround(const Arena& arena, Colour ground)
{
    for (size_t y = m_band.begin; y < m_band.end; ++y) {
        Light* pixels = row(y);
        for (int x = 0; x < m_camera.width;) {
            const Vec2 offset =
                m_camera.toWorld({float(x) + 0.5F, float(y) + 0.5F}) - arena.centre();
            const float outside = m_camera.scale * (arena.shape == Shape::Circle
                                                        ? length(offset) - arena.radius()
                                                        : max(abs(offset.x) - arena.width / 2,
                                                              abs(offset.y) - arena.height / 2));
            Light light = lightOf(
                outside < -1 ? ground
                             : mixed(mixed(surroundColour, edgeColour, coverage(outside - 1, 1)),
                                     ground, coverage(outside, 1)));
            light[3] = 255;
            // Nothing changes before the edge can have been reached.
            const int same = int(clamp(abs(outside) - 3, 1.F, float(m_camera.width - x)));
            std::fill_n(pixels + x, same, light);
            x += same;
        }
    }
}

Rows Canvas::pixelsAcross(const Arena& arena, float y) const
{
    const float middle = (m_camera.toPixels({0, 0}).x + m_camera.toPixels({arena.width, 0}).x) / 2;
    const float half = m_camera.scale *
                       (arena.shape == Shape::Circle
                            ? sqrt(max(square(arena.radius()) - square(y - arena.height / 2), 0.F))
                            : arena.width / 2);
    return pixelsBetween(middle - half, middle + half, {0, size_t(m_camera.width)});
}

// Only the rows of cells that pixels fall on are coloured, so a large field costs little more.
void Canvas::paintField(const AgentStore& field, const Style& style)
{
    const Arena& arena = field.arena();
    const Cells& cells = field.lattice();
    const Vec2 low = m_camera.toPixels({0, 0});
    const Rows down = pixelsBetween(low.y, m_camera.toPixels({0, arena.height}).y, m_band);
    const float pixel = 1 / m_camera.scale;
    const auto columnAt = [&](size_t x) {
        return size_t(cells.columnOf((float(int(x)) + 0.5F - low.x) * pixel));
    };
    const Rows visible{columnAt(0), columnAt(size_t(m_camera.width)) + 1};
    m_cellColours.resize(visible.size());
    int coloured = -1;
    for (size_t y = down.begin; y < down.end; ++y) {
        const float placeY = (float(y) + 0.5F - low.y) * pixel;
        if (std::exchange(coloured, cells.rowOf(placeY)) != cells.rowOf(placeY)) {
            const size_t first = size_t(coloured) * size_t(cells.columns);
            field.kind().appearance.paintCells(
                field, style, {first + visible.begin, first + visible.end}, m_cellColours.data());
        }
        const Rows across = pixelsAcross(arena, placeY);
        Light* pixels = row(y);
        for (size_t x = across.begin; x < across.end; ++x) {
            const Colour colour = m_cellColours[columnAt(x) - visible.begin];
            const float opacity = float(colour.alpha) / 255;
            Light light{float(colour.red) * opacity, float(colour.green) * opacity,
                        float(colour.blue) * opacity, float(colour.alpha)};
            add(light, pixels[x], 1 - opacity);
            pixels[x] = light;
        }
    }
}

void Canvas::paintZones(const ZoneTints& tints)
{
    const ZoneMap& map = tints.map();
    const Arena& arena = map.arena();
    const Cells cells = map.cells();
    const Vec2 low = m_camera.toPixels({0, 0});
    const Vec2 high = m_camera.toPixels({arena.width, arena.height});
    const Rows down = pixelsBetween(low.y, high.y, m_band);
    const float pixel = 1 / m_camera.scale;
    for (size_t y = down.begin; y < down.end; ++y) {
        const float placeY = (float(y) + 0.5F - low.y) * pixel;
        const Rows across = pixelsAcross(arena, placeY);
        const int firstCell = cells.rowOf(placeY) * cells.columns;
        Light* pixels = row(y);
        for (size_t x = across.begin; x < across.end; ++x) {
            const Vec2 place{(float(int(x)) + 0.5F - low.x) * pixel, placeY};
            const std::uint32_t patch = map.patchOf(firstCell + cells.columnOf(place.x));
            if (patch != ZoneMap::barePatch) {
                Light light = patch == ZoneMap::borderPatch ? tints.exactlyAt(place, pixel)
                                                            : tints.ofPatch(patch);
                add(light, pixels[x], 1 - light[3] / 255);
                pixels[x] = light;
            }
        }
    }
}

void Canvas::paintTrail(const Arena& arena, const TrailField& trail, size_t channel, Colour colour,
                        float typical)
{
    const Cells& cells = trail.cells();
    const Vec2 low = m_camera.toPixels({0, 0});
    const Vec2 high = m_camera.toPixels({arena.width, arena.height});
    const Rows across = pixelsBetween(low.x, high.x, {0, size_t(m_camera.width)});
    const Rows down = pixelsBetween(low.y, high.y, m_band);
    // In cells, counted from the centre of the first.
    const auto cellX = [&](size_t x) {
        return clamp((float(x) + 0.5F - low.x) / m_camera.scale * cells.perX - 0.5F, 0.F,
                     float(cells.columns - 1));
    };
    std::vector<float> places(across.size());
    for (size_t x = across.begin; x < across.end; ++x) {
        places[x - across.begin] = cellX(x);
    }
    const auto firstColumn = size_t(cellX(across.begin));
    const size_t endColumn = min(size_t(cellX(across.end)) + 2, size_t(cells.columns));
    m_tones.assign(size_t(cells.columns) + 1, 0);
    const Light hue = lightOf(colour);
    const Light heat{255 - hue[0], 255 - hue[1], 255 - hue[2], 0};
    const float knee = max(typical * TrailField::unitsPerAmount, 1.F);

    for (size_t y = down.begin; y < down.end; ++y) {
        const float cellY = clamp((float(y) + 0.5F - low.y) / m_camera.scale * cells.perY - 0.5F,
                                  0.F, float(cells.rows - 1));
        const std::int32_t* above = trail.units(channel) + size_t(cellY) * cells.columns;
        const std::int32_t* below = int(cellY) + 1 < cells.rows ? above + cells.columns : above;
        const float share = cellY - float(int(cellY));
        float* tones = m_tones.data();
        for (size_t column = firstColumn; column < endColumn; ++column) {
            const float units = float(above[column]) + share * float(below[column] - above[column]);
            tones[column] = units / (units + knee);
        }
        Light* pixel = row(y) + across.begin;
        for (const float place : places) {
            const int column = int(place);
            const float tone =
                tones[column] + (place - float(column)) * (tones[column + 1] - tones[column]);
            // The strongest trails burn towards white.
            Light light = *pixel;
            add(light, hue, tone);
            add(light, heat, square(square(square(tone))));
            *pixel++ = light;
        }
    }
}

// Spreading each dot over four pixels keeps moving agents from beating against the raster.
void Canvas::paintDots(std::span<const Dot> dots)
{
    const float top = float(m_band.begin) - 0.5F;
    const float height = float(m_band.size()) + 1;
    const size_t step = stride();
    Light* light = m_light.data();
    for (const Dot& dot : dots) {
        const float y = dot.place.y - top;
        if (y < 0 || y >= height) {
            continue;
        }
        const float x = dot.place.x + 0.5F;
        const float right = x - float(int(x));
        const float lower = (y - float(int(y))) * dot.weight;
        const float upper = dot.weight - lower;
        const Light colour = lightOf(dot.colour);
        Light* pixel = light + size_t(int(y)) * step + int(x);
        add(pixel[0], colour, upper * (1 - right));
        add(pixel[1], colour, upper * right);
        add(pixel[step], colour, lower * (1 - right));
        add(pixel[step + 1], colour, lower * right);
    }
}

template <Glyph glyph>
void Canvas::paintSprite(const Sprite& sprite, bool glows)
{
    const Vec2 centre = m_camera.toPixels(sprite.place);
    const float radius = max(sprite.radius * m_camera.scale, minRadius);
    const float pixel = 1 / radius;
    const float halfLength = glyphLength(int(glyph), sprite.form) + pixel / 2;
    const float halfWidth = glyphWidth(int(glyph)) + pixel / 2;
    const Vec2 box = Vec2{abs(sprite.heading.x) * halfLength + abs(sprite.heading.y) * halfWidth,
                          abs(sprite.heading.y) * halfLength + abs(sprite.heading.x) * halfWidth} *
                     radius;
    const Rows down = pixelsBetween(centre.y - box.y, centre.y + box.y, m_band);
    const Rows across =
        pixelsBetween(centre.x - box.x, centre.x + box.x, {0, size_t(m_camera.width)});
    const float opacity =
        float(sprite.colour.alpha) / 255 * square(sprite.radius * m_camera.scale * pixel);
    const Light colour = lightOf(sprite.colour);
    for (size_t y = down.begin; y < down.end; ++y) {
        Light* pixels = row(y);
        for (size_t x = across.begin; x < across.end; ++x) {
            const Vec2 offset = (Vec2{float(int(x)) + 0.5F, float(int(y)) + 0.5F} - centre) * pixel;
            const Vec2 at{dot(offset, sprite.heading), cross(sprite.heading, offset)};
            const bool inside = abs(at.x) <= halfLength && abs(at.y) <= halfWidth;
            const float alpha =
                inside
                    ? opacity * coverage(glyphDistance(int(glyph), at.x, at.y, sprite.form), pixel)
                    : 0;
            const float shine = glyphShine(int(glyph), at.x, at.y, sprite.form, pixel);
            const float white = 255 * max(shine, 0.F);
            Light light{};
            add(light, pixels[x], glows ? 1 : 1 - alpha);
            add(light, colour, alpha * (1 - abs(shine)));
            add(light, {white, white, white, glows ? 0.F : 255.F}, alpha);
            pixels[x] = light;
        }
    }
}

void Canvas::paintSprites(std::span<const Sprite> sprites, Glyph glyph, bool glows)
{
    constexpr std::array painters{
        &Canvas::paintSprite<Glyph::Disc>,  &Canvas::paintSprite<Glyph::Creature>,
        &Canvas::paintSprite<Glyph::Arrow>, &Canvas::paintSprite<Glyph::Fish>,
        &Canvas::paintSprite<Glyph::Ant>,   &Canvas::paintSprite<Glyph::Wall>,
        &Canvas::paintSprite<Glyph::Ring>};
    for (const Sprite& sprite : sprites) {
        const float y = m_camera.toPixels(sprite.place).y;
        const float margin = reach(sprite, glyph, m_camera.scale);
        if (y + margin > float(m_band.begin) && y - margin < float(m_band.end)) {
            (this->*painters[size_t(glyph)])(sprite, glows);
        }
    }
}

void Canvas::finish(Image& image) const
{
    const auto width = size_t(m_camera.width);
    const auto level = [](float light) { return std::uint8_t(int(min(light, 255.F) + 0.5F)); };
    for (size_t y = 0; y < m_band.size(); ++y) {
        const Light* from = &m_light[(y + 1) * stride() + 1];
        Colour* to = &image.pixels[(m_band.begin + y) * width];
        for (size_t x = 0; x < width; ++x) {
            to[x] = {level(from[x][0]), level(from[x][1]), level(from[x][2]), level(from[x][3])};
        }
    }
}

} // namespace biotope
