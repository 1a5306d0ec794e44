#pragma once

#include "core/base/simd.h"
#include "core/base/thread_pool.h"

namespace biotope {

/// What a world runs on. It changes how fast a run is, and never its result.
struct Machine {
    explicit Machine(int threads = ThreadPool::availableCores(), Simd target = bestSimd())
        : pool(threads), simd(target)
    {
    }

    ThreadPool pool;
    Simd simd;
    /// The population that a step is busy with, by its index, for another thread to tell.
    std::atomic<size_t> busyWith = 0;
};

/// The bytes that this process can expect to use: the least of the physical memory and the limits
/// of the process and its control groups.
double memoryLimit();

} // namespace biotope
