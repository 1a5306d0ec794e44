#pragma once

#include "core/base/simd.h"
#include "core/base/thread_pool.h"
#include "core/platform/system.h"

namespace biotope {

/// What a world runs on. It changes how fast a run is, and never its result.
struct Machine {
    explicit Machine(int threads = ThreadPool::availableCores(), Simd target = bestSimd())
        : pool(threads), simd(target)
    {
    }

    ThreadPool pool;
    Simd simd;
    bool compilesRules = true; ///< To machine code, where the processor allows.
    /// The population that a step is busy with, by its index, for another thread to tell.
    std::atomic<size_t> busyWith = 0;
};

} // namespace biotope
