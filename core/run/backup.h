#pragma once

#include "core/history/timeline.h"
#include "core/world/world.h"

namespace biotope {

/// Makes a world's changes all or nothing. It keeps a recent state, which is to the timeline one
/// more keyframe: a world that a failed step has left half updated is made again from there.
class Backup {
public:
    /// If the step or the command throws, the world is as it was before it. The timeline may be
    /// null.
    void protect(World& world, Moment moment, const Timeline* timeline,
                 const std::function<void()>& change);

private:
    bool isStale(Moment moment, const Timeline* timeline) const;

    std::optional<WorldState> m_state;
    Moment m_moment;
    double m_copySeconds = 0;
    double m_secondsSince = 0; ///< Of the steps that would have to be repeated.
    double m_stepSeconds = 0;
};

} // namespace biotope
