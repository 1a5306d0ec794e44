#include "tests/bench/baselines.h"
#include "tests/support/worlds.h"

namespace biotope {

namespace {

// A baseline that did less than the engine would make the benchmarks meaningless.
TEST(Baselines, BehaveAsTheEngineDoes)
{
    struct Case {
        Scenario scenario;
        std::unique_ptr<Baseline> (*copy)(const World&);
        const char* statistic;
        int steps;
        double tolerance;
    };
    for (const Case& each :
         {Case{preset("murmuration", {"flock.count=4000", "world.width=600", "world.height=600"}),
               plainFlock, "flock.neighbours_mean", 40, 0.1},
          Case{preset("slime", {"slime.count=9000", "world.width=300", "world.height=200"}),
               plainSlime, "slime.trail_total", 100, 0.05},
          Case{forPlainHunters(preset("evolution")), plainHunters, "hunters.count", 400, 0.15}}) {
        TestWorld world(each.scenario);
        const auto baseline = each.copy(world);
        world.run(each.steps);
        for (int step = 0; step < each.steps; ++step) {
            baseline->step();
        }
        EXPECT_NEAR(baseline->signature() / world.statistic(each.statistic), 1, each.tolerance)
            << each.statistic;
    }
}

} // namespace

} // namespace biotope
