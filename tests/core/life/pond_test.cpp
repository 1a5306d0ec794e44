#include "tests/support/worlds.h"

namespace biotope {
namespace {

TEST(Fish, WithoutAlgaeTheyStarve)
{
    TestWorld world(preset("pond", {"algae.colonies=0", "fish.schools=2"}));
    EXPECT_EQ(world.statistic("fish.count"), 60);
    world.run(18000);
    EXPECT_EQ(world.statistic("fish.count"), 0);
    EXPECT_EQ(world.statistic("fish.starved"), 60);
}

TEST(Pond, TheLastPlacesUnderTheCapGoByLot)
{
    const std::map<std::string, std::string> eager{
        {"fish", "[fish]\nschools=0\nmetabolism=0\nbreeding=60\nsplit_size=2000\nmax_count=500"},
        {"algae", "[algae]\ncolonies=0\nmortality=0\ngrowth=100\nsplit_size=5000\nmax_count=404"}};
    for (const auto& [kind, scenario] : eager) {
        const size_t limit = kind == "fish" ? 500 : 404;
        int lower = 0;
        int births = 0;
        for (int seed = 0; seed < 40; ++seed) {
            std::string agents = kind == "fish" ? "x,y,hunger\n" : "x,y,age\n";
            for (int row = 0; row < 400; ++row) {
                agents += filled("%1,%2,0.1\n", 100 + row % 20 * 40, 120 + row / 20 * 40);
            }
            TestWorld world(filled("seed=%1\n%2", seed, scenario), {{kind, agents}});
            world.run(2);
            const std::vector<double> ys = world.column(kind, "y");
            ASSERT_LE(ys.size(), limit);
            births += int(ys.size()) - 400;
            lower +=
                int(std::count_if(ys.begin() + 400, ys.end(), [](double y) { return y > 500; }));
        }
        EXPECT_GT(births, 100);
        EXPECT_NEAR(double(lower) / births, 0.5, 0.1) << kind;
    }
}

TEST(Fish, TheWellFedBreedAndTheYoungGrowUp)
{
    TestWorld world("[fish]\nschools=0\nmetabolism=0\nbreeding=60\nadult_age=2\nmax_count=4",
                    {{"fish", "x,y,hunger\n500,500,0.1\n520,500,0.1"}});
    world.run(2);
    EXPECT_EQ(world.statistic("fish.juveniles"), 2);
    EXPECT_LT(world.column("fish", "grown")[2], 0.4);
    world.run(125);
    EXPECT_EQ(world.statistic("fish.juveniles"), 0);
}

TEST(Fish, OnlyTheHungryEat)
{
    for (const double hunger : {0.0, 0.6}) {
        TestWorld world(preset("pond", {"algae.colonies=0", "fish.schools=0", "fish.metabolism=0",
                                        "fish.breeding=0"}));
        world.apply(UseTool{world["algae"], "colony", {}, {500, 500}});
        world.place("fish", filled("x,y,hunger\n500,500,%1", hunger));
        world.run(120);
        EXPECT_EQ(world.statistic("fish.eaten") > 0, hunger > 0);
    }
}

TEST(Fish, ASchoolIsOneAcrossASeamAndSplitsWhenLarge)
{
    TestWorld world("[world]\nshape='torus'\n[fish]\nschools=0\ncuriosity=0");
    world.apply(UseTool{world["fish"], "school", {}, {1, 1}});
    world.run(200);
    const AgentStore& fish = world.population(0);
    for (size_t row = 0; row < fish.size(); ++row) {
        EXPECT_LT(length(world.arena().offset(fish.place(0), fish.place(row))), 200);
    }
    world.set("fish.split_size=30");
    world.run(30);
    EXPECT_EQ(world.statistic("fish.schools"), 2);
}

} // namespace

} // namespace biotope
