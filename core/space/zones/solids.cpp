#include "core/space/zones/solids.h"
#include "core/base/parameter.h"
#include "core/space/zones/outline.h"

namespace biotope {

bool Solids::covers(Vec2 place, size_t assumed, bool holds) const
{
    for (size_t zone = m_verdicts.size(); zone-- > 0;) {
        if (const auto verdict = m_verdicts[zone];
            verdict && (zone == assumed ? holds : m_map->areas()[zone].holds(place))) {
            return *verdict;
        }
    }
    return false;
}

// An outline is only near the true border, so the zone's own part is taken from which side is
// which. That keeps the shores of a wall that is one pixel thick.
bool Solids::isShore(size_t zone, Vec2 place, Vec2 inward) const
{
    const Arena& arena = m_map->arena();
    const Arena bounds{arena.width, arena.height, arena.wraps() ? Shape::Torus : Shape::Box};
    const PlacedArea& area = m_map->areas()[zone];
    const Vec2 inner = place + inward;
    const Vec2 outer = place - inward;
    if (!arena.wraps() && !(bounds.contains(inner) && bounds.contains(outer))) {
        return false;
    }
    // Round a torus an area may meet itself.
    const bool pastItsEnd = outer.x < area.low().x || outer.y < area.low().y ||
                            outer.x > area.high().x || outer.y > area.high().y;
    return covers(bounds.confined(inner), zone, true) !=
           covers(bounds.confined(outer), zone, pastItsEnd && area.holds(bounds.confined(outer)));
}

void Solids::addShores(size_t zone, const Obstacle& side, std::vector<Obstacle>& walls) const
{
    const Vec2 along = side.to - side.from;
    const Vec2 inward = rotated(unit(along), {0, 1}) * side.radius;
    const auto placeAt = [&](float share) { return side.from + along * share; };
    const auto shoreAt = [&](float share) { return isShore(zone, placeAt(share), inward); };
    const int pieces = int(std::clamp(length(along) / (2 * side.radius), 1.F, 4096.F));

    bool onShore = shoreAt(0.5F / float(pieces));
    float began = 0;
    for (int piece = 1; piece < pieces; ++piece) {
        Range change{(piece - 0.5) / pieces, (piece + 0.5) / pieces};
        if (shoreAt(float(change.high)) == onShore) {
            continue;
        }
        for (int halving = 0; halving < 10; ++halving) {
            const double middle = (change.low + change.high) / 2;
            (shoreAt(float(middle)) == onShore ? change.low : change.high) = middle;
        }
        if (std::exchange(onShore, !onShore)) {
            walls.push_back({placeAt(began), placeAt(float(change.high)), side.radius});
        }
        began = float(change.low);
    }
    if (onShore) {
        walls.push_back({placeAt(began), side.to, side.radius});
    }
}

std::vector<Obstacle> Solids::shores() const
{
    std::vector<Obstacle> walls;
    // An open zone matters only over a solid one.
    const auto first =
        size_t(std::ranges::find(m_verdicts, std::optional(true)) - m_verdicts.begin());
    for (size_t zone = first; zone < m_verdicts.size(); ++zone) {
        if (!m_verdicts[zone]) {
            continue;
        }
        const Outline outline = Outline::of(m_map->areas()[zone], m_map->arena());
        for (const std::vector<Vec2>& loop : outline.loops) {
            for (size_t corner = 0; corner < loop.size(); ++corner) {
                if (const Vec2 next = loop[(corner + 1) % loop.size()]; next != loop[corner]) {
                    addShores(zone, {loop[corner], next, outline.tolerance}, walls);
                }
            }
        }
    }
    return walls;
}

} // namespace biotope
