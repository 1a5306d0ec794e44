#include "core/history/family_tree.h"
#include "core/history/muller_plot.h"
#include "core/io/export/lineage_file.h"
#include "core/io/snapshot/snapshot.h"
#include "core/run/run.h"
#include "core/text/regex.h"
#include "tests/support/worlds.h"

#include <set>

namespace biotope {

namespace {

const Ancestry::Pedigree& pedigreeOf(const Run& run, const std::string& name)
{
    return run.ancestry().of(run.world().population(name));
}

void advance(Run& run, int steps)
{
    for (run.observe(); steps > 0; --steps) {
        run.step();
        run.observe();
    }
}

TEST(Lineage, HoldsExactlyTheAncestorsOfTheLiving)
{
    for (const auto& [source, name] : {std::pair{"arena", "hunters"}, {"vivarium", "breeders"}}) {
        Machine machine(1);
        biotope::Run run(WorldSource{source}, machine);
        const AgentStore& population = run.world().population(name);
        std::map<Id, Id> everParent;
        for (int step = 0; step < 700; ++step) {
            advance(run, 1);
            for (size_t row = 0; row < population.size(); ++row) {
                everParent[population.idAt(row)] = (*population.parents())[row];
            }
        }
        std::map<Id, Id> expected;
        for (size_t row = 0; row < population.size(); ++row) {
            for (Id agent = population.idAt(row); agent != 0 && population.isMember(row);
                 agent = everParent[agent]) {
                expected[agent] = everParent[agent];
            }
        }
        std::map<Id, Id> kept;
        for (const auto& [agent, life] : pedigreeOf(run, name).lineage.lives()) {
            kept[agent] = life.parent.value_or(0);
        }
        EXPECT_EQ(kept, expected);
        EXPECT_GT(kept.size(), population.headcount());
        EXPECT_LT(kept.size(), everParent.size());
    }
}

TEST(Lineage, StaysBoundedOverEndlessGenerations)
{
    TestWorld world("[hunters]\ncount=1\nsight=0");
    world.keepEvents();
    Lineage lineage;
    const AgentStore& hunters = world.population(0);
    const auto apply = [&](const Command& command) {
        world.apply(command);
        lineage.observe(world, hunters);
    };
    for (Id parent = 1; parent < Lineage::maxDead + 100; ++parent) {
        apply(CloneAgent{{world["hunters"], parent}});
        apply(RemoveAgent{{world["hunters"], parent}});
    }
    EXPECT_LT(lineage.lives().size(), Lineage::maxDead * 3 / 4);
    EXPECT_EQ(FamilyTree(lineage, hunters.idAt(0)).members.size(), lineage.lives().size());
}

TEST(Lineage, DatesASplitRightlyAfterItsAncestorsAreLeftOut)
{
    TestWorld world("[hunters]\ncount=1\nsight=0\ncost=0\nreproduction_rate=0\nlifespan=0");
    world.keepEvents();
    Lineage lineage;
    const auto after = [&] { lineage.observe(world, world.population(0)); };
    const auto apply = [&](const Command& command) {
        world.apply(command);
        after();
    };
    after();
    world.run(3);
    apply(CloneAgent{{world["hunters"], 1}});
    const Id last = Lineage::maxDead + 100;
    for (Id parent = 2; parent < last; ++parent) {
        world.run(parent == 2 ? 4 : 0);
        apply(CloneAgent{{world["hunters"], parent}});
        apply(RemoveAgent{{world["hunters"], parent}});
    }
    ASSERT_FALSE(lineage.lives().contains(2));
    const std::string path = testing::TempDir() + "dated.nwk";
    writeLineage(Lineage::restore(lineage.store()), {}, world["hunters"], 10, path);
    EXPECT_TRUE(
        Regex(filled("^\\(\\(1:7,%1:7\\)b[0-9]+:3\\);\n$", last)).occursIn(contentsOf(path)));
}

TEST(Ancestry, ComesBackWithARewindAndASnapshot)
{
    Machine machine(1);
    biotope::Run run(WorldSource{"arena"}, machine);
    run.keepTimeline(1e8);
    advance(run, 300);
    run.name(Names::ofCreature(firstPopulation, 3), "  =Ada ");
    const auto then = pedigreeOf(run, "hunters").lineage.lives();
    const auto bands = MullerPlot(pedigreeOf(run, "hunters").succession).bands.size();
    advance(run, 400);
    ASSERT_NE(pedigreeOf(run, "hunters").lineage.lives(), then);
    run.seek(300);
    EXPECT_EQ(pedigreeOf(run, "hunters").lineage.lives(), then);

    run.apply(RenamePopulation{firstPopulation, "wolves"});
    const Snapshot read =
        decodeSnapshot(encodeSnapshot(run.snapshot(), machine.pool), machine.pool);
    EXPECT_EQ(read.ancestry.pedigrees.at(firstPopulation).lineage.lives(), then);
    EXPECT_EQ(MullerPlot(read.ancestry.pedigrees.at(firstPopulation).succession).bands.size(),
              bands);
    EXPECT_EQ(read.names[Names::ofCreature(firstPopulation, 3)], "=Ada");
}

TEST(FamilyTree, JoinsACreatureToItsFounderAndGivesEachRelativeARow)
{
    Machine machine(1);
    biotope::Run run(WorldSource{"arena"}, machine);
    advance(run, 1500);
    const Lineage& lineage = pedigreeOf(run, "hunters").lineage;
    const Id youngest = lineage.lives().rbegin()->first;
    const FamilyTree tree(lineage, youngest);
    const AgentStore& hunters = run.world().population(0);
    EXPECT_EQ(std::ranges::count(tree.members, true, &FamilyTree::Member::direct),
              hunters.table().find("generation")->number(*hunters.rowOf(youngest)) + 1);
    EXPECT_GT(tree.rows.size(), 3);
    for (size_t row = 0; row < tree.rows.size(); ++row) {
        EXPECT_EQ(tree.members[tree.rows[row]].row, row);
        EXPECT_TRUE(hunters.rowOf(tree.members[tree.rows[row]].id));
    }
}

TEST(MullerPlot, BandsNestAndAddUpToThePopulationAfterThinning)
{
    Machine machine(1);
    biotope::Run run(
        WorldSource{"evolution",
                    2,
                    {"hunters.species_distance=0.4", "world.width=1600", "plants.count=800"}},
        machine);
    advance(run, 8400);
    const MullerPlot plot(pedigreeOf(run, "hunters").succession);
    EXPECT_LT(plot.steps.size(), Succession::maxSamples);
    EXPECT_EQ(plot.steps.back(), 8400);
    EXPECT_TRUE(std::ranges::any_of(plot.bands, [](const auto& band) { return band.parent != 0; }));
    std::int64_t total = 0;
    for (const MullerPlot::Band& band : plot.bands) {
        const auto parent = std::ranges::find(plot.bands, band.parent, &MullerPlot::Band::group);
        for (size_t sample = 0; sample < plot.steps.size(); ++sample) {
            ASSERT_TRUE(band.low[sample] >= parent->low[sample] &&
                        band.high[sample] <= parent->high[sample]);
        }
        total += band.members.back();
    }
    EXPECT_EQ(total, run.world().population(0).size());
}

TEST(Timeline, StopsAtKeyframesAmongImportedStatesAndKeepsItsBudget)
{
    Machine machine(1);
    const Scenario scenario = preset("murmuration", {"flock.count=500"});
    biotope::Run run(WorldState{scenario}, machine);
    run.keepTimeline(2e5);
    TestWorld elsewhere(
        preset("murmuration", {"flock.count=500", "flock.noise=1", "flock.regrowth=0"}));
    std::map<std::uint64_t, std::string> hashes{{0, run.world().hash()}};
    for (int round = 0; round < 40; ++round) {
        elsewhere.run(7);
        run.importState(elsewhere.store());
        hashes[elsewhere.steps()] = elsewhere.hash();
    }
    EXPECT_LE(run.journal().bytes(), 2e5);
    for (const std::uint64_t step : {279, 280, 100, 3, 200}) {
        run.seek(step);
        EXPECT_LE(run.world().steps(), step);
        EXPECT_EQ(run.world().hash(), hashes[run.world().steps()]);
    }
    const std::uint64_t before = run.world().steps();
    run.step();
    EXPECT_EQ(run.timeline()->last, before + 1);
}

} // namespace

} // namespace biotope
