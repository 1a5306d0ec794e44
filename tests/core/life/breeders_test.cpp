#include "tests/support/worlds.h"

#include <set>

namespace biotope {
namespace {

TestWorld breeders(const std::string& rows, const std::string& more = {})
{
    return TestWorld(
        "[breeders]\ncount=0\nacceleration=0\nmutation_rate=0\nspecies_mutation_rate=0\n" + more,
        {{"breeders", "x,y,mass,stamina,age,genotype,individual\n" + rows}});
}

/// Pairs of one species that touch, far from each other.
std::string couples(int count, int mother = 11111111, int father = 55555555)
{
    std::string rows;
    for (int pair = 0; pair < count; ++pair) {
        rows += filled("%1,%2,60,1,5,44444444,%3\n%4,%2,60,1,5,44444444,%5\n", 50 + pair % 10 * 150,
                       50 + pair / 10 * 150, mother, 52 + pair % 10 * 150, father);
    }
    return rows;
}

TEST(Breeders, RestedDwarfKillsSpentGiant)
{
    auto world = breeders("100,100,20,2,0,1,0\n103,100,900,1,0,2,0");
    world.step();
    EXPECT_THAT(world.column("breeders", "genotype"), ElementsAre(1, 0));
    EXPECT_THAT(world.column("breeders", "mass"), ElementsAre(470, 450));
    EXPECT_THAT(world.column("breeders", "cadaver"), ElementsAre(0, 1));
    EXPECT_EQ(world.statistic("breeders.kills"), 1);
    EXPECT_EQ(world.statistic("breeders.count"), 1);
}

TEST(Breeders, ACadaverIsFoodUntilItsMassIsGone)
{
    TestWorld world("[breeders]\ncount=0\nacceleration=0",
                    {{"breeders", "x,y,mass,cadaver\n100,100,30,0\n101,100,25,1"}});
    world.run(3);
    EXPECT_EQ(world.statistic("breeders.cadavers"), 1);
    world.run(20);
    EXPECT_THAT(world.column("breeders", "mass"), ElementsAre(55));
    EXPECT_EQ(world.statistic("breeders.deaths"), 0);
}

TEST(Breeders, MateOnlyPastTheVirginityAge)
{
    auto world = breeders(couples(1), "virginity_age=6");
    world.run(55);
    EXPECT_EQ(world.statistic("breeders.births"), 0);
    world.run(10);
    EXPECT_EQ(world.statistic("breeders.births"), 1);
    EXPECT_THAT(world.column("breeders", "mass"),
                ElementsAre(testing::Lt(60), testing::Lt(60), testing::Ge(20)));
    EXPECT_EQ(world.statistic("breeders.mass_total"), 120);
}

TEST(Breeders, TheLightCannotMate)
{
    auto world = breeders("100,100,39,1,5,7,1\n101,100,90,1,5,7,2");
    world.run(5);
    EXPECT_EQ(world.statistic("breeders.births"), 0);
}

TEST(Breeders, TwinsMateOnlyWithIncestOn)
{
    auto world = breeders(couples(1, 7, 7));
    world.run(5);
    EXPECT_EQ(world.statistic("breeders.births"), 0);
    world.set("breeders.incest=on");
    world.step();
    EXPECT_EQ(world.statistic("breeders.births"), 1);
}

TEST(Breeders, MortalsBecomeCadaversAfterTheirLifespanAndARandomPart)
{
    auto world = breeders(couples(20, 7, 7), "lifespan=6\nmortal=false");
    world.run(150);
    EXPECT_EQ(world.statistic("breeders.count"), 40);
    world.set("breeders.mortal=on");
    world.step();
    EXPECT_THAT(world.statistic("breeders.count"), testing::AllOf(testing::Gt(5), testing::Lt(35)));
    world.run(100);
    EXPECT_EQ(world.statistic("breeders.count"), 0);
    EXPECT_EQ(world.statistic("breeders.mass_total"), 40 * 60);
}

std::set<std::string> childrenBy(const std::string& inheritance)
{
    auto world = breeders(couples(20), filled("inheritance='%1'", inheritance));
    world.step();
    std::set<std::string> children;
    const auto genes = world.column("breeders", "individual");
    for (size_t child = 40; child < genes.size(); ++child) {
        children.insert(toText(genes[child]));
    }
    return children;
}

TEST(Breeders, InheritByEachMode)
{
    EXPECT_THAT(childrenBy("blend"), ElementsAre("33333333"));
    EXPECT_THAT(childrenBy("one_parent"), ElementsAre("11111111", "55555555"));
    const auto crossed = childrenBy("crossover");
    EXPECT_GT(crossed.size(), 10);
    for (const std::string& genes : crossed) {
        EXPECT_EQ(occurrences(genes, '1') + occurrences(genes, '5'), 8);
    }
}

TEST(Breeders, EqualMutantsShareASpecies)
{
    auto world = breeders(couples(60));
    world.set("breeders.species_mutation_rate=1");
    world.step();
    const auto genotypes = world.column("breeders", "genotype");
    const auto species = world.column("breeders", "species");
    std::map<double, std::set<double>> speciesOf;
    for (size_t child = 120; child < genotypes.size(); ++child) {
        EXPECT_EQ(occurrences(toText(genotypes[child]), '4'), 7);
        speciesOf[genotypes[child]].insert(species[child]);
    }
    ASSERT_EQ(genotypes.size(), 180);
    for (const auto& [genotype, ids] : speciesOf) {
        EXPECT_EQ(ids.size(), 1);
    }
    EXPECT_EQ(world.statistic("breeders.species"), 1 + speciesOf.size());
}

RC_GTEST_PROP(Breeders, ATypedGenotypeComesBackFromTheInspector, (std::uint64_t seed))
{
    const std::string typed = toText(randomFrom(seed).below(100000000));
    TestWorld world("[breeders]\ncount=0");
    world.apply(UseTool{world["breeders"], "cluster", {300, 300}, {340, 300}, 5, typed});
    const auto facts = world.inspection("breeders", 1).sections.front().facts;
    RC_ASSERT(std::ranges::find(facts, true, &Inspection::Fact::copyable)->text == typed);
    RC_ASSERT(world.statistic("breeders.species") == 1);
}

TEST(Breeders, AMistypedGenotypeChangesNothing)
{
    TestWorld world("[breeders]\ncount=10");
    const std::string before = world.hash();
    for (const char* typed : {"12x4", "123456789", "-3", "1.5"}) {
        EXPECT_THAT(
            refusal([&] { world.apply(UseTool{world["breeders"], "cluster", {}, {}, 5, typed}); }),
            HasSubstr("up to 8 digits"));
    }
    EXPECT_EQ(world.hash(), before);
}

TEST(Breeders, HuntTheLighterFleeTheHeavierAndTire)
{
    auto world = breeders("100,100,80,8,0,55555555,55555555\n140,100,30,3,0,55555554,55555555");
    world.set("breeders.acceleration=260");
    world.run(20);
    EXPECT_THAT(world.column("breeders", "vx"), testing::Each(testing::Gt(10)));
    EXPECT_LT(world.column("breeders", "stamina")[0], 8);
}

TEST(Breeders, ConserveMassExactly)
{
    TestWorld world(preset("vivarium", {"breeders.count=500", "world.width=900", "world.height=600",
                                        "breeders.lifespan=8"}));
    const double mass = world.statistic("breeders.mass_total");
    for (int round = 0; round < 20; ++round) {
        world.run(100);
        ASSERT_EQ(world.statistic("breeders.mass_total"), mass);
    }
    EXPECT_GT(world.statistic("breeders.kills"), 50);
    EXPECT_GT(world.statistic("breeders.births"), 50);
}

} // namespace

} // namespace biotope
