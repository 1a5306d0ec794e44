#pragma once

#include "core/agents/agent_store.h"

#include <unordered_map>

namespace biotope {

/// Counts how often each agent has gone round a torus. A move is taken to be the short way.
class Unwrapping {
public:
    static inline const Strings columns{"x_unwrapped", "y_unwrapped"};

    /// After every step.
    void follow(const AgentStore& agents);
    /// For one that an earlier run has last seen there. Its next place is the nearest to that.
    void resume(Id agent, size_t axis, double place) { m_places[agent].at(axis) = place; }
    double placeOf(Id agent, size_t axis) const { return m_places.at(agent).at(axis); }

private:
    std::unordered_map<Id, std::array<double, 2>> m_places;
};

} // namespace biotope
