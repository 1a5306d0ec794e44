#pragma once

#include "core/space/region.h"
#include "core/world/agent_store.h"

namespace biotope {

/// Divides the arena by which zones give a population its `count` and its `regrowth`. Each part is
/// stocked on its own. In a soft edge, lots are drawn for each cell.
class Grounds {
public:
    static constexpr int noZone = -1;

    /// The zones that give a ground its two numbers.
    struct Sources {
        int count = noZone;
        int regrowth = noZone;

        bool operator==(const Sources&) const = default;
    };
    struct Ground {
        Sources sources;
        double share = 0; ///< Of the arena. What obstacles cover is in no ground.
        Region region;
    };
    /// A bit for each zone that sets the number.
    struct Setters {
        std::uint64_t count = 0;
        std::uint64_t regrowth = 0;

        bool operator==(const Setters&) const = default;
    };

    Grounds(std::shared_ptr<const ZoneMap> map, const Obstacles& obstacles, Setters setters);
    Grounds(const Grounds&) = delete;
    Grounds& operator=(const Grounds&) = delete;
    ~Grounds() = default;

    const Setters& setters() const { return m_setters; }
    const std::vector<Ground>& all() const { return m_grounds; }
    /// all().size() for a place that is in none.
    size_t indexAt(Vec2 place) const;
    /// Adds those of the rows that are alive to the tally of their ground.
    void count(const AgentStore& agents, Rows rows, std::vector<size_t>& tallies) const;

private:
    static constexpr std::uint16_t undecided = UINT16_MAX;

    Sources sourcesAt(Vec2 place) const;
    size_t indexOf(Sources sources) const;
    void survey(int cell, const Obstacles& obstacles, double& total);

    std::shared_ptr<const ZoneMap> m_map;
    Setters m_setters;
    std::vector<Ground> m_grounds;
    std::vector<std::uint16_t> m_groundOfCell;
};

} // namespace biotope
