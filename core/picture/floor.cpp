#include "core/picture/floor.h"

namespace biotope {
namespace {

constexpr float pointsPerCell = 8;

/// Smooth, from -1 to 1, and with about one hill in each unit.
float hills(Vec2 place, std::uint32_t salt)
{
    const auto height = [salt](std::uint32_t column, std::uint32_t row) {
        std::uint32_t bits = (column * 0x9e3779b1U) ^ ((row + salt * 7919) * 0x85ebca6bU);
        bits = (bits ^ (bits >> 15)) * 0x2c1b3c6dU;
        return float(std::int32_t((bits ^ (bits >> 13)) * 0x297a2d39U)) * 0x1p-31F;
    };
    const auto split = [](float value) {
        const float bounded = std::clamp(value, -1e9F, 1e9F);
        const int whole = int(bounded) - int(bounded < 0);
        const float rest = bounded - float(whole);
        return std::pair{std::uint32_t(whole), rest * rest * (3 - 2 * rest)};
    };
    // Askew, so that no rows of hills line up with the picture.
    const auto [column, right] = split(0.8F * place.x + 0.6F * place.y);
    const auto [row, down] = split(0.8F * place.y - 0.6F * place.x);
    const auto across = [&, column = column, right = right](std::uint32_t at) {
        return height(column, at) + right * (height(column + 1, at) - height(column, at));
    };
    const float upper = across(row);
    return upper + down * (across(row + 1) - upper);
}

/// The mottling is fixed to the world. Zooming fades finer layers of it in, and coarser ones out.
class Relief {
public:
    Relief(float scale, float cell)
    {
        int exponent = 0;
        m_fade = 2 * std::frexp(scale / (5 * cell), &exponent) - 1;
        m_finest = std::ldexp(0.5F, exponent);
        m_layer = std::uint32_t(exponent);
    }

    float at(Vec2 place) const
    {
        float sum = 0;
        float frequency = m_finest;
        std::uint32_t layer = m_layer;
        for (const float weight :
             {0.25F * m_fade, 0.25F + 0.2F * m_fade, 0.45F + 0.15F * m_fade, 0.6F * (1 - m_fade)}) {
            sum += weight * hills(place * frequency, layer--);
            frequency /= 2;
        }
        return sum;
    }

private:
    float m_fade;
    float m_finest;
    std::uint32_t m_layer;
};

/// The bright net that ripples throw on the bed, from 0 to 1.
float caustic(Vec2 place, float time)
{
    const float ridge = 1 - std::abs(hills(place + Vec2{0.13F, 0.05F} * time, 1) +
                                     hills(place * 1.3F - Vec2{0.08F, 0.15F} * time, 2));
    return square(square(std::max(ridge, 0.F)));
}

} // namespace

void Floor::begin(const SceneRequest& request, float spread)
{
    m_camera = request.camera;
    m_cell = std::round(pointsPerCell * std::max(request.pixelRatio, 1.F));
    m_spread = std::max(spread / m_cell, 1.2F);
    m_columns = size_t(float(m_camera.width) / m_cell) + 2;
    m_rows = size_t(float(m_camera.height) / m_cell) + 2;
    m_light.assign(m_columns * m_rows, {});
    m_lit = false;
}

void Floor::light(std::span<const Sprite> sprites, float strength)
{
    for (const Sprite& sprite : sprites) {
        const Vec2 at = m_camera.toPixels(sprite.place) / m_cell;
        const Vec2 inside{std::clamp(at.x, 0.F, float(m_columns) - 1.01F),
                          std::clamp(at.y, 0.F, float(m_rows) - 1.01F)};
        const float radius = std::min(sprite.radius * m_camera.scale / m_cell, m_spread);
        // One that leaves the view fades before it is dropped.
        const float weight = strength * square(radius) * float(sprite.colour.alpha) / 255 *
                             std::max(1 - length(at - inside) / (1.4F * radius + 0.1F), 0.F);
        const Vec2 far{inside.x - float(int(inside.x)), inside.y - float(int(inside.y))};
        Light* corner = &m_light[size_t(int(inside.y)) * m_columns + size_t(int(inside.x))];
        const Light colour = lightOf(sprite.colour);
        add(corner[0], colour, weight * (1 - far.x) * (1 - far.y));
        add(corner[1], colour, weight * far.x * (1 - far.y));
        add(corner[m_columns], colour, weight * (1 - far.x) * far.y);
        add(corner[m_columns + 1], colour, weight * far.x * far.y);
        m_lit = true;
    }
}

// Each cell passes a share on to the next, in all four directions. Twice makes the halos round.
void Floor::blur()
{
    const float carried = m_spread / (m_spread + 1.4F);
    const auto carry = [carried](Light& to, const Light& from) {
        // The tiny term keeps the fading tails from becoming denormal, and so slow.
        Light light{1e-9F, 1e-9F, 1e-9F, 1e-9F};
        add(light, to, 1 - carried);
        add(light, from, carried);
        to = light;
    };
    const auto at = [this](size_t column, size_t row) -> Light& {
        return m_light[row * m_columns + column];
    };
    for (int round = 0; round < 2; ++round) {
        for (const bool back : {false, true}) {
            for (size_t step = 1; step < m_columns; ++step) {
                const size_t column = back ? m_columns - 1 - step : step;
                for (size_t row = 0; row < m_rows; ++row) {
                    carry(at(column, row), at(back ? column + 1 : column - 1, row));
                }
            }
            for (size_t step = 1; step < m_rows; ++step) {
                const size_t row = back ? m_rows - 1 - step : step;
                for (size_t column = 0; column < m_columns; ++column) {
                    carry(at(column, row), at(column, back ? row + 1 : row - 1));
                }
            }
        }
    }
}

void Floor::finish(Scene& scene, bool water, float time, ThreadPool& pool)
{
    if (m_lit) {
        blur();
    }
    scene.floorCell = m_cell;
    scene.floor.width = int(m_columns);
    scene.floor.height = int(m_rows);
    scene.floor.pixels.resize(m_light.size());
    const Relief relief(m_camera.scale, m_cell);
    const Light ground = lightOf(scene.ground);
    const Arena& arena = scene.arena;
    constexpr float rippleSize = 150;
    const float rippling =
        water ? std::clamp(rippleSize * m_camera.scale / (3 * m_cell) - 1, 0.F, 1.F) : 0;
    pool.forStrips(m_rows, 16, [&](Strip strip) {
        for (size_t index = strip.begin * m_columns; index < strip.end * m_columns; ++index) {
            const size_t row = index / m_columns;
            const Vec2 place =
                m_camera.toWorld(Vec2{float(index - row * m_columns), float(row)} * m_cell);
            const Vec2 off = place - arena.centre();
            const float outward =
                std::min(square(off.x / arena.width) + square(off.y / arena.height), 0.5F);
            const float height = relief.at(place);
            const float shade = 1.3F - 1.3F * outward;
            // Hollows are bluer, and rises greener.
            Light light{ground[0] * shade * (1 + 0.25F * height),
                        ground[1] * shade * (1 + 0.55F * height),
                        ground[2] * shade * (1.1F + 0.3F * height), 0};
            if (rippling > 0) {
                add(light, {8, 22, 26, 0}, rippling * shade * caustic(place / rippleSize, time));
            }
            const Light& glow = m_light[index];
            constexpr float brightest = 95;
            add(light, glow, brightest / (brightest + std::max({glow[0], glow[1], glow[2]})));
            scene.floor.pixels[index] = Colour::of(light[0] / 255, light[1] / 255, light[2] / 255)
                                            .withOpacity(0.45F * shade * (1 + 0.4F * height));
        }
    });
}

} // namespace biotope
