#include "core/body/body_part.h"
#include "core/io/genome/genome_file.h"
#include "core/lab/behaviour_maps.h"
#include "core/run/queries/ancestors.h"
#include "tests/support/brains.h"
#include "tests/support/worlds.h"

namespace biotope {
namespace {

const std::string pool =
    "[world]\nwidth = 2000\nheight = 2000\ndt = 0.03333333333333333\n[swimmers]\nrestart = false\n";

/// At full effort. With a weight, it steers by the side that food is on.
Heredity eel(float towardsFood = 0)
{
    Heredity heredity = readGenome(dataPath("format-2/eel.genome")).heredity;
    heredity.brain = wiredBrain(8, {{1, 8, towardsFood}}, 9);
    return heredity;
}

void release(TestWorld& world, const Heredity& heredity, const std::string& place = "1000,1000")
{
    world.place("swimmers", "id,x,y,heading\n1," + place + ",0");
    world.apply(EditAgents{world["swimmers"], {{1, heredity}}});
}

TEST(Swimmers, HalvingTheStepChangesTheSpeedLittle)
{
    const auto speedWith = [](int stepsInASecond) {
        Scenario scenario = scenarioOf(pool);
        scenario.set("world.dt", 1.0 / stepsInASecond);
        TestWorld world(scenario);
        release(world, eel());
        world.run(10 * stepsInASecond);
        return world.statistic("swimmers.speed_mean");
    };
    EXPECT_GT(speedWith(30), 15);
    EXPECT_NEAR(speedWith(60), speedWith(30), 0.01 * speedWith(30));
}

TEST(Swimmers, ABodyThatDoesNotStirStaysAndPaysOnlyForItsLength)
{
    TestWorld world(pool);
    release(world, {.parts = {{bodyPart, Body({{.length = 20}, {.length = 10}})}}});
    world.apply(EditAgents{world["swimmers"], {{1, {.brain = wiredBrain(8, {})}}}});
    world.run(300);
    EXPECT_THAT(world.column("swimmers", "x"), ElementsAre(1000));
    EXPECT_NEAR(world.column("swimmers", "energy")[0], 50 - 10 * (0.3 + 0.012 * 30), 0.01);
}

TEST(Swimmers, OneThatSteersReachesFoodAndBreeds)
{
    for (const float weight : {3.F, -3.F}) {
        TestWorld world("links = ['swimmers eats plants']\n" + pool +
                            "[plants]\nregrowth = 0\nfood = 90\n",
                        {{"plants", "x,y\n1000,1120"}});
        release(world, eel(weight));
        const BehaviourMaps behaviour = BehaviourMaps::of(
            world.present(), world.population(0).serial(), std::array{eel(weight)});
        world.run(450);
        EXPECT_EQ(world.statistic("plants.count"), weight > 0 ? 0 : 1);
        EXPECT_EQ(world.statistic("swimmers.births"), weight > 0 ? 1 : 0);
        EXPECT_THAT(
            behaviour.sentences()[0],
            testing::StartsWith(weight > 0 ? "Turns towards food." : "Turns away from food."));
    }
}

TEST(Swimmers, AreCaughtByTheHeadAndWorthTheirEnergy)
{
    TestWorld world("links = ['hunters eats swimmers']\n" + pool +
                        "[hunters]\ncost = 0\nsight_cost = 0\nreproduction_rate = 0\n",
                    {{"hunters", "x,y,health\n1005,1000,1"}});
    release(world, eel());
    world.run(1);
    EXPECT_EQ(world.statistic("swimmers.count"), 0);
    EXPECT_THAT(world.column("hunters", "health"), ElementsAre(51));
}

TEST(Swimmers, AGenomeFileHoldsTheBodyAndADamagedOneIsRefused)
{
    const GenomeFile read = parseGenome(genomeText({"Eel", eel(1)}), "eel");
    EXPECT_TRUE(bodyOf(read.heredity) == bodyOf(eel()));
    const std::pair<const char*, const char*> faults[]{
        {R"([])", "from 1 to 12 limbs, not 0"},
        {R"(7)", "body"},
        {R"([{"length": 9}, {"parent": 1, "length": 9}])",
         "limb 1: its parent must be an earlier limb"},
        {R"([{"length": 9}, {"parent": 0, "length": 99}])",
         "limb 1: length must be from 6 to 24, not 99"},
        {R"([{"length": 9}, {"parent": 0, "length": 9, "paired": "yes"}])",
         "limb 1: paired must be true or false"},
        {R"([{"length": 9}, {"length": 9}])", "limb 1: "}};
    for (const auto& [body, cause] : faults) {
        const std::string text =
            std::string(
                R"({"format": 2, "kind": "swimmers", "genes": {"frequency": 1}, "body": )") +
            body + '}';
        EXPECT_THAT(refusal([&] { parseGenome(text, "bad.genome"); }),
                    testing::AllOf(HasSubstr("bad.genome: body: "), HasSubstr(cause)));
    }
    TestWorld hunters("[hunters]");
    EXPECT_THAT(refusal([&] {
                    hunters.apply(
                        ReleaseAgent{firstPopulation, {.parts = {{bodyPart, bodyOf(eel())}}}});
                }),
                HasSubstr("hunters inherit no \"body\""));
}

TEST(Swimmers, TheirAncestorsBodiesMealsAndEditsSurviveASnapshot)
{
    Machine machine(2);
    biotope::Run run(WorldSource{.name = "swimmers", .assignments = {"plants.food=60"}}, machine);
    run.keepTimeline(1e8);
    run.apply(EditAgents{firstPopulation, {{1, eel()}}});
    for (int step = 0; step < 250; ++step) {
        run.step();
        run.observe();
    }
    biotope::Run again(decodeSnapshot(encodeSnapshot(run.snapshot(), machine.pool), machine.pool),
                       machine);
    const AgentStore& living = run.world().population(0);
    const auto& lives = run.ancestry().of(living).lineage.lives();
    EXPECT_TRUE(lives == again.ancestry().of(again.world().population(0)).lineage.lives());
    int meals = 0;
    for (const auto& [id, life] : lives) {
        EXPECT_FALSE(life.body.empty());
        meals += life.grazed;
    }
    // The childless dead are forgotten, but few have died by now.
    EXPECT_LE(meals, run.world().population(1).deaths());
    EXPECT_GT(meals, 0.9 * double(run.world().population(1).deaths()));

    const auto child = std::ranges::find_if(
        lives, [](const auto& life) { return life.second.parent.has_value(); });
    const auto ancestor = findForebear(again, {firstPopulation, child->first}, 0);
    EXPECT_EQ(ancestor ? ancestor->id : 0, child->second.parent);
    again.seek(0);
    EXPECT_TRUE(bodyOf(heredityOf(again.world().population(0),
                                  again.world().population(0).rowOf(1).value_or(0))) ==
                bodyOf(eel()));
}

} // namespace
} // namespace biotope
