// What each kind costs. A ratio comes from stepping two worlds in turn and taking the median, which
// holds even when the machine's speed drifts.

#include "core/io/load/world_source.h"
#include "tests/bench/contender.h"
#include "tests/bench/worlds.h"

#include <benchmark/benchmark.h>
#include <future>
#include <malloc.h>

namespace biotope {

namespace {

/// With no number of agents, the preset as it is.
struct Setup {
    double agents;
    int threads;
    Simd simd = bestSimd();
};

WorldState startOf(const std::string& preset, double agents)
{
    return {agents > 0 ? scaledWorld(preset, agents) : presetScenario(preset)};
}

double heapBytes()
{
    const auto heap = mallinfo2();
    return double(heap.uordblks + heap.hblkhd);
}

double storedBytes(const World& world)
{
    double bytes = 0;
    for (const auto& tables : world.store().tables) {
        for (const StoredTable& table : tables) {
            for (const auto& column : table.columns) {
                bytes += double(column.bytes.size());
            }
        }
    }
    return bytes;
}

void profile(benchmark::State& state, const std::string& preset, double agents)
{
    const double heapBefore = heapBytes();
    Contender contender(startOf(preset, agents), 2);
    contender.nanosecondsAnAgent();
    state.counters["bytes_an_agent"] = (heapBytes() - heapBefore) / double(contender.agents());

    const World& world = contender.world();
    const PhaseSeconds before = world.phaseSeconds();
    const double sharedBefore = world.machine().pool.sharedSeconds();
    std::vector<double> costs;
    const double total = secondsFor([&] {
        for ([[maybe_unused]] const auto round : state) {
            costs.push_back(contender.nanosecondsAnAgent());
        }
    });
    const PhaseSeconds& after = world.phaseSeconds();
    state.counters.insert(
        {{"agents", double(contender.agents())},
         {"ns", median(costs)},
         {"state_bytes", storedBytes(world) / double(contender.agents())},
         {"feed", (after.feed - before.feed) / total},
         {"sense", (after.sense - before.sense) / total},
         {"act", (after.act - before.act) / total},
         {"settle", (after.settle - before.settle) / total},
         {"serial", 1 - (world.machine().pool.sharedSeconds() - sharedBefore) / total}});
}

void compare(benchmark::State& state, const std::string& preset, Setup first, Setup second)
{
    Contender a(startOf(preset, first.agents), first.threads, first.simd);
    Contender b(startOf(preset, second.agents), second.threads, second.simd);
    a.nanosecondsAnAgent();
    b.nanosecondsAnAgent();
    std::vector<double> ratios;
    for ([[maybe_unused]] const auto round : state) {
        const double costOfA = a.nanosecondsAnAgent();
        ratios.push_back(costOfA / b.nanosecondsAnAgent());
    }
    state.counters["ratio"] = median(ratios);
}

/// Two threads over one, and what bounds that: two separate worlds side by side over one alone,
/// which share nothing but the machine. A step's cost changes as a world develops, so all four take
/// the same step in each round.
void scaling(benchmark::State& state, const std::string& preset, double agents)
{
    const WorldState start = startOf(preset, agents);
    Contender shared(start, 2);
    Contender single(start, 1);
    Contender left(start, 1);
    Contender right(start, 1);
    const auto stepOf = [](Contender& contender) {
        return secondsFor([&] { contender.world().step(); });
    };

    std::vector<double> ratios;
    std::vector<double> ceilings;
    for ([[maybe_unused]] const auto round : state) {
        const double together = stepOf(shared);
        const double alone = stepOf(single);
        auto beside = std::async(std::launch::async, stepOf, std::ref(right));
        const double own = stepOf(left);
        ratios.push_back(alone / together);
        ceilings.push_back(alone / own + alone / beside.get());
    }
    state.counters.insert({{"ratio", median(ratios)}, {"ceiling", median(ceilings)}});
}

/// What two threads can read and write in a second, far beyond the caches.
void bandwidth(benchmark::State& state)
{
    ThreadPool pool(2);
    LargeVector<float> from(size_t(64) << 20, 1);
    auto to = from;
    std::vector<double> rates;
    for ([[maybe_unused]] const auto round : state) {
        rates.push_back(2.0 * sizeof(float) * double(from.size()) / secondsFor([&] {
                            pool.forStrips(from.size(), 65536, [&](Strip strip) {
                                for (size_t index = strip.begin; index < strip.end; ++index) {
                                    to[index] = from[index] + 1;
                                }
                            });
                        }));
    }
    state.counters["bytes_a_second"] = median(rates);
}

/// The simplest instructions that one core finishes in a second, when none waits for another.
void arithmetic(benchmark::State& state)
{
    constexpr size_t rounds = 1000000;
    constexpr size_t additions = 64;
    std::vector<double> rates;
    for ([[maybe_unused]] const auto round : state) {
        rates.push_back(
            rounds * additions / secondsFor([] {
                std::array<size_t, 8> sums{};
                for (size_t count = 0; count < rounds; ++count) {
#pragma GCC unroll 64
                    for (size_t index = 0; index < additions; ++index) {
                        size_t sum = sums[index % sums.size()] + count;
                        asm volatile("" : "+r"(sum)); // Keeps the compiler from merging them.
                        sums[index % sums.size()] = sum;
                    }
                }
            }));
    }
    state.counters["instructions_a_second"] = std::ranges::max(rates);
}
bool registerAll()
{
    struct Sizes {
        const char* preset;
        double small;
        double middle;
        double large;
    };
    for (const Sizes sizes : {Sizes{"evolution", 2000, 50000, 200000},
                              {"arena", 2000, 50000, 200000},
                              {"murmuration", 10000, 1e6, 4194304},
                              {"slime", 1e5, 1e6, 4e6},
                              {"anthill", 1000, 20000, 200000},
                              {"vivarium", 3000, 50000, 200000},
                              {"pond", 2580, 50000, 200000}}) {
        const auto add = [&](const std::string& name, auto function, auto... arguments) {
            return benchmark::RegisterBenchmark((sizes.preset + ('/' + name)).c_str(), function,
                                                std::string(sizes.preset), arguments...)
                ->Unit(benchmark::kMillisecond);
        };
        add("small", profile, sizes.small)->Iterations(5);
        add("middle", profile, sizes.middle)->Iterations(5);
        add("large", profile, sizes.large)->Iterations(5);
        add("scalar_over_vector", compare, Setup{sizes.middle, 1, Simd::Scalar},
            Setup{sizes.middle, 1})
            ->Iterations(5);
        add("one_thread_over_two", scaling, sizes.large)->Iterations(41);
        add("preset_one_thread_over_two", compare, Setup{0, 1}, Setup{0, 2})->Iterations(41);
    }
    benchmark::RegisterBenchmark("machine/arithmetic", arithmetic)->Iterations(101);
    benchmark::RegisterBenchmark("machine/bandwidth", bandwidth)->Iterations(7);
    return true;
}

[[maybe_unused]] const bool registered = registerAll();

} // namespace

} // namespace biotope
