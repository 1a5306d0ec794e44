#include "core/brain/brain.h"
#include "core/io/genome/genome_file.h"
#include "core/run/queries/gene_pool.h"
#include "core/run/queries/queries.h"
#include "core/run/run.h"
#include "tests/support/worlds.h"

#include <rapidcheck/gtest.h>

namespace biotope {

namespace {

TEST(Handling, AnyKindCanBeClonedMovedAndRemovedAndStaysRestorable)
{
    TestWorld world(settingsOf({dataPath("format-1/every-kind.toml")}));
    for (size_t index = 0; index < world.populationCount(); ++index) {
        const AgentStore& population = world.population(index);
        const AgentKey original{population.serial(), population.idAt(0)};
        const AgentKey copy{original.population, population.nextId()};
        const size_t before = population.size();
        const auto genes = heredityOf(population, 0).genes;
        EXPECT_EQ(world.apply(CloneAgent{original}).agent, copy);
        world.apply(MoveAgent{copy, world.arena().centre()});
        world.apply(RemoveAgent{original});
        EXPECT_EQ(population.size(), before);
        EXPECT_EQ(population.place(*population.rowOf(copy.id)), world.arena().centre());
        EXPECT_EQ(heredityOf(population, *population.rowOf(copy.id)).genes, genes);
        EXPECT_THAT(refusal([&] { world.apply(CloneAgent{original}); }),
                    HasSubstr("no longer alive"));
    }
    EXPECT_EQ(World(world.store(), world.machine()).hash(), world.hash());
}

TEST(Handling, AGenomeFileCarriesACreatureIntoAnotherWorld)
{
    for (const auto& [source, name] :
         {std::pair{"evolution", "hunters"}, {"vivarium", "breeders"}}) {
        TestWorld home(preset(source, {}));
        home.run(300);
        const Heredity own = heredityOf(home.population(name), 5);
        const GenomeFile read = parseGenome(genomeText({"Ada", own}), "a.genome");
        Scenario other = preset(source);
        other.seed = 9;
        TestWorld abroad(other);
        const Id newcomer = abroad.apply(ReleaseAgent{abroad[name], read.heredity, {50, 60}})
                                .agent.value_or(AgentKey())
                                .id;
        const Heredity arrived = abroad.inspection(name, newcomer).heredity;
        EXPECT_EQ(genomeText({"Ada", arrived}), genomeText({read.name, own}));
        EXPECT_EQ(World(abroad.store(), abroad.machine()).hash(), abroad.hash());
    }
}

TEST(Handling, AChangedSpeciesGeneMovesABreederToAnotherSpecies)
{
    TestWorld world("[breeders]",
                    {{"breeders", "id,x,y,genotype\n1,9,9,11111111\n2,90,90,11111111"}});
    world.apply(EditAgents{world["breeders"], {{2, {.genes = {{"species_view", 7}}}}}});
    EXPECT_THAT(world.column("breeders", "genotype"), ElementsAre(11111111, 11711111));
    EXPECT_EQ(world.statistic("breeders.species"), 2);
    EXPECT_THAT(GenePool(world.population(0)).histogram(2),
                ElementsAre(0, 1, 0, 0, 0, 0, 0, 1, 0, 0));
}

TEST(Handling, WrongGenesAreRefusedAndChangeNothing)
{
    TestWorld world(preset("arena"));
    const std::string before = world.hash();
    const auto refused = [&](const Heredity& heredity) {
        return refusal([&] {
            world.apply(
                EditAgents{world["hunters"], {{1, {.genes = {{"size", 0.5}}}}, {2, heredity}}});
        });
    };
    EXPECT_THAT(refused({.genes = {{"size", 2}}}), HasSubstr("size must be from 0.001 to 1"));
    EXPECT_THAT(refused({.genes = {{"sise", 1}}}), HasSubstr("did you mean \"size\"?"));
    EXPECT_THAT(refused({"breeders"}), HasSubstr("for breeders, not for hunters"));
    EXPECT_THAT(
        refused({.brain = heredityOf(TestWorld(preset("swimmers")).population(0), 0).brain}),
        HasSubstr("hunters need 16 or 56"));
    EXPECT_EQ(world.hash(), before);
}

TEST(Handling, FindsTheOldestTheLargestAndTheMostProlific)
{
    const TestWorld world(
        "[plants]\nradius=90\n[hunters]",
        {{"hunters",
          "id,x,y,age,size,children\n1,9,9,50,0.3,0\n2,90,90,1,0.9,1\n3,200,90,2,0.5,6"}});
    EXPECT_EQ(findExtreme(world, Extreme::Oldest, {})->id, 1);
    EXPECT_EQ(findExtreme(world, Extreme::Largest, world["plants"]),
              (AgentKey{world["hunters"], 2}));
    EXPECT_EQ(findExtreme(world, Extreme::MostProlific, {})->id, 3);
}

TEST(Compatibility, AGenomeOfFormat1StillOpensWhole)
{
    const GenomeFile genome = readGenome(dataPath("format-1/hunter.genome"));
    EXPECT_EQ(genome.name, "Sample");
    EXPECT_EQ(genome.heredity.genes,
              (std::map<std::string, double>{{"agility", 0.75}, {"sight", 0.25}, {"size", 0.5}}));
    EXPECT_EQ(genome.heredity.brain->connections.size(), 3);
    TestWorld world("[hunters]\ncount=0");
    world.apply(ReleaseAgent{world["hunters"], genome.heredity, {9, 9}});
    EXPECT_EQ(world.statistic("hunters.hidden_mean"), 1);
}

RC_GTEST_PROP(GenomeFile, ADamagedOneIsRefusedByNameOrLives, (std::uint64_t seed))
{
    Random random = randomFrom(seed);
    GenomeFile genome;
    const std::string problem = refusal([&] {
        genome = parseGenome(mangled(contentsOf(dataPath("format-1/hunter.genome")), random),
                             "a.genome");
    });
    RC_ASSERT(problem == "no error" || problem.starts_with("a.genome:"));
    TestWorld world("[hunters]\ncount=0");
    refusal([&] { world.apply(ReleaseAgent{world["hunters"], genome.heredity, {9, 9}}); });
    world.step();
    RC_ASSERT(World(world.store(), world.machine()).hash() == world.hash());
}

} // namespace

} // namespace biotope
