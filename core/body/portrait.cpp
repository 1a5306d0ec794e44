#include "core/body/portrait.h"

namespace biotope {

namespace {

constexpr Colour white = Colour::hex(0xffffff);
constexpr Colour black = Colour::hex(0x05070a);

/// A segment as a curve that flows on from its parent, and tapers towards the end of its line.
struct Flesh {
    Vec2 start;
    Vec2 end;
    Vec2 leaving; ///< The curve's direction at each end.
    Vec2 arriving;
    float length = 0;
    float beyond = 0; ///< The longest line of segments that hangs from it.
    float stoutness = 1;
    size_t heir = 0; ///< The child that carries its line on, or 0.

    Vec2 at(float share) const
    {
        const float rest = 1 - share;
        return start * (rest * rest * (1 + 2 * share)) + end * (share * share * (1 + 2 * rest)) +
               (leaving * rest - arriving * share) * (length * share * rest);
    }
    float radiusAt(float share) const
    {
        return 0.5F + stoutness * 0.5F * std::sqrt(std::min(beyond + (1 - share) * length, 80.F));
    }
};

std::vector<Flesh> fleshOf(const Body& body, const Pose& pose)
{
    const auto segments = body.segments();
    std::vector<Flesh> all(segments.size());
    for (size_t index = 0; index < all.size(); ++index) {
        const Body::Segment& segment = segments[index];
        const Vec2 start = index > 0 ? all[segment.parent].end : Vec2{};
        const Vec2 along = pose.along(index);
        all[index] = {start, start + along * segment.length, along, along, segment.length,
                      0,     segment.inPair ? 0.62F : 1};
    }
    for (size_t index = all.size(); index-- > 1;) {
        Flesh& parent = all[segments[index].parent];
        // A pair leaves the midline, so neither of its two carries that on.
        const bool carriesOn = segments[index].inPair == segments[segments[index].parent].inPair;
        if (const float line = (all[index].beyond + all[index].length) * (carriesOn ? 1 : 0.3F);
            line > parent.beyond) {
            parent.beyond = line;
            parent.heir = carriesOn ? index : 0;
        }
    }
    for (Flesh& flesh : all) {
        if (flesh.heir != 0) {
            flesh.arriving = all[flesh.heir].leaving =
                unit(flesh.arriving + all[flesh.heir].leaving, flesh.arriving);
        }
    }
    return all;
}

void addFin(const Flesh& flesh, Colour colour, float pixel, std::vector<Splat>& splats)
{
    const int rays = pixel > 1.2F ? 1 : (pixel > 0.4F ? 2 : 4);
    const Vec2 root = flesh.at(0.25F);
    for (int ray = -rays; ray <= rays; ++ray) {
        const float aside = float(ray) / float(rays);
        const Vec2 reach =
            rotated(flesh.end - root, direction(0.36F * aside)) * (1.2F - 0.15F * aside * aside);
        splats.push_back({root + reach * 0.25F, root + reach,
                          0.24F * flesh.length / float(rays + 1) + 0.3F, colour});
    }
}

} // namespace

void portray(const Body& body, const Pose& pose, Colour colour, float pixel,
             std::vector<Splat>& splats)
{
    const std::vector<Flesh> all = fleshOf(body, pose);
    const auto shade = [&](Colour towards, float share, float opacity = 1) {
        return mixed(colour, towards, share).withOpacity(opacity * float(colour.alpha) / 255);
    };
    for (const Flesh& flesh : std::span(all).subspan(1)) {
        if (flesh.beyond == 0) {
            addFin(flesh, shade(white, 0.25F, 0.3F), pixel, splats);
        }
    }
    // A dark flank, and a lighter back on top of it.
    const std::pair<float, Colour> coats[]{
        {1, shade(black, 0.35F)}, {0.72F, shade(white, 0)}, {0.3F, shade(white, 0.35F)}};
    for (const auto& [width, paint] :
         std::span(coats).subspan(pixel > 1 ? 1 : 0, pixel > 1 ? 1 : 3)) {
        for (const Flesh& flesh : all) {
            const int pieces = int(std::clamp(flesh.length / (3.5F * pixel), 2.F, 14.F));
            for (int piece = 0; piece < pieces; ++piece) {
                const float from = float(piece) / float(pieces);
                const float to = float(piece + 1) / float(pieces);
                splats.push_back({flesh.at(from), flesh.at(to),
                                  (pixel > 1 ? 1 : width) * flesh.radiusAt((from + to) / 2),
                                  paint});
            }
        }
    }
    const float head = all.front().radiusAt(0);
    for (const float side : {-1.F, 1.F}) {
        const Vec2 eye{-0.1F * head, 0.68F * head * side};
        const Vec2 pupil = eye + Vec2{0.14F, 0.08F * side} * head;
        splats.push_back({eye, eye, 0.46F * head, shade(white, 0.95F)});
        splats.push_back({pupil, pupil, 0.25F * head, shade(black, 1)});
    }
}

} // namespace biotope
