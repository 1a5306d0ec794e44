#pragma once

#include "core/base/thread_pool.h"
#include "core/space/region.h"
#include "core/space/zones/enclosures.h"
#include "core/space/zones/zone_map.h"

namespace biotope {

class AgentStore;

/// Divides the open ground into parts that are alike in a population's `count` and `regrowth`, and
/// that nothing solid separates. Each part is stocked on its own. In a soft edge, lots are drawn
/// for each cell.
class SpawnRegions {
public:
    static constexpr int noZone = -1;

    /// The zones that give a ground its two numbers.
    struct Sources {
        int count = noZone;
        int regrowth = noZone;
        int enclosure = 0;

        bool operator==(const Sources&) const = default;
    };
    struct SpawnRegion {
        Sources sources;
        double share = 0; ///< Of the open ground. What obstacles cover is in no ground.
        Region region;
    };
    /// For each zone that sets a number, the first zone with its value, or noZone for the usual
    /// one.
    using Origins = std::vector<std::optional<int>>;
    struct Division {
        Origins count;
        Origins regrowth;
        std::shared_ptr<const Enclosures> enclosures; ///< Null if they do not matter.

        bool operator==(const Division&) const = default;
    };

    SpawnRegions(std::shared_ptr<const ZoneMap> map, const Obstacles& obstacles, Division division);
    SpawnRegions(const SpawnRegions&) = delete;
    SpawnRegions& operator=(const SpawnRegions&) = delete;
    ~SpawnRegions() = default;

    /// Whether it is all one ground with the usual numbers.
    bool isUniform() const;
    const std::vector<SpawnRegion>& all() const { return m_regions; }
    /// all().size() for a place that is in none.
    size_t indexAt(Vec2 place) const;
    /// Adds those of the rows that are alive to the tally of their ground.
    void count(const AgentStore& agents, Rows rows, std::vector<size_t>& tallies) const;

private:
    static constexpr std::uint16_t undecided = UINT16_MAX;

    int originAt(const Origins& origins, Vec2 place) const;
    Sources sourcesAt(Vec2 place) const;
    size_t indexOf(Sources sources) const;
    void survey(int cell, const Obstacles& obstacles, double& total);

    std::shared_ptr<const ZoneMap> m_map;
    Division m_division;
    std::vector<SpawnRegion> m_regions;
    std::vector<std::uint16_t> m_groundOfCell;
};

} // namespace biotope
