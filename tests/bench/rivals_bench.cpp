// The engine against other ways to do the same: plain code, Graphviz, and its own steps.

#include "core/io/genome/brain_file.h"
#include "core/io/genome/network_file.h"
#include "core/lab/contest.h"
#include "core/picture/network_drawing.h"
#include "core/run/run.h"
#include "tests/bench/baselines.h"
#include "tests/bench/contender.h"
#include "tests/bench/worlds.h"
#include "ui/widgets/qt_text.h"

#include <QProcess>
#include <QTemporaryDir>
#include <benchmark/benchmark.h>

namespace biotope {

namespace {

/// 50,000 hunters as dense, and with the genes and brains, as after ten minutes of `evolution`.
WorldState evolvedHunters()
{
    Machine machine;
    World evolved(forPlainHunters(presetScenario("evolution")), machine);
    while (evolved.steps() < 36000) {
        evolved.step();
    }
    const std::vector<Heredity> genomes = contestantsOf(evolved, "hunters");
    constexpr Id count = 50000;
    const double scale = double(count) / double(genomes.size());
    Scenario scenario = forPlainHunters(scaledWorld("evolution", 600 * scale));
    scenario.set("hunters.count", double(count));
    scenario.set("plants.count", std::round(scale * double(evolved.population("plants").size())));
    World world(scenario, machine);
    EditAgents edit{Serial(0)};
    for (Id id = 1; id <= count; ++id) {
        edit.changes.emplace_back(id, genomes[id % genomes.size()]);
    }
    world.apply(edit);
    return world.store();
}

void overBaseline(benchmark::State& state, WorldState (*start)(),
                  std::unique_ptr<Baseline> (*copy)(const World&))
{
    Contender engine(start(), 2);
    const std::unique_ptr<Baseline> baseline = copy(engine.world());
    std::vector<double> ratios;
    std::vector<double> costs;
    std::uint64_t steps = 0;
    for ([[maybe_unused]] const auto round : state) {
        costs.push_back(engine.nanosecondsAnAgent());
        double agentSteps = 0;
        const double seconds = secondsFor([&] {
            for (; steps < engine.world().steps(); ++steps) {
                agentSteps += double(baseline->agents());
                baseline->step();
            }
        });
        ratios.push_back(1e9 * seconds / agentSteps / costs.back());
    }
    state.counters.insert({{"ratio", median(ratios)}, {"ns", median(costs)}});
}

void snapshotInSteps(benchmark::State& state)
{
    const QTemporaryDir folder;
    const std::string path = toStd(folder.filePath("flock.biotope"));
    Machine machine(2);
    Run run(WorldState{scaledWorld("murmuration", 1e6)}, machine);
    std::vector<double> saving;
    std::vector<double> loading;
    for ([[maybe_unused]] const auto round : state) {
        const double step = secondsFor([&] {
                                run.step();
                                run.step();
                            }) /
                            2;
        saving.push_back(secondsFor([&] { save(run.snapshot(), path, machine.pool); }) / step);
        loading.push_back(secondsFor([&] { const Run loaded(WorldSource{path}, machine); }) / step);
    }
    state.counters.insert({{"save", median(saving)}, {"load", median(loading)}});
}

/// Graphviz's time is taken less that of an empty graph, so that starting it does not count.
void dotOverLayout(benchmark::State& state)
{
    const Genome genome =
        readBrain(filled(SOURCE_FOLDER "/tests/data/brains/brain%1.json", state.range()));
    const QTemporaryDir folder;
    writeNetwork(NetworkDrawing(genome), toStd(folder.filePath("network.dot")));
    writeNetwork(NetworkDrawing(Genome{1, {{.id = 1, .role = NodeRole::Output}}}),
                 toStd(folder.filePath("empty.dot")));
    const auto dot = [&](const char* file) {
        return secondsFor([&] {
            if (QProcess::execute("dot", {"-Tplain", "-o/dev/null", folder.filePath(file)}) != 0) {
                state.SkipWithError("dot failed");
            }
        });
    };
    std::vector<double> ours;
    std::vector<double> theirs;
    for ([[maybe_unused]] const auto round : state) {
        ours.push_back(
            secondsFor([&] { benchmark::DoNotOptimize(NetworkDrawing(genome).layout.crossings); }));
        theirs.push_back(dot("network.dot") - dot("empty.dot"));
    }
    state.counters.insert({{"ratio", median(theirs) / median(ours)}, {"ms", 1000 * median(ours)}});
}

WorldState millionBoids()
{
    return {scaledWorld("murmuration", 1e6)};
}

WorldState millionParticles()
{
    return {scaledWorld("slime", 1e6)};
}

BENCHMARK_CAPTURE(overBaseline, flock, millionBoids, plainFlock)->Iterations(5);
BENCHMARK_CAPTURE(overBaseline, slime, millionParticles, plainSlime)->Iterations(15);
BENCHMARK_CAPTURE(overBaseline, hunters, evolvedHunters, plainHunters)->Iterations(9);
BENCHMARK(snapshotInSteps)->Iterations(5);
BENCHMARK(dotOverLayout)->DenseRange(0, 9)->Iterations(9);

} // namespace

} // namespace biotope
