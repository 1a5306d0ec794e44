// What swimmers and sector eyes cost beside hunters with rays. Nobody is born or dies, so both
// sides keep their numbers.

#include "core/body/body_part.h"
#include "core/io/genome/genome_file.h"
#include "core/io/scenario/scenario_file.h"
#include "tests/bench/contender.h"
#include "tests/bench/worlds.h"

#include <benchmark/benchmark.h>

namespace biotope {
namespace {

/// 20,000 creatures and as many plants, at the density of `evolution`.
Scenario meadowOf(const std::string& creatures)
{
    return parseScenario("links = ['a eats plants']\n[world]\nwidth = 22000\nheight = "
                         "14000\n[a]\ncount = 20000\nmax_count = 20000\nlifespan = 0\ncost = 0\n" +
                             creatures + "\n[plants]\ncount = 20000\nregrowth = 1e5\n",
                         "benchmark");
}

const std::string hunters = "kind = 'hunters'\nsense_genes = true\ncannibal = false\nsight_cost = "
                            "0\nspeed = 250\nreproduction_rate = 0\n";

void overRays(benchmark::State& state, const std::string& creatures)
{
    Contender tried({meadowOf(creatures)}, 2);
    Contender rays({meadowOf(hunters)}, 2);
    if (const AgentStore& agents = tried.world().population(0); bodiesOf(agents) != nullptr) {
        EditAgents sixSegments{agents.serial()};
        const Body eel =
            bodyOf(readGenome(SOURCE_FOLDER "/tests/data/format-2/eel.genome").heredity);
        for (const Id agent : agents.ids().values()) {
            // A body of its own for each, as after some generations.
            sixSegments.changes.emplace_back(agent,
                                             Heredity{.parts = {{bodyPart, Body(eel.limbs())}}});
        }
        tried.world().apply(sixSegments);
    }
    std::vector<double> ratios;
    for ([[maybe_unused]] const auto round : state) {
        const double cost = tried.nanosecondsAnAgent();
        ratios.push_back(cost / rays.nanosecondsAnAgent());
    }
    state.counters["ratio"] = median(ratios);
}

BENCHMARK_CAPTURE(overRays, swimmers,
                  "kind = 'swimmers'\nlength_cost = 0\nstroke_cost = 0\nenergy = 1e6")
    ->Iterations(15);
BENCHMARK_CAPTURE(overRays, sectors, hunters + "eyes = 'sectors'")->Iterations(15);
BENCHMARK_CAPTURE(overRays, symmetric_sectors, hunters + "eyes = 'sectors'\nsymmetric = true")
    ->Iterations(15);

} // namespace
} // namespace biotope
