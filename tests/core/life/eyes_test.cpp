#include "core/brain/network_graph.h"
#include "core/brain/rewiring.h"
#include "core/lab/behaviour_maps.h"
#include "core/lab/contest.h"
#include "tests/support/brains.h"
#include "tests/support/worlds.h"
#include "ui/widgets/qt_text.h"

namespace biotope {
namespace {

const std::string plain =
    "links = ['hunters eats plants']\n[world]\nwidth = 600\nheight = 600\nshape "
    "= 'torus'\n[plants]\ncount = 80\n"
    "[hunters]\ncount = 50\nsense_genes = true\neyes = 'sectors'\n";

/// The inputs of one hunter, straight from the manual.
std::vector<double> plainSectors(const TestWorld& world, size_t own, int directions, double spacing)
{
    std::vector<double> inputs(56);
    const auto column = [&](const char* name) { return world.column("hunters", name)[own]; };
    const auto feel = [&](double x, double y, size_t channel) {
        const Vec2 offset =
            world.arena().offset({float(column("x")), float(column("y"))}, {float(x), float(y)});
        const double nearness = std::max(1 - length(offset) / (200 * column("sight")), 0.0);
        const double angle = std::remainder(std::atan2(offset.y, offset.x) - column("heading"),
                                            2 * std::numbers::pi);
        for (int side = -(directions - 1) / 2; side <= directions / 2; ++side) {
            const bool allRound = directions * spacing > 6.283;
            const double away = allRound
                                    ? std::remainder(angle - side * spacing, 2 * std::numbers::pi)
                                    : angle - side * spacing;
            double& input = inputs[7 * size_t((side + 8) % 8) + channel];
            input = std::max(input, 2 * nearness * nearness * (1 - std::abs(away) / spacing));
        }
    };
    for (size_t plant = 0; plant < world.population(0).size(); ++plant) {
        feel(world.population(0).x()[plant], world.population(0).y()[plant], 1);
    }
    const auto sizes = world.column("hunters", "size");
    for (size_t other = 0; other < sizes.size(); ++other) {
        const size_t channel =
            sizes[own] >= 1.2 * sizes[other] ? 2 : (sizes[other] >= 1.2 * sizes[own] ? 3 : 4);
        if (other != own) {
            feel(world.column("hunters", "x")[other], world.column("hunters", "y")[other], channel);
        }
    }
    return inputs;
}

TEST(Eyes, SectorsAgreeWithThePlainRule)
{
    for (const bool genes : {false, true}) {
        TestWorld world(plain + (genes ? "eye_genes = true" : ""));
        if (genes) {
            world.apply(EditAgents{world["hunters"],
                                   {{1, {.genes = {{"rays", 0.6}, {"spread", 1}}}},
                                    {2, {.genes = {{"rays", 0.5}, {"spread", 1}}}}}});
        }
        for (size_t own = 0; own < 12; ++own) {
            const int directions = int(std::ceil(8 * world.column("hunters", "rays")[own]));
            const auto expected = plainSectors(
                world, own, directions,
                2 * std::numbers::pi * world.column("hunters", "spread")[own] / directions);
            std::vector<float> inputs = world.inspection("hunters", own + 1).activations;
            inputs.resize(56);
            EXPECT_THAT(inputs, testing::Pointwise(testing::DoubleNear(2e-3), expected))
                << genes << ' ' << own;
        }
    }
}

TEST(Eyes, WhatAHunterIsBlindToReadsAsEmpty)
{
    for (const char* eyes : {"rays", "sectors"}) {
        TestWorld world(
            plain, {{"hunters", "id,x,y,size,heading,sight\n1,100,100,0.3,0,1\n2,150,100,1,0,1"},
                    {"plants", "x,y\n100,150"}});
        world.set(std::string("hunters.eyes=") + eyes);
        const auto seen = [&](size_t input) {
            return world.inspection("hunters", 1).activations[input] > 0.1F;
        };
        EXPECT_TRUE(seen(3) && seen(2 * 7 + 1));
        world.set("hunters.blind=threat");
        EXPECT_TRUE(!seen(3) && !seen(5) && seen(2 * 7 + 1));
        world.set("hunters.blind=food");
        EXPECT_TRUE(seen(3) && !seen(2 * 7 + 1));
    }
}

TEST(Eyes, ASymmetricHunterMirrorsItselfWhateverItsBrainRemembers)
{
    Random random = randomFrom(3);
    Genome genome = Genome::fullyConnected(56, 2, random);
    genome.connect({57, 56, 0.8F});
    genome.connect({56, 56, 0.5F});
    const auto headingWith = [&](const char* plant) {
        TestWorld world(plain + "symmetric = true\nreproduction_rate = 0",
                        {{"hunters", "id,x,y,heading,size,sight\n1,300,300,0,0.5,1"},
                         {"plants", std::string("x,y\n") + plant}});
        world.set("plants.regrowth=0");
        world.apply(
            EditAgents{world["hunters"], {{1, {.brain = std::make_shared<Genome>(genome)}}}});
        world.run(4);
        TestWorld restored(world.store());
        restored.run(4);
        world.run(4);
        EXPECT_EQ(restored.hash(), world.hash());
        return world.column("hunters", "heading")[0];
    };
    EXPECT_GT(std::abs(headingWith("340,350")), 0.01);
    EXPECT_NEAR(headingWith("340,350"), -headingWith("340,250"), 1e-4);
}

Strings sentencesOf(const std::shared_ptr<const Genome>& brain, const std::string& more = {})
{
    const TestWorld world(plain + more);
    const AgentStore& hunters = world.population("hunters");
    Heredity heredity = heredityOf(hunters, 0);
    heredity.brain = brain;
    return BehaviourMaps::of(world.present(), hunters.serial(), std::array{heredity}).sentences();
}

TEST(Behaviour, HandBuiltBrainsGetTheRightSentences)
{
    const std::string straight = "With nothing in sight, it goes straight on.";
    EXPECT_THAT(sentencesOf(wiredBrain(56, turningTo(1, 3))),
                ElementsAre("Turns towards food.", "Ignores prey.", "Ignores threats.", straight));
    EXPECT_THAT(sentencesOf(wiredBrain(56, turningTo(1, 3)), "blind = 'food'")[0], "Ignores food.");
    EXPECT_THAT(sentencesOf(wiredBrain(56, {{7 + 3, 56, -4}}, -9), "symmetric = true"),
                ElementsAre("Ignores food.", "Ignores prey.", "Turns away from threats ahead.",
                            "With nothing in sight, it hardly moves."));
    std::vector<Connection> bolting;
    for (NodeId ray = 0; ray < 8; ++ray) {
        bolting.insert(bolting.end(), {{7 * ray + 3, 57, 5}, {7 * ray + 2, 56, 5}});
    }
    EXPECT_THAT(sentencesOf(wiredBrain(56, bolting)),
                ElementsAre("Ignores food.", "Reacts to prey, but in no one direction.",
                            "Speeds up near threats.", straight));
}

TEST(Behaviour, AMapShowsWhatTheCreatureThenDoesAndProbingChangesNothing)
{
    for (const char* eyes : {"rays", "sectors"}) {
        // Three cells ahead of it and three to its right.
        constexpr size_t cell = 3 * BehaviourMaps::side + 9;
        const Vec2 food = Vec2{300, 300} + BehaviourMaps::placeOf(cell) * 200;
        TestWorld world(plain,
                        {{"hunters", "id,x,y,heading,size,sight,agility\n1,300,300,0,0.3,1,1"},
                         {"plants", filled("x,y\n%1,%2", food.x, food.y)}});
        world.set(std::string("hunters.eyes=") + eyes);
        world.apply(
            EditAgents{world["hunters"], {{1, {.brain = wiredBrain(56, turningTo(1, 2))}}}});
        const std::string before = world.hash();
        const AgentStore& hunters = world.population("hunters");
        const BehaviourMaps behaviour = BehaviourMaps::of(world.present(), hunters.serial(),
                                                          std::array{heredityOf(hunters, 0)});
        EXPECT_EQ(world.hash(), before);
        world.run(1);
        const float turn = behaviour.maps[0].cells[cell].value_or(Probe::Reaction()).turn;
        EXPECT_GT(turn, 0.3);
        EXPECT_NEAR(turn, world.column("hunters", "heading")[0] * 60 / 4, 0.04);
    }
}

TEST(Eyes, AGenomeFitsHuntersWithTheOtherSenses)
{
    TestWorld classed(plain);
    const auto simple = wiredBrain(16, {{3, 16, 3}, {15, 16, -3}});
    const CommandResult result =
        classed.apply(ReleaseAgent{classed["hunters"], {.brain = simple}, {9, 9}});
    EXPECT_THAT(joined(result.warnings, ""), HasSubstr("16 inputs was adapted to the 56"));
    const auto adapted = classed.inspection("hunters", 51).heredity.brain;
    EXPECT_THAT(toQt(sentencesOf(adapted)).first(2),
                ElementsAre("Turns towards food ahead.", "Turns towards prey ahead."));

    TestWorld classic("[hunters]");
    classic.apply(EditAgents{firstPopulation, {{1, {.brain = adapted}}}});
    const Genome back = *classic.inspection("hunters", 1).heredity.brain;
    EXPECT_EQ(back.find(3, 16)->weight, 3);
    EXPECT_EQ(back.find(2, 16)->weight, 0);
}

TEST(Networks, PathsAndDrivingEdgesAreFound)
{
    Genome genome = *wiredBrain(3, {{0, 3, 1}, {1, 9, 1}, {9, 4, 1}, {2, 4, 0.01F}});
    genome.neurons.insert(genome.neurons.begin(), {.id = 9});
    // In the order of their targets: 0 to 3, 2 to 4, 9 to 4, and 1 to 9.
    const NetworkGraph graph(genome);
    EXPECT_THAT(graph.edgesThrough(1), ElementsAre(false, false, true, true));
    EXPECT_THAT(graph.edgesThrough(5), ElementsAre(false, true, true, true));
    EXPECT_THAT(graph.drivingEdges(std::array{0.F, 1.F, 1.F, 0.7F, 0.F, 0.6F}),
                ElementsAre(false, false, true, true));
    EXPECT_TRUE(withoutHidden(genome) == *wiredBrain(3, {{0, 3, 1}, {2, 4, 0.01F}}));
}

TEST(Contests, HandicapsTakeAwayWhatTheyName)
{
    const std::string meadow =
        "links = ['a eats plants']\n[world]\nwidth = 900\nheight = 900\nshape = "
        "'torus'\n[plants]\ncount = 100\nregrowth = 20\n"
        "[a]\nkind = 'hunters'\ncount = 40\nsense_genes = true\neyes = 'sectors'\nspeed = "
        "200\nturn = 10\ncannibal = false\npaid_breeding = true\n";
    // It finds food only through a hidden neuron.
    Genome genome = *wiredBrain(56, {{99, 56, 3}}, 2);
    genome.neurons.insert(genome.neurons.begin(), {.id = 99});
    for (const Connection& connection : turningTo(1, 6)) {
        genome.connect({connection.from, 99, connection.weight});
    }
    const auto shareAgainst = [&](const std::string& rivals) {
        Contest contest{scenarioOf(meadow),
                        "a",
                        {{"hunters",
                          {{"size", 0.5}, {"agility", 1}, {"sight", 1}},
                          std::make_shared<Genome>(genome)}}};
        contest.rounds = 4;
        contest.steps = 1200;
        EXPECT_TRUE(contest.chooseHandicap(rivals));
        return contest.hold(2, [](size_t) { return true; }).share.mean;
    };
    EXPECT_GT(shareAgainst("no-hidden"), 0.9);
    EXPECT_GT(shareAgainst("blind:food"), 0.9);
    EXPECT_NEAR(shareAgainst("blind:threat"), 0.5, 0.3);
}

TEST(Contests, KeptOthersAreTheEvolvedOnes)
{
    const std::string scenario =
        "links = ['wolves eats deer']\n[world]\nwidth = 900\nheight = 900\nshape = 'torus'\n"
        "[deer]\nkind = 'hunters'\ncount = 6\nspeed = 0\ncost = 0\nsight_cost = "
        "0\nreproduction_rate = 0\nsize = 4\n"
        "[wolves]\nkind = 'hunters'\ncount = 6\nsense_genes = true\neyes = 'sectors'\nsight = "
        "900\nspeed = 200\nturn = 12\ncannibal = false\nreproduction_rate = 0\ncost = 0\nsize = "
        "10\n";
    TestWorld evolved(scenario);
    for (Id wolf = 1; wolf <= 6; ++wolf) {
        evolved.apply(EditAgents{
            evolved["wolves"],
            {{wolf,
              {"hunters", {{"agility", 1}, {"sight", 1}}, wiredBrain(56, turningTo(2, 9), 2)}}}});
    }
    Contest contest{.scenario = evolved.scenario(),
                    .population = "deer",
                    .champions = contestantsOf(evolved, "deer"),
                    .rounds = 4,
                    .steps = 600};
    // A draw is a round in which every deer was eaten.
    EXPECT_EQ(contest.hold(2, [](size_t) { return true; }).draws, 0);
    contest.keepOthers(evolved);
    EXPECT_EQ(contest.hold(2, [](size_t) { return true; }).draws, 4);
}

} // namespace
} // namespace biotope
