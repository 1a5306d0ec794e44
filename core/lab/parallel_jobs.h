#pragma once

#include "core/base/machine.h"

#include <functional>

namespace biotope {

/// Asked now and then, from the calling thread, how many jobs are done. With false it ends the work
/// early.
using Proceed = std::function<bool(size_t done)>;

/// Runs independent jobs side by side, each on a Machine of its own.
struct ParallelJobs {
    /// What the calling thread is to do with a job's result.
    using Delivery = std::function<void()>;
    /// It should return nothing once `stopping` is requested. A step that outlasts that is
    /// abandoned.
    using Job =
        std::function<Delivery(size_t index, Machine& machine, const Interruption& stopping)>;

    /// Deliveries are made in the order of the jobs, and only so many wait for their turn. If the
    /// work is ended early, those of the finished jobs are still made. Returns whether all were.
    static bool run(size_t count, int threads, const Job& job, const Proceed& proceed);
};

} // namespace biotope
