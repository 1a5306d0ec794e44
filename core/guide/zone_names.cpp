#include "core/guide/zone_names.h"
#include "core/scenario/scenario.h"

namespace biotope {

namespace {

/// Near the top middle of what later zones leave to be seen of it.
std::optional<Vec2> placeOfName(const std::vector<PlacedArea>& areas, size_t zone)
{
    const auto [spots, spacing] = areas[zone].spots();
    const Vec2 low = areas[zone].low();
    const Vec2 high = areas[zone].high();
    const Vec2 wanted{(low.x + high.x) / 2, low.y + 0.08F * (high.y - low.y)};
    std::optional<Vec2> best;
    for (const Vec2 spot : spots) {
        if ((!best || length(spot - wanted) < length(*best - wanted)) &&
            std::none_of(areas.begin() + std::ptrdiff_t(zone) + 1, areas.end(),
                         [&](const PlacedArea& later) { return later.holds(spot); })) {
            best = spot;
        }
    }
    return best;
}

} // namespace

std::vector<std::optional<Vec2>> placesOfZoneNames(const Scenario& scenario)
{
    std::vector<PlacedArea> areas;
    areas.reserve(scenario.habitat.zones.size());
    for (const Zone& zone : scenario.habitat.zones) {
        areas.emplace_back(zone.placed(scenario.arena()), scenario.arena());
    }
    std::vector<std::optional<Vec2>> places(areas.size());
    for (size_t zone = 0; zone < areas.size(); ++zone) {
        places[zone] = placeOfName(areas, zone);
    }
    return places;
}

} // namespace biotope
