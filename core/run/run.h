#pragma once

#include "core/io/source.h"

namespace biotope {

/// A world with all that a snapshot keeps beside it: how it started, and its history.
class Run {
public:
    Run(const Source& source, Machine& machine);
    /// From a start, as though it had never run.
    Run(const WorldState& start, Machine& machine);

    const World& world() const { return m_world; }
    const WorldState& start() const { return m_start; }
    const History& history() const { return m_history; }
    const Viewpoint& viewpoint() const { return m_viewpoint; }

    void step() { m_world.step(); }
    /// Adds to the history if a sample is due, and says whether it did.
    bool record() { return m_history.record(m_world); }
    void apply(const Command& command);
    /// Makes the world as it is now the start: for agents that were placed before the first step.
    void startHere() { m_start = m_world.store(); }

    Snapshot snapshot() const { return {m_world.store(), m_start, m_history, m_viewpoint}; }

private:
    Run(Snapshot snapshot, const QString& name, Machine& machine);

    World m_world;
    WorldState m_start;
    History m_history;
    Viewpoint m_viewpoint;
};

/// A source's settings, with its assignments made, without starting its world.
Scenario settingsOf(const Source& source);

void save(const Snapshot& snapshot, const QString& path, ThreadPool& pool);

} // namespace biotope
