#include "core/picture/canvas.h"
#include "core/agents/agent_store.h"
#include "core/picture/zone_tints.h"
#include "core/space/trail_field.h"

namespace biotope {
namespace {

using std::abs, std::clamp, std::max, std::min, std::sqrt;

/// How much of a pixel is covered, at a distance in pixels outside an outline.
float coverage(float outside)
{
    return clamp(0.5F - outside, 0.F, 1.F);
}

} // namespace

void Canvas::begin(const Scene& scene, Rows band, bool withGround)
{
    m_camera = scene.camera;
    m_band = band;
    m_light.resize((band.size() + 2) * stride());
    if (!withGround) {
        std::ranges::fill(m_light, Light{});
        return;
    }
    for (size_t y = band.begin; y < band.end; ++y) {
        paintFloor(scene, y);
        paintSurround(scene.arena, y);
    }
}

void Canvas::paintFloor(const Scene& scene, size_t y)
{
    const auto opaque = [](Colour colour) {
        return Light{float(colour.red), float(colour.green), float(colour.blue), 255};
    };
    Light* pixels = row(y);
    if (scene.floor.pixels.empty()) {
        std::fill_n(pixels, m_camera.width, opaque(scene.ground));
        return;
    }
    const float down = (float(y) + 0.5F) / scene.floorCell;
    const Colour* above = &scene.floor.pixels[size_t(down) * size_t(scene.floor.width)];
    const auto nodeAt = [&](int column) {
        Light light{};
        add(light, opaque(above[column]), 1 - (down - float(int(down))));
        add(light, opaque(above[column + scene.floor.width]), down - float(int(down)));
        return light;
    };
    const int cell = int(scene.floorCell);
    Light next = nodeAt(0);
    for (int x = 0, column = 1; x < m_camera.width; ++column) {
        Light light = std::exchange(next, nodeAt(column));
        Light slope{};
        add(slope, next, 1 / scene.floorCell);
        add(slope, light, -1 / scene.floorCell);
        add(light, slope, 0.5F);
        for (const int end = min(x + cell, m_camera.width); x < end; ++x) {
            pixels[x] = light;
            add(light, slope, 1);
        }
    }
}

void Canvas::paintSurround(const Arena& arena, size_t y)
{
    Light* pixels = row(y);
    for (int x = 0; x < m_camera.width;) {
        const Vec2 offset = m_camera.toWorld({float(x) + 0.5F, float(y) + 0.5F}) - arena.centre();
        const float outside =
            m_camera.scale * (arena.shape == Shape::Circle ? length(offset) - arena.radius()
                                                           : max(abs(offset.x) - arena.width / 2,
                                                                 abs(offset.y) - arena.height / 2));
        // Nothing changes before the edge can have been reached.
        const int same = int(clamp(abs(outside) - 3, 1.F, float(m_camera.width - x)));
        if (outside >= -1) {
            Light light{};
            add(light, lightOf(mixed(surroundColour, edgeColour, coverage(outside - 1))),
                1 - coverage(outside));
            add(light, pixels[x], coverage(outside));
            light[3] = 255;
            std::fill_n(pixels + x, same, light);
        }
        x += same;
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

void Canvas::shadeRow(const Scene& scene, size_t y)
{
    if (scene.floor.pixels.empty()) {
        m_tones.assign(size_t(m_camera.width), 1);
        return;
    }
    const auto cell = size_t(scene.floorCell);
    const auto columns = size_t(scene.floor.width);
    const float down = (float(y) + 0.5F) / scene.floorCell;
    const Colour* above = &scene.floor.pixels[size_t(down) * columns];
    const auto nodeAt = [&, share = down - float(int(down))](size_t column) {
        return (float(above[column].alpha) * (1 - share) +
                float(above[column + columns].alpha) * share) /
               128;
    };
    m_tones.resize(columns * cell);
    for (size_t column = 0; column + 1 < columns; ++column) {
        const float first = nodeAt(column);
        const float slope = (nodeAt(column + 1) - first) / scene.floorCell;
        for (int x = 0; x < int(cell); ++x) {
            m_tones[column * cell + size_t(x)] = first + slope * float(x);
        }
    }
}

void Canvas::paintZones(const ZoneTints& tints, const Scene& scene)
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
        shadeRow(scene, y);
        const int firstCell = cells.rowOf(placeY) * cells.columns;
        Light* pixels = row(y);
        for (size_t x = across.begin; x < across.end; ++x) {
            const Vec2 place{(float(int(x)) + 0.5F - low.x) * pixel, placeY};
            const std::uint32_t patch = map.patchOf(firstCell + cells.columnOf(place.x));
            if (patch != ZoneMap::barePatch) {
                Light light = patch == ZoneMap::borderPatch ? tints.exactlyAt(place, pixel)
                                                            : tints.ofPatch(patch);
                const float shade = m_tones[x];
                light = {light[0] * shade, light[1] * shade, light[2] * shade, light[3]};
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

void Canvas::paintSprites(Simd simd, std::span<const Sprite> sprites, Glyph glyph, bool glows)
{
    biotope::paintSprites(simd, {m_camera, m_band, row(m_band.begin), stride()}, sprites, glyph,
                          glows);
}

void Canvas::addLight(const Image& light)
{
    const auto width = size_t(m_camera.width);
    for (size_t y = m_band.begin; y < m_band.end; ++y) {
        Light* pixels = row(y);
        for (size_t x = 0; x < width; ++x) {
            add(pixels[x], lightOf(light.pixels[y * width + x]), 1);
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
