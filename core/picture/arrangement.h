#pragma once

#include "core/agents/agent_store.h"

#include <map>
#include <unordered_map>

namespace biotope {

class World;

/// Where linked agents are drawn so that their network can be read. It moves nobody.
struct Arrangement {
    static constexpr size_t maxAgents = 20'000;

    /// Goes on from `former`, which may be null. Empty for a world with more linked agents.
    static Arrangement of(const World& world, const Arrangement* former);

    /// Nothing for one that is drawn where it is.
    std::optional<Vec2> placeOf(const AgentKey& agent) const;

    std::map<Serial, std::unordered_map<Id, Vec2>> places;
    float linkLength = 1;
};

} // namespace biotope
