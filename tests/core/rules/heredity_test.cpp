#include "core/brain/genome.h"
#include "core/io/genome/genome_file.h"
#include "core/lab/behaviour_maps.h"
#include "core/lab/contest.h"
#include "tests/core/rules/written.h"

#include <numeric>

namespace biotope {
namespace {

const std::string pairing = R"(class A(Agent):
    count = param(2)
    mutation = param(0.0)
    order = ORDER
    legs = gene(0, 9, whole=True, size=2)
    coat = loci(70)
    alleles = state(0)

    def start(self):
        self.legs = [self.id, self.id]

    def step(self):
        self.alleles = sum(self.coat) - sum(self.coat[i] for i in range(70))
        if self.id == 1:
            self.breed(choice(other for other in A if other.id == 2))
)";

TEST(Mates, GiveEachGeneFromEitherParent)
{
    for (const char* order : {"'together'", "'id'"}) {
        TestWorld world(written(replaced(pairing, "ORDER", order), "[a]"));
        world.run(200);
        const auto first = world.column("a", "legs_0");
        const auto second = world.column("a", "legs_1");
        std::map<std::pair<double, double>, int> sorts;
        for (size_t child = 2; child < first.size(); ++child) {
            ++sorts[{first[child], second[child]}];
        }
        EXPECT_THAT(sorts, testing::SizeIs(4));
        EXPECT_THAT(sorts, testing::Each(testing::Pair(testing::_, testing::Gt(25))));
        EXPECT_EQ(world.column("a", "second_parent").back(), 2);
        EXPECT_THAT(world.column("a", "alleles"), testing::Each(0));
    }
}

TEST(Newcomers, GetTheLastPlacesByLotWhereverTheyAre)
{
    for (const char* call : {"self.breed()", "self.breed(new=True)", "A.spawn(new=True)"}) {
        TestWorld world(
            written(filled("class A(Agent):\n    count = param(1000)\n    max_count = "
                           "param(1200)\n    new = state(False)\n    def step(self):\n        %1",
                           call),
                    "[a]"));
        world.run(1);
        const auto heights = world.column("a", "y");
        ASSERT_EQ(heights.size(), 1200);
        EXPECT_NEAR(std::reduce(heights.begin() + 1000, heights.end()) / 200, 500, 80) << call;
    }
}

TEST(Genomes, KeepChromosomes)
{
    TestWorld world(written(replaced(pairing, "ORDER", "'id'"), "[a]"));
    const GenomeFile sample = readGenome(dataPath("format-3/coat.genome"));
    EXPECT_EQ(parseGenome(genomeText(sample), "a").heredity.chromosomes,
              sample.heredity.chromosomes);
    world.apply(EditAgents{world["a"], {{1, sample.heredity}, {2, sample.heredity}}});
    EXPECT_EQ(world.statistic("a.coat_heterozygosity"), 1);
    EXPECT_THAT(
        refusal([] {
            parseGenome(
                R"({"format": 3, "kind": "a", "genes": {}, "chromosomes": {"coat": ["01"]}})",
                "a.genome");
        }),
        HasSubstr("a.genome: chromosomes: each needs"));
}

TEST(Rays, MeetTheFirstAndNothingBehindAWall)
{
    const std::string rules = R"(class A(Agent):
    seen = state(0)

    def step(self):
        other = self.look(0, 100, A)
        self.seen = other.id if other else 0
)";
    TestWorld world(written(rules, "[a]"));
    world.place("a", "x,y\n100,100\n150,102\n190,100\n170,140");
    world.run(1);
    EXPECT_THAT(world.column("a", "seen"), ElementsAre(102, 103, 0, 0));
    world.apply(SetObstacles{{{{125, 50}, {125, 150}, 2}}});
    world.run(1);
    EXPECT_THAT(world.column("a", "seen"), ElementsAre(0, 103, 0, 0));
}

const std::string thinking = R"(class Crumb(Agent):
    count = param(300)

class Mouse(Agent):
    count = param(20)
    mind = brain(inputs=["crumb right", "mood"], outputs=["turn", "pace"])
    heading = state(0.0)

    def start(self):
        self.heading = random(0, tau)

    def step(self):
        crumb = self.nearest(60, Crumb)
        right = cross(direction(self.heading), unit(crumb.offset)) if crumb else 0
        turn, pace = self.mind(right, 0)
        self.heading += 5 * turn * dt
        self.move(direction(self.heading) * 40 * (1 + pace) * dt)
        self.eat(self.nearest(6, Crumb))

    def fed(self, food):
        self.breed()
)";

Heredity mouseThatTurns(float weight)
{
    Random random = randomFrom(1);
    Genome genome = Genome::fullyConnected(2, 2, random);
    for (size_t index = 0; index < genome.connections.size(); ++index) {
        genome.connections[index].weight = index == 0 ? weight : 0;
    }
    for (auto& neuron : genome.neurons) {
        neuron.bias = 0;
    }
    return {"mouse", {}, std::make_shared<Genome>(genome)};
}

TEST(WrittenBrains, AreDescribedInTheirOwnWords)
{
    const Scenario scenario = written(thinking, "[crumb]\n[mouse]");
    for (const float weight : {3.F, -3.F}) {
        const auto behaviour = BehaviourMaps::of(scenario, scenario.serialOf("mouse"),
                                                 std::array{mouseThatTurns(weight)});
        EXPECT_NEAR(behaviour.reach, 67, 9);
        EXPECT_THAT(behaviour.sentences(),
                    ElementsAre(HasSubstr(weight > 0 ? "Turns towards" : "Turns away"),
                                HasSubstr(weight > 0 ? "“crumb right” raises “turn”"
                                                     : "“crumb right” lowers “turn”")));
    }
}

TEST(WrittenBrains, LoseAContestWhenBlindToWhatMatters)
{
    const auto shareAgainst = [](const std::string& rivals) {
        Contest contest{written(thinking, "[crumb]\n[mouse]"), "mouse", {mouseThatTurns(3)}};
        contest.rounds = 6;
        contest.steps = 300;
        EXPECT_TRUE(contest.chooseHandicap(rivals));
        return contest.hold(2, [](size_t) { return true; }).share.mean;
    };
    EXPECT_GT(shareAgainst("blind:crumb"), 0.7);
    EXPECT_NEAR(shareAgainst("blind:mood"), 0.5, 0.15);
}

} // namespace
} // namespace biotope
