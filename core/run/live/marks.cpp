#include "core/run/live/marks.h"

namespace biotope {

Colour sightingColour(Sighting sighting, Palette palette)
{
    constexpr std::array colours{0x7d8794U, 0xc9d1dbU, 0x6ddc7fU, 0xffd24dU, 0xff5d5dU, 0x62b6ffU};
    return palette.nearest(Colour::hex(colours[size_t(sighting)]));
}

std::vector<SpriteLayer> marksOf(const Frame& frame, const FrameRequest& request,
                                 const Camera& camera)
{
    constexpr Colour white = Colour::hex(0xffffff);
    constexpr Colour gold = Colour::hex(0xffc857);
    const float point = request.scene.pixelRatio / camera.scale;
    SpriteLayer lines{Glyph::Wall};
    SpriteLayer discs{Glyph::Disc};
    SpriteLayer rings{Glyph::Ring};
    const auto circle = [&](Vec2 centre, float radius, Colour colour) {
        rings.sprites.push_back(
            {.place = centre, .radius = radius, .form = 2 * point / radius, .colour = colour});
    };
    const auto mark = [&](const Inspection& agent, float gap, Colour border) {
        const Sprite& body = agent.sprite;
        for (const Inspection::Ray& ray : agent.rays) {
            const Colour colour = sightingColour(ray.sighting, request.scene.palette);
            const bool hits = ray.sighting != Sighting::Nothing;
            const Vec2 end = body.place + ray.heading * ray.distance;
            const Vec2 start = body.place + ray.heading * std::min(body.radius, ray.distance);
            lines.sprites.push_back(
                lineSprite(start, end, 1.25F * point, colour.withOpacity(hits ? 0.75F : 0.25F)));
            if (hits) {
                discs.sprites.push_back({.place = end, .radius = 3 * point, .colour = colour});
            }
        }
        circle(body.place, std::max(body.radius, 3 * point) + gap * point, border);
    };

    if (frame.pinned && frame.obituary) {
        discs.sprites.push_back({.place = frame.pinned->sprite.place,
                                 .radius = 9 * point,
                                 .form = 1,
                                 .colour = gold.withOpacity(0.7F)});
    } else if (frame.pinned) {
        mark(*frame.pinned, 6, gold);
    }
    if (frame.hovered) {
        mark(*frame.hovered, 2.5F, white);
    }
    if (request.outline) {
        circle(request.outline->place, std::max(request.outline->radius, 3 * point),
               white.withOpacity(0.6F));
    }
    return {std::move(lines), std::move(discs), std::move(rings)};
}

} // namespace biotope
