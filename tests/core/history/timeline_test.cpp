#include "tests/support/worlds.h"

namespace biotope {
namespace {

RC_GTEST_PROP(Timeline, AnyEarlierStepHasTheHashThatTheRunHadThere, (std::uint64_t seed))
{
    Random random = randomFrom(seed);
    Machine machine(1);
    Run run(
        WorldState{scenarioOf(
            "[world]\nwidth=200\nheight=200\n[flock]\ncount=12\n[hunters]\ncount=2\nmax_count=4")},
        machine);
    // Room for two or three keyframes, so that they are thinned.
    constexpr double budget = 30000;
    run.keepTimeline(budget);
    std::vector<std::string> hashes;
    for (size_t steps = 1 + random.below(900); steps > 0; --steps) {
        if (random.chance(0.01F)) {
            run.apply(SetParameter{{firstPopulation, "noise"}, random.uniform()});
        }
        if (random.chance(0.01F)) {
            run.apply(UseTool{firstPopulation, random.chance(0.5F) ? "erase" : "wall",
                              random.inDisc(200), random.inDisc(200), 3});
        }
        hashes.push_back(run.world().hash());
        run.step();
    }
    // It is fitted at each keyframe, and the commands and hashes since are small.
    RC_ASSERT(run.journal().bytes() <= budget + 2000);
    for (int jump = 0; jump < 4; ++jump) {
        const size_t step = random.below(hashes.size());
        run.seek(step);
        RC_ASSERT(run.world().hash() == hashes[step]);
        run.step();
        RC_ASSERT((step + 1 == hashes.size() || run.world().hash() == hashes[step + 1]));
    }
}

TEST(Timeline, NamesAndChartsFollowTheirPopulationsThroughTime)
{
    Machine machine(1);
    biotope::Run run(WorldSource{"evolution"}, machine);
    run.keepTimeline(1e8);
    run.observe();
    run.name(Names::ofCreature(firstPopulation, 7), "Fang");
    const double hunters = run.history().series({firstPopulation, "count"}).front();
    run.step();
    // The two change names, and then the hunters go.
    run.apply(RenamePopulation{firstPopulation, "spare"});
    run.apply(RenamePopulation{secondPopulation, "hunters"});
    run.apply(RenamePopulation{firstPopulation, "plants"});
    run.step();
    run.apply(RemovePopulation{firstPopulation});
    const Snapshot read =
        decodeSnapshot(encodeSnapshot(run.snapshot(), machine.pool), machine.pool);
    EXPECT_THAT(read.names.byKey, IsEmpty());
    EXPECT_EQ(read.world.scenario.serialOf("hunters"), secondPopulation);
    EXPECT_THAT(read.history.series({secondPopulation, "count"}),
                ElementsAre(run.history().series({secondPopulation, "count"}).front()));
    EXPECT_EQ(read.history.store(read.world.scenario).columns.size(),
              1 + statisticNames(run.world()).size());

    run.seek(0);
    EXPECT_EQ(run.names()[Names::ofCreature(firstPopulation, 7)], "Fang");
    EXPECT_EQ(run.history().series({firstPopulation, "count"}).front(), hunters);
    run.step();
    EXPECT_EQ(run.world().nameOf(0), "plants");
    EXPECT_EQ(run.names()[Names::ofCreature(firstPopulation, 7)], "Fang");
    EXPECT_EQ(run.history().series({firstPopulation, "count"}).front(), hunters);
}

TEST(Timeline, ABranchDoesNotPassANameOnToAnotherCreature)
{
    Machine machine(1);
    biotope::Run run(WorldSource{"arena"}, machine);
    run.keepTimeline(1e8);
    const Names::Key newcomer =
        Names::ofCreature(firstPopulation, run.world().population(0).nextId());
    run.name(Names::ofCreature(firstPopulation, 1), "Elder");
    while (run.world().population(0).births() == 0) {
        run.step();
    }
    run.name(newcomer, "Junior");
    run.seek(0);
    EXPECT_EQ(run.names()[newcomer], "Junior") << "its future may still be played";
    run.apply(CloneAgent{{firstPopulation, 2}});
    EXPECT_EQ(run.names()[newcomer], "");
    EXPECT_EQ(run.names()[Names::ofCreature(firstPopulation, 1)], "Elder");
}
TEST(Timeline, AnImportedStateMakesUpForTheRegrowthThatItMissed)
{
    Machine machine(1);
    biotope::Run run(WorldState{scenarioOf("[world]\ndt=0.125\n[flock]\ncount=500\nregrowth=16")},
                     machine);
    run.keepTimeline(1e8);
    run.apply(UseTool{firstPopulation, "erase", {0, 0}, {0, 0}, 5000});
    WorldState later = run.world().store();
    later.step += 40;
    run.importState(later);
    EXPECT_EQ(run.world().agentCount(), 80);
}
TEST(Timeline, MarksAnExtinctionThatARestartHides)
{
    Machine machine(1);
    biotope::Run run(
        WorldSource{.name = "arena",
                    .assignments = {"hunters.lifespan=0.04", "hunters.reproduction_rate=0"}},
        machine);
    run.keepTimeline(1e8);
    EXPECT_THAT((std::array{run.step(), run.step(), run.step(), run.step()}),
                ElementsAre(false, false, true, false));
    EXPECT_EQ(run.timeline()->marks.front().subject, "hunters");
}

} // namespace

} // namespace biotope
