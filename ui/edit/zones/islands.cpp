#include "ui/edit/zones/islands.h"
#include "core/scenario/scenario.h"

namespace biotope {

bool inheritsSolid(const Scenario& scenario, size_t zone)
{
    const std::vector<Zone>& zones = scenario.habitat.zones;
    const auto beneath = std::span(zones).first(zone);
    if (zones[zone].valueOf(solidKey) || std::ranges::none_of(beneath, [](const Zone& lower) {
            return lower.valueOf(solidKey) == 1;
        })) {
        return false;
    }
    const std::vector<Vec2> spots =
        PlacedArea(zones[zone].placed(scenario.arena()), scenario.arena()).spots().first;
    std::vector<bool> solid(spots.size());
    for (const Zone& lower : beneath) {
        if (const auto verdict = lower.valueOf(solidKey)) {
            const PlacedArea area(lower.placed(scenario.arena()), scenario.arena());
            for (size_t spot = 0; spot < spots.size(); ++spot) {
                solid[spot] = area.holds(spots[spot]) ? *verdict != 0 : bool(solid[spot]);
            }
        }
    }
    return 2 * size_t(std::ranges::count(solid, true)) > spots.size();
}

void openIslands(Scenario& scenario, const Scenario& before)
{
    for (size_t zone = 0; zone < scenario.habitat.zones.size(); ++zone) {
        const auto former = before.habitat.findZone(scenario.habitat.zones[zone].name);
        if (inheritsSolid(scenario, zone) && !(former && inheritsSolid(before, *former))) {
            scenario.habitat.zones[zone].values[solidKey] = 0;
        }
    }
}

} // namespace biotope
