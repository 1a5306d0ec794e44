#pragma once

#include "core/history/timeline.h"
#include "core/run/backup.h"

namespace biotope {

/// A world at one moment of a timeline, with its families.
struct RunState {
    RunState(const WorldState& state, Ancestry families, Moment at, Machine& machine)
        : world(std::make_unique<World>(state, machine)), ancestry(std::move(families)), moment(at)
    {
    }

    /// Takes in what has happened, and from now on keeps the events for that.
    void observe();
    /// For both, the timeline is the one that led here, or null.
    void step(const Timeline* timeline);
    CommandResult execute(const Command& command, const Timeline* timeline);
    /// Takes a timeline's next command or step.
    void advance(const Timeline& timeline);

    std::unique_ptr<World> world;
    Ancestry ancestry;
    Moment moment;
    std::optional<Backup> backup;
};

} // namespace biotope
