// Everything that shares work between threads, for ThreadSanitizer to watch.

#include "core/lab/contest.h"
#include "core/lab/sweep.h"
#include "core/picture/painter.h"
#include "core/run/run.h"
#include "tests/bench/worlds.h"
#include "tests/support/worlds.h"

namespace biotope {

namespace {

TEST(Threads, StepMeasureDrawAndSaveAsOneDoes)
{
    for (const auto& [name, agents] : {std::pair{"evolution", 2500},
                                       {"murmuration", 20000},
                                       {"slime", 20000},
                                       {"anthill", 3000},
                                       {"vivarium", 6000},
                                       {"pond", 8000}}) {
        std::vector<std::tuple<std::string, Strings, std::vector<Colour>>> outcomes;
        for (const int threads : {1, 4}) {
            Machine machine(threads);
            biotope::Run run(WorldState{scaledWorld(name, agents)}, machine);
            for (int step = 0; step < 12; ++step) {
                run.step();
            }
            const World restored(
                decodeSnapshot(encodeSnapshot(run.snapshot(), machine.pool), machine.pool).world,
                machine);
            Strings statistics;
            std::ranges::transform(measure(restored), std::back_inserter(statistics), cellOf);
            outcomes.emplace_back(restored.hash(), statistics,
                                  Painter().picture(restored, {}, 200, 120).pixels);
        }
        EXPECT_TRUE(outcomes[0] == outcomes[1]) << name;
    }
}

TEST(Threads, SweepAndHoldContestsAsOneDoes)
{
    const Sweep sweep({{"arena"}, {"hunters.cost=10,20"}, 4, 40});
    const TestWorld world(preset("arena"));
    const Contest contest{world.scenario(), "hunters", contestantsOf(world, "hunters"), {}, 5, 40};
    const auto always = [](size_t) { return true; };
    std::map<int, std::string> results;
    for (const int threads : {1, 4}) {
        sweep.perform(
            sweep.runs(), std::identity(), threads,
            [&](const Sweep::Rows& rows) { results[threads] += sweep.lines(rows); }, always);
        results[threads] += toText(contest.hold(threads, always).share.mean);
    }
    EXPECT_EQ(results[1], results[4]);
}

} // namespace

} // namespace biotope
