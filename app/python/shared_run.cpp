#include "app/python/shared_run.h"
#include "core/base/scope_exit.h"

namespace biotope::python {

SharedRun::SharedRun(int threads, const std::function<Run(Machine&)>& open)
    : m_machine(std::make_unique<Machine>(threads))
{
    runInterruptibly([&](const Interruption& interruption) {
        const ThreadPool::CancellationScope cancellation(m_machine->pool, &interruption);
        m_run = std::make_unique<Run>(open(*m_machine));
        m_run->leaveTheFuture();
        m_run->keepTimeline(Journal::fileBudget);
        m_run->keepBackups();
        m_run->observe();
    });
}

SharedRun::~SharedRun()
{
    m_run.reset();
    // A forked process has none of the workers, and would wait for them for ever.
    if (processId() != m_process) {
        [[maybe_unused]] const Machine* abandoned = m_machine.release();
    }
}

std::uint64_t SharedRun::step(std::uint64_t steps, const std::vector<Condition>& until)
{
    // Between slices, other signals are handled and other threads get their turn at the world.
    constexpr double sliceSeconds = 0.05;
    std::uint64_t taken = 0;
    const auto slice = [&](Run& run, const Interruption& interruption) {
        const std::uint64_t before = run.world().steps();
        const ScopeExit counting([&] { taken += run.world().steps() - before; });
        const std::vector<Watch> watches = watchesOf(until, run.world());
        const double end = Interruption::now() + sliceSeconds;
        while (taken + (run.world().steps() - before) < steps && !run.world().isStopped() &&
               !anyHolds(watches, run.world())) {
            if (run.world().steps() > before &&
                (interruption.requested() || Interruption::now() > end)) {
                return false;
            }
            run.world().checkStatistics();
            run.step();
            run.observe();
        }
        run.world().checkStatistics();
        return true;
    };
    while (!patientlyWith(slice)) {
    }
    return taken;
}

} // namespace biotope::python
