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

    if (const Trace* trace = request.traceMarks.trace.get()) {
        constexpr Colour cyan = Colour::hex(0x5fd4ff);
        for (const Trace::Search& search : trace->searches) {
            if (!trace->isChosen(search.turn, request.traceMarks.turns)) {
                continue;
            }
            circle(search.centre, std::max(search.radius, point), cyan.withOpacity(0.8F));
            for (const Vec2 offset : search.found) {
                lines.sprites.push_back(lineSprite(search.centre, search.centre + offset, point,
                                                   cyan.withOpacity(0.4F)));
                circle(search.centre + offset, 6 * point, cyan);
            }
        }
        const Trace::Entry entry = request.traceMarks.pointedAt
                                       ? trace->entries[*request.traceMarks.pointedAt]
                                       : Trace::Entry();
        if (entry.place) {
            circle(*entry.place, 12 * point, white);
        }
        if (const float size = length(entry.arrow.value_or(Vec2()));
            size > 0 && std::isfinite(size)) {
            // A direction, or a step's move, would be too short to see.
            const Vec2 along = *entry.arrow / size;
            const Vec2 tip = trace->place + along * std::clamp(size, 36 * point, 4000 * point);
            const Vec2 across{-along.y, along.x};
            for (const Vec2 from : {trace->place, tip - (along * 2 + across) * 5 * point,
                                    tip - (along * 2 - across) * 5 * point}) {
                lines.sprites.push_back(lineSprite(from, tip, 2.5F * point, white));
            }
        }
    }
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
