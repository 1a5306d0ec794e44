#pragma once

#include "core/agents/context.h"

// How many agents a population is given, ground by ground.

namespace biotope {

class Behaviour;

/// Has the rules make the first agents: where the population starts, and for each ground its share.
void populate(const ActContext& context, Behaviour& behaviour);
/// Replaces the lost, if the kind regrows.
void regrow(const ActContext& context);

/// How many agents a population is due in each of its grounds, at one moment.
class Quota {
public:
    explicit Quota(const AgentStore& agents);

    /// Removes the newest agents from the grounds whose count has changed since, if they have too
    /// many. With `fills`, those that have too few get more.
    void restock(const ActContext& context, bool fills) const;

private:
    /// Whether any place in a region, or anywhere if that is null, had another count than this.
    bool differsIn(const Region* region, double count) const;

    double m_usual = 0;
    std::vector<std::optional<double>> m_ofZones;
    std::shared_ptr<const SpawnRegions> m_spawnRegions;
};

/// Spawns agents in a region, or anywhere if that is null.
void introduce(const ActContext& context, const Region* region, size_t count);
/// Removes agents by lot from a region or from anywhere: as many as `amount` says of those there.
void removeByLot(const ActContext& context, const Region* region,
                 const std::function<size_t(size_t)>& amount);

} // namespace biotope
