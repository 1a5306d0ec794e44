#pragma once

#include "core/agents/context.h"
#include "core/scenario/scenario.h"
#include "core/space/zones/solids.h"

namespace biotope {

/// The ground that a scenario's zones and obstacles make. It keeps what has not changed, so that
/// cycles can update it in every step.
class Terrain {
public:
    /// For a scenario with the values of the present. Returns whether the walls have changed.
    bool update(const Scenario& now);
    /// Gives a population its settings and its surroundings.
    void applyZones(AgentStore& agents, const Scenario& now) const;
    /// Lets the currents move the agents for one step.
    void carry(const ActContext& context) const;

    const Obstacles& obstacles() const { return m_obstacles; }
    /// Null without zones.
    const ZoneMap* map() const { return m_map.get(); }
    Vec2 currentAt(Vec2 place) const
    {
        return {ZonedParameter{0, m_currents[0].get()}(place),
                ZonedParameter{0, m_currents[1].get()}(place)};
    }
    bool hasCurrents() const { return m_currents[0] || m_currents[1]; }
    /// A bit for each zone that is solid now. Nobody is in one, even on an island that lies over
    /// it.
    std::uint64_t solidZones() const;
    /// Null if none of the zone is in the arena.
    std::shared_ptr<const Region> regionOf(size_t zone) const;

private:
    using Values = std::vector<std::optional<double>>;

    bool updateMap(const Scenario& now);
    void renew(std::shared_ptr<const ZonedValue>& zoned, float usual, const Values& values) const;
    void furnishGrounds(AgentStore& agents) const;

    Arena m_arena;
    std::vector<std::pair<Area, Placement>> m_drawn; ///< What the map was made of.
    std::shared_ptr<const ZoneMap> m_map;
    Solids::Verdicts m_verdicts;
    std::vector<Obstacle> m_shores;
    std::vector<Obstacle> m_walls; ///< The scenario's own.
    Obstacles m_obstacles;
    std::shared_ptr<const Enclosures> m_enclosures; ///< Null unless solid ground seals parts off.
    std::array<std::shared_ptr<const ZonedValue>, 2> m_currents;
    std::uint64_t m_revision = 1; ///< It rises when the map or the walls change.
};

} // namespace biotope
