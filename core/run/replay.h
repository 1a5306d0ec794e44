#pragma once

#include "core/history/journal.h"
#include "core/run/run_state.h"

namespace biotope {

/// Told the share of a long jump that is done. It may throw Abandoned.
using JumpProgress = std::function<void(double share)>;

/// Makes earlier states of one branch again, on a world of its own, so that a jump that fails or is
/// cancelled changes nothing. It leaves keyframes on its way.
struct Replay {
    Journal& journal;
    Id branch;
    double budget;
    Machine& machine;
    const RunState*
        known; ///< A state of this branch to go on from, if that is nearer. May be null.
    const JumpProgress& progress;

    /// Repeats the steps of a snapshot's run up to the hash that vouches for a moment, unless that
    /// has been done. If they come out differently, the journal becomes foreign and an InputError
    /// says so.
    void prove(Moment moment) const;
    /// The moment must be reachable.
    RunState reach(Moment moment) const;

private:
    /// From the nearest state that is not after `from`.
    RunState walk(Moment from, Moment to) const;
    RunState repeat(Moment from, Moment to) const;
    [[noreturn]] void refuse() const;
};

/// "0, 600, 1200": the steps whose states a timeline holds.
std::string storedSteps(const Timeline& timeline);

} // namespace biotope
