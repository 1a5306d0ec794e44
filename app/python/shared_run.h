#pragma once

#include "app/python/interpreter.h"
#include "core/measure/condition.h"
#include "core/run/run.h"

#include <mutex>

namespace biotope::python {

/// A run that any Python thread may call. They take turns, and wait without the interpreter's lock.
class SharedRun {
public:
    SharedRun(int threads, const std::function<Run(Machine&)>& open);
    ~SharedRun();
    SharedRun(const SharedRun&) = delete;
    SharedRun& operator=(const SharedRun&) = delete;

    /// What `use` returns must not point into the run.
    template <typename Use>
    auto with(const Use& use)
    {
        return unlocked([&] {
            const std::lock_guard lock(m_mutex);
            return use(*m_run);
        });
    }

    /// For what may take long, and can be abandoned without harm.
    template <typename Use>
    auto patientlyWith(const Use& use)
    {
        return interruptibly([&](const Interruption& interruption) {
            const std::lock_guard lock(m_mutex);
            const ThreadPool::CancellationScope cancellation(m_machine->pool, &interruption);
            return use(*m_run, interruption);
        });
    }

    /// Stops early when a condition holds, and returns the steps that were taken.
    std::uint64_t step(std::uint64_t steps, const std::vector<Condition>& until);

private:
    std::mutex m_mutex;
    std::unique_ptr<Machine> m_machine;
    std::unique_ptr<Run> m_run;
    int m_process = processId();
};

} // namespace biotope::python
