// Written rules beside the engine's own code.

#include "core/io/load/world_source.h"
#include "core/rules/kind/compile.h"
#include "tests/bench/contender.h"
#include "tests/bench/worlds.h"

#include <benchmark/benchmark.h>

namespace biotope {
namespace {

/// Each round starts both from an even spread, since they would gather at different rates.
void writtenOverFlock(benchmark::State& state)
{
    constexpr double count = 100000;
    constexpr double sight = 20;
    const auto neighbours = double(state.range(0));
    const auto spread = [&](const char* preset, const std::string& name) {
        Scenario scenario = presetScenario(preset);
        for (const char* side : {"world.width", "world.height"}) {
            scenario.set(side, std::round(sight * std::sqrt(count * pi / neighbours)));
        }
        scenario.set("world.shape", "torus");
        scenario.set(name + ".count", count);
        return scenario;
    };
    Scenario written = spread("boids", "boid");
    written.set("boid.sight", sight);
    Scenario flock = spread("murmuration", "flock");
    flock.set("flock.radius", sight);
    flock.set("flock.neighbours", 1000);
    std::vector<double> ratios;
    std::vector<double> costs;
    const auto costOf = [](const Scenario& scenario) {
        Contender contender({scenario}, 2);
        contender.world().step();
        return contender.nanosecondsAnAgent();
    };
    for ([[maybe_unused]] const auto round : state) {
        costs.push_back(costOf(written));
        ratios.push_back(costs.back() / costOf(flock));
    }
    state.counters["ns"] = median(costs);
    state.counters["ratio"] = median(ratios);
}

/// What the first step takes longer than it does once its machine code is known.
double secondsForMachineCode(const Scenario& scenario)
{
    const auto firstStep = [&](bool compiles) {
        Machine machine(1);
        machine.compilesRules = compiles;
        World world(scenario, machine);
        return secondsFor([&] { world.step(); });
    };
    // The interpreters touch the memory first.
    firstStep(false);
    const double cold = firstStep(true);
    return std::max(0.0, cold - median({firstStep(true), firstStep(true), firstStep(true)}));
}

void compilingTheLibrary(benchmark::State& state)
{
    double slowest = 0;
    for ([[maybe_unused]] const auto round : state) {
        for (const std::string& name : presetNames()) {
            if (const auto compiled = presetScenario(name).rules) {
                // Rules that are still held would not be compiled again.
                std::vector<RulesFile> files = compiled->files();
                files[0].text += '\n';
                std::vector<double> times(5);
                std::ranges::generate(times,
                                      [&] { return secondsFor([&] { rules::compile(files); }); });
                slowest =
                    std::max(slowest, median(times) + secondsForMachineCode(presetScenario(name)));
            }
        }
    }
    state.counters["slowest_ms"] = 1e3 * slowest;
}

// First, while no machine code is known.
BENCHMARK(compilingTheLibrary)->Iterations(1);
BENCHMARK(writtenOverFlock)->Arg(10)->Arg(30)->Iterations(15);

} // namespace
} // namespace biotope
