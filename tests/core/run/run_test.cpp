#include "core/measure/inspect.h"
#include "core/run/queries/queries.h"
#include "tests/support/worlds.h"

namespace biotope {
namespace {

TEST(History, ThinsItselfAndStillSpansTheRun)
{
    TestWorld world("[plants]\ncount=1");
    History history;
    for (int step = 0; step < 70000; ++step) {
        history.sampleIfDue(world);
        world.step();
    }
    const auto& steps = history.steps();
    EXPECT_THAT(steps.size(), testing::AllOf(testing::Ge(History::maxSamples / 2),
                                             testing::Lt(History::maxSamples)));
    EXPECT_EQ(steps.front(), 0);
    EXPECT_GT(steps.back(), 69900);
    EXPECT_EQ(steps[1] - steps[0], steps.back() - steps[steps.size() - 2]);
    EXPECT_EQ(history.series({firstPopulation, "count"}).size(), steps.size());
}

TEST(Selection, PicksAnyOneOfAMillion)
{
    const TestWorld world(preset("murmuration", {"flock.count=1000000"}), 2);
    for (const size_t row : {0, 123456, 999999}) {
        const AgentKey key{firstPopulation, world.population(0).idAt(row)};
        EXPECT_EQ(pick(world, {}, world.population(0).place(row), 5), key);
        EXPECT_TRUE(inspect(world, key).has_value());
    }
    EXPECT_FALSE(
        pick(world, {.looks = {{{firstPopulation}, {.visible = false}}}}, world.arena().centre(), 5)
            .has_value());
}

} // namespace

} // namespace biotope
