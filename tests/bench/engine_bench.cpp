// Each benchmark steps two worlds in turn and reports the median ratio of their costs for an agent,
// which holds even when the machine's speed drifts.

#include "core/world/world.h"
#include "tests/bench/worlds.h"

#include <QElapsedTimer>

#include <benchmark/benchmark.h>
#include <malloc.h>

namespace biotope {
namespace {

struct Setup {
    double agents;
    int threads;
    Simd simd = bestSimd();
};

double heapBytes()
{
    const auto heap = mallinfo2();
    return double(heap.uordblks + heap.hblkhd);
}

class Contender {
public:
    Contender(const QString& preset, const Setup& setup)
        : m_machine(setup.threads, setup.simd),
          m_world(scaledWorld(preset, setup.agents), m_machine)
    {
        nanosecondsAnAgent();
    }

    /// Over several steps, so that each world runs with its own data in the caches. Plants are
    /// part of the cost, and not counted as agents.
    double nanosecondsAnAgent()
    {
        const int steps = int(std::clamp<size_t>(100000 / agents(), 4, 200));
        double agentSteps = 0;
        QElapsedTimer timer;
        timer.start();
        for (int step = 0; step < steps; ++step) {
            agentSteps += double(agents());
            m_world.step();
        }
        return double(timer.nsecsElapsed()) / agentSteps;
    }

    size_t agents() const
    {
        size_t count = 0;
        for (size_t index = 0; index < m_world.populationCount(); ++index) {
            count += m_world.nameOf(index) != "plants" ? m_world.population(index).size() : 0;
        }
        return count;
    }

    double fieldBytes() const
    {
        const TrailField* trail = m_world.population(0).trail();
        return trail == nullptr
                   ? 0
                   : double(trail->cells().count()) *
                         (1 + TrailField::bytesPerChannelCell * double(trail->channels()));
    }

private:
    Machine m_machine;
    World m_world;
};

void compare(benchmark::State& state, const QString& preset, Setup first, Setup second)
{
    const double heapBefore = heapBytes();
    Contender a(preset, first);
    state.counters["bytes_an_agent"] =
        (heapBytes() - heapBefore - a.fieldBytes()) / double(a.agents());
    Contender b(preset, second);
    std::vector<double> ratios;
    std::vector<double> costs;
    for ([[maybe_unused]] const auto round : state) {
        const double costOfA = a.nanosecondsAnAgent();
        costs.push_back(b.nanosecondsAnAgent());
        ratios.push_back(costOfA / costs.back());
    }
    state.counters["ratio"] = median(ratios);
    state.counters["second_ns"] = median(costs);
}

bool registerAll()
{
    struct Sizes {
        const char* preset;
        double small;
        double middle;
        double large;
    };
    for (const Sizes sizes : {Sizes{"evolution", 20000, 50000, 200000},
                              {"arena", 20000, 50000, 200000},
                              {"murmuration", 65536, 1e6, 4194304},
                              {"slime", 1e5, 1e6, 4e6},
                              {"vivarium", 20000, 200000, 200000},
                              {"pond", 20000, 200000, 200000}}) {
        const auto add = [&](const char* name, Setup first, Setup second) {
            benchmark::RegisterBenchmark((std::string(sizes.preset) + '/' + name).c_str(), compare,
                                         QString(sizes.preset), first, second)
                ->Iterations(9)
                ->Unit(benchmark::kMillisecond);
        };
        add("scalar_over_vector", {sizes.middle, 1, Simd::Scalar}, {sizes.middle, 1});
        add("one_thread_over_two", {sizes.middle, 1}, {sizes.middle, 2});
        add("large_over_small", {sizes.large, 2}, {sizes.small, 2});
    }
    return true;
}

[[maybe_unused]] const bool registered = registerAll();

} // namespace

} // namespace biotope
