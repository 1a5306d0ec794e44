// What crowds, obstacles and giants cost, each against the same world without them.

#include "core/io/export/agents_file.h"
#include "core/platform/files.h"
#include "core/run/run.h"
#include "tests/bench/contender.h"
#include "tests/bench/worlds.h"

#include <QFile>
#include <benchmark/benchmark.h>

namespace biotope {
namespace {

/// The first steps of one state over those of another, in turn.
void compare(benchmark::State& state, const WorldState& hard, const WorldState& easy)
{
    Machine machine(2);
    const auto secondsOf = [&](const WorldState& start) {
        World world(start, machine);
        return secondsFor([&] {
            world.step();
            world.step();
        });
    };
    std::vector<double> ratios;
    for ([[maybe_unused]] const auto round : state) {
        ratios.push_back(secondsOf(hard) / secondsOf(easy));
    }
    state.counters["ratio"] = median(ratios);
}

void crowdBehindWalls(benchmark::State& state)
{
    const Scenario walled = settingsOf({SOURCE_FOLDER "/tests/data/faults/flee-walls.toml"});
    Scenario open = walled;
    open.obstacles.clear();
    compare(state, {walled}, {open});
}

void crowdWithAGiant(benchmark::State& state)
{
    Machine machine(2);
    World world(scaledWorld("vivarium", 30000), machine);
    const AgentStore& breeders = world.population(0);
    std::string csv = "x,y,genotype,mass\n";
    for (size_t row = 0; row < breeders.size(); ++row) {
        csv += filled("%1,%2,%3,%4\n", breeders.x()[row], breeders.y()[row],
                      breeders.table().find("genotype")->text(row),
                      breeders.table().find("mass")->text(row));
    }
    const auto placed = [&](const std::string& text) {
        world.apply(
            PlaceAgents{Serial(0), std::make_shared<AgentRows>(parseAgents(text, "bench"))});
        return world.store();
    };
    const Vec2 middle = world.arena().centre();
    const WorldState withGiant =
        placed(csv + filled("%1,%2,1,%3\n", middle.x, middle.y, state.range()));
    compare(state, withGiant, placed(csv));
}

/// The peak of resident memory with 5,000 hunters on one spot, over that with them spread out.
void crowdOnOneSpot(benchmark::State& state)
{
    const auto peak = [](bool packed) {
        QFile reset("/proc/self/clear_refs");
        reset.open(QIODevice::WriteOnly | QIODevice::Unbuffered);
        reset.write("5");
        Machine machine(2);
        World world(settingsOf({"arena", 1, {"hunters.count=5000"}}), machine);
        if (packed) {
            const std::string csv = "x,y\n" + repeated(std::string("800,500\n"), 5000);
            world.apply(
                PlaceAgents{Serial(0), std::make_shared<AgentRows>(parseAgents(csv, "bench"))});
        }
        world.step();
        return parseNumber<double>(
                   before(after(std::string(readFile("/proc/self/status", 1 << 20)), "VmHWM:"),
                          "kB"))
            .value_or(0);
    };
    for ([[maybe_unused]] const auto round : state) {
        const double spread = peak(false);
        state.counters["ratio"] = peak(true) / spread;
    }
}

BENCHMARK(crowdOnOneSpot)->Iterations(1);
BENCHMARK(crowdBehindWalls)->Iterations(15);
BENCHMARK(crowdWithAGiant)->RangeMultiplier(100)->Range(10'000, 100'000'000)->Iterations(15);

} // namespace
} // namespace biotope
