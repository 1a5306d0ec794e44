#pragma once

#include "core/space/zones/zone_map.h"

namespace biotope {

/// The ground that zones make solid. Of the zones at a place that say either, the latest decides.
class Solids {
public:
    /// For each zone: solid, open, or nothing.
    using Verdicts = std::vector<std::optional<bool>>;

    Solids(std::shared_ptr<const ZoneMap> map, Verdicts verdicts)
        : m_map(std::move(map)), m_verdicts(std::move(verdicts))
    {
    }

    bool covers(Vec2 place) const { return covers(place, m_verdicts.size(), false); }
    /// Thin walls between the solid and the open ground, which stop moves and rays.
    std::vector<Obstacle> shores() const;

private:
    /// With one zone taken to hold the place or not, whether it does or not.
    bool covers(Vec2 place, size_t assumed, bool holds) const;
    bool isShore(size_t zone, Vec2 place, Vec2 inward) const;
    void addShores(size_t zone, const Obstacle& side, std::vector<Obstacle>& walls) const;

    std::shared_ptr<const ZoneMap> m_map;
    Verdicts m_verdicts;
};

} // namespace biotope
