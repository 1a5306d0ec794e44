#include "core/lab/sweep.h"
#include "tests/support/worlds.h"

namespace biotope {
namespace {

const std::string twoHunters = "id,x,y,size\n1,100,100,1\n2,300,100,0.5";

TEST(Batches, DoWhatTheCommandsForOneAgentDo)
{
    TestWorld single("[hunters]", {{"hunters", twoHunters + "\n3,9,9,1"}});
    TestWorld batched(single.store());
    single.apply(MoveAgent{{firstPopulation, 2}, {50, 60}});
    single.apply(EditAgents{firstPopulation, {{2, {.genes = {{"size", 0.25}}}}}});
    single.apply(RemoveAgent{{firstPopulation, 3}});
    batched.apply(SetColumns{firstPopulation, {2}, {{"x", {50}}, {"y", {60}}, {"size", {0.25}}}});
    batched.apply(RemoveAgents{firstPopulation, {3}});
    EXPECT_EQ(batched.hash(), single.hash());
}

RC_GTEST_PROP(Batches, LeaveAWorldThatRestoresOrAreRefusedWhole, (std::uint64_t seed))
{
    static const WorldState start =
        TestWorld(settingsOf({dataPath("format-1/every-kind.toml")})).store();
    TestWorld world(start);
    Random random = randomFrom(seed);
    const auto anyOf = [&](const auto& all) { return all[random.bits() % all.size()]; };
    const AgentStore& agents = world.population(random.bits() % world.populationCount());
    const std::array values{0., 1., 2., 0.5, -1., 7., 300., 1e9, 1e30, noValue};
    std::vector<ColumnValues> columns{
        {anyOf(agents.table().columns())->spec().name, {anyOf(values), anyOf(values)}}};
    Command command = SetColumns{agents.serial(), {agents.idAt(0), agents.idAt(1)}, columns};
    if (random.uniform() < 0.5F) {
        columns.insert(columns.end(), {{"x", {90, anyOf(values)}}, {"y", {90, 91}}});
        command = AddAgents{agents.serial(), columns};
    }
    const std::string before = world.hash();
    if (refusal([&] { world.apply(command); }) != "no error") {
        RC_ASSERT(world.hash() == before);
    }
    TestWorld restored(world.store());
    world.run(2);
    restored.run(2);
    RC_ASSERT(restored.hash() == world.hash());
}

TEST(Batches, DoNotFillTheJournalWithoutEnd)
{
    constexpr size_t plants = 200000;
    Machine machine(1);
    biotope::Run run(WorldState{scenarioOf(filled("[plants]\ncount=%1", plants))}, machine);
    run.keepTimeline(Journal::fileBudget);
    const auto ids = run.world().population(firstPopulation).ids().values();
    SetColumns command{firstPopulation, {ids.begin(), ids.end()}, {{"x", {}}}};
    for (int step = 0; step < 25; ++step) {
        command.columns[0].second.assign(plants, step);
        run.apply(command);
        run.step();
        EXPECT_LE(run.timeline()->log.size() * plants * 16, Timeline::maxBatchBytes);
    }
    EXPECT_GT(run.timeline()->first(), 0);
}

RC_GTEST_PROP(Designs, AreReadOrRefusedHoweverTheyAreDamaged, (std::uint64_t seed))
{
    Random random = randomFrom(seed);
    const std::string text =
        mangled(",flock.noise,set.flock.count\n0,0.25,10\n1,\"0.5\",20.5\n", random);
    refusal([&] {
        const Design design = Design::parse(text, "design");
        RC_ASSERT(design.cells.size() == design.lines.size() * size_t(design.columns.size()));
        RC_ASSERT(!design.cells.empty());
    });
}

} // namespace
} // namespace biotope
