#pragma once

#include "core/run/requests.h"
#include "core/world/condition.h"

namespace biotope {

class World;

/// Decides when a world is to pause itself, as a Tempo asks.
class PauseWatch {
public:
    /// After a change to the tempo, or to the statistics that the world has.
    void resolve(const Tempo& tempo, const World& world);
    /// A condition that holds now pauses the world only when it has become true anew.
    void rearm(const World& world) { m_held = holds(world); }
    /// After a step. Empty if the world may go on.
    QString reasonToPause(const Tempo& tempo, const World& world, bool extinction);

private:
    bool holds(const World& world) const;

    std::optional<Condition> m_condition;
    size_t m_statistic = 0;
    bool m_held = false;
};

} // namespace biotope
