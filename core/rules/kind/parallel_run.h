// The ways to run a program on many agents or cells.

#pragma once

#include "core/rules/vm/effects.h"
#include "core/rules/vm/subjects.h"

namespace biotope::rules {

/// What a run has come to. Of several stops it has the first, on any number of threads.
struct RunOutcome {
    Effects effects;
    std::array<double, 3> sums{}; ///< Of a Statistic's parts.
    std::optional<Stop> stop;

    void operator+=(const RunOutcome& later);
};

/// Shares the work among the threads.
RunOutcome runOn(const Binding& binding, const Subjects& subjects);

/// Runs a Look on this thread. `take` gets each batch, with NaN for those that have stopped.
/// Returns the first stop.
std::optional<Stop> look(const Binding& binding, Rows rows,
                         const std::function<void(Rows, const Results&)>& take);

} // namespace biotope::rules
