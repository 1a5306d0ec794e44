#include "core/run/pace.h"
#include "core/run/queries.h"
#include "core/run/selection.h"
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

TEST(Selection, KnowsWhenAndByWhomItWasEaten)
{
    TestWorld world("[hunters]", {{"hunters", "id,x,y,size\n1,100,100,1\n2,105,100,0.3"}});
    world.keepEvents();
    Selection selection;
    selection.pin(world, AgentKey{world["hunters"], 2});
    for (int step = 0; step < 3; ++step) {
        world.step();
        selection.watch(world);
    }
    const Obituary obituary = selection.obituary().value_or(Obituary());
    EXPECT_EQ(obituary.fate, Fate::Eaten);
    EXPECT_EQ(obituary.step, 1);
    EXPECT_EQ(obituary.eater, (AgentKey{world["hunters"], 1}));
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

TEST(Pace, KeepsTheRateAndForgetsALongBacklog)
{
    Pace pace;
    pace.setRate(50, 0);
    const auto stepsDueAt = [&](double now) {
        int steps = 0;
        for (; pace.nextStep() <= now; ++steps) {
            pace.stepped(now);
        }
        return steps;
    };
    int steps = 0;
    for (int millisecond = 0; millisecond < 990; ++millisecond) {
        steps += stepsDueAt(millisecond / 1000.0);
    }
    EXPECT_EQ(steps, 50);
    EXPECT_NEAR(pace.remaining(0.99), 0.5, 1e-6);
    EXPECT_LE(stepsDueAt(60), 7);
}

} // namespace

} // namespace biotope
