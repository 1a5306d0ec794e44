// What going back costs in a long run.

#include "core/run/run.h"
#include "tests/bench/contender.h"
#include "tests/bench/worlds.h"

#include <benchmark/benchmark.h>

namespace biotope {
namespace {

/// Jumps anywhere in an hour of `evolution`, each over the time of the 100 steps that follow it.
void jumpInAnHour(benchmark::State& state)
{
    constexpr std::uint64_t hour = 216000;
    Machine machine(2);
    Run run(WorldSource{"evolution"}, machine);
    run.keepTimeline(Journal::usualBudget);
    while (run.world().steps() < hour) {
        run.step();
        run.observe();
    }
    Random random(1, 0, 0, "jump");
    std::vector<double> steps;
    for ([[maybe_unused]] const auto round : state) {
        const double jump = secondsFor([&] { run.seek(random.below(hour - 100)); });
        steps.push_back(100 * jump / secondsFor([&] {
                            for (int step = 0; step < 100; ++step) {
                                run.step();
                            }
                        }));
    }
    state.counters.insert(
        {{"median", median(steps)},
         {"worst", std::ranges::max(steps)},
         {"memory_mib", run.journal().bytes() / 0x1p20},
         {"file_mib", double(encodeSnapshot(run.snapshot(), machine.pool).size()) / 0x1p20}});
}

BENCHMARK(jumpInAnHour)->Iterations(60);

} // namespace
} // namespace biotope
