// usage: biotope-long-run SOURCE STEPS
// Runs a world as the window does, with its history, lineages and timeline, and prints ten times
// what it costs.

#include "core/measure/statistics.h"
#include "core/run/run.h"

#include <cstdio>
#include <ctime>
#include <malloc.h>

int main(int argc, char** argv)
{
    using namespace biotope;
    const auto steps = argc == 3 ? parseNumber<std::uint64_t>(std::string(argv[2])) : std::nullopt;
    if (!steps || *steps < 10) {
        std::fputs("usage: biotope-long-run SOURCE STEPS\n", stderr);
        return 2;
    }
    Machine machine(1);
    Run run(WorldSource{argv[1]}, machine);
    run.keepTimeline(Journal::usualBudget);
    std::puts("step,ms_a_step,agents,heap_mib,timeline_mib,lives,groups,connections_mean");
    for (int part = 0; part < 10; ++part) {
        // The processor's time, because other work will come and go during so long a run.
        const std::clock_t began = std::clock();
        for (std::uint64_t step = 0; step < *steps / 10; ++step) {
            run.step();
            run.observe();
        }
        const double seconds = double(std::clock() - began) / CLOCKS_PER_SEC;
        size_t lives = 0;
        size_t groups = 0;
        for (const auto& [serial, pedigree] : run.ancestry().pedigrees) {
            lives += pedigree.lineage.lives().size();
            groups += pedigree.succession.origins().size();
        }
        const auto names = statisticNames(run.world());
        const auto connections = size_t(
            std::ranges::find(names, "connections_mean", &StatisticName::name) - names.begin());
        const auto heap = mallinfo2();
        std::printf("%s,%.3f,%zu,%.0f,%.0f,%zu,%zu,%.0f\n", toText(run.world().steps()).c_str(),
                    1e4 * seconds / double(*steps), run.world().agentCount(),
                    double(heap.uordblks + heap.hblkhd) / 0x1p20, run.journal().bytes() / 0x1p20,
                    lives, groups,
                    connections < names.size() ? measure(run.world())[connections] : 0);
        std::fflush(stdout);
    }
}
