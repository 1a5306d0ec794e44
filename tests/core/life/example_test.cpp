#include "tests/support/worlds.h"

namespace biotope {

namespace moths {
KindSpec kind();
}

namespace {

TEST(ExampleKind, GathersAtTheLampIsEatenAndRestores)
{
    Scenario scenario = scenarioOf("[hunters]\ncount=30");
    scenario.addPopulation("moths", scenario.kinds.add(moths::kind()));
    scenario.addLink(scenario.parseLink("hunters eats moths"));
    TestWorld world(scenario, 2);
    const double scattered = world.statistic("moths.distance_mean");
    world.run(400);
    EXPECT_LT(world.statistic("moths.distance_mean"), scattered / 2);
    EXPECT_GT(world.statistic("moths.deaths"), 0);
    EXPECT_EQ(World(world.store(), world.machine()).hash(), world.hash());
}

} // namespace

} // namespace biotope
