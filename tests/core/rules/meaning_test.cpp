// What CPython's reference cannot check: walls, zones, and built-in kinds.

#include "core/rules/syntax/vocabulary.h"
#include "core/run/queries/queries.h"
#include "core/text/regex.h"
#include "tests/core/rules/written.h"
#include "ui/widgets/qt_text.h"

#include <numeric>

namespace biotope {
namespace {

using Pattern = std::set<std::pair<int, int>>;

Scenario lifeWith(const Pattern& cells, int side)
{
    Strings tests;
    for (const auto& [column, row] : cells) {
        tests.push_back(filled("(self.column == %1 and self.row == %2)", column, row));
    }
    return written(
        replaced(libraryRules("life"), "random() < self.density", joined(tests, " or ")),
        filled("world = {width = %1, height = %1, shape = 'torus'}\nlife.cell = 1", side));
}

Pattern livingIn(const World& world)
{
    const AgentStore& life = world.population(0);
    const AnyColumn& alive = *life.stepped().find("alive");
    Pattern cells;
    for (int cell = 0; cell < int(life.stepped().size()); ++cell) {
        if (alive.number(size_t(cell)) != 0) {
            cells.emplace(cell % life.lattice().columns, cell / life.lattice().columns);
        }
    }
    return cells;
}

TEST(WrittenLife, AGliderGoesRoundATorus)
{
    const Pattern glider{{1, 0}, {2, 1}, {0, 2}, {1, 2}, {2, 2}};
    TestWorld world(lifeWith(glider, 37));
    world.run(4);
    EXPECT_EQ(livingIn(world), (Pattern{{2, 1}, {3, 2}, {1, 3}, {2, 3}, {3, 3}}));
    world.run(4 * 36);
    EXPECT_EQ(livingIn(world), glider);
}

TEST(WrittenLife, TheRPentominoHas116CellsAtGeneration1103)
{
    TestWorld world(lifeWith({{1, 0}, {2, 0}, {0, 1}, {1, 1}, {1, 2}}, 700), 2);
    world.run(1102);
    EXPECT_NE(livingIn(world).size(), 116);
    world.run(1);
    EXPECT_EQ(livingIn(world).size(), 116);
}

TEST(WrittenLife, NeitherSeesNorWalksThroughAWall)
{
    TestWorld world(written(R"(
class Bug(Agent):
    seen = state(0)
    def step(self):
        self.seen = len(self.near(50))
        self.move(vec(15, 0)))",
                            "obstacles = [{wall = [100, 0, 100, 300], radius = 1}]\n[bug]"));
    world.place("bug", "x,y\n90,100\n110,100\n90,500\n110,500");
    world.step();
    EXPECT_THAT(world.column("bug", "seen"), ElementsAre(0, 0, 1, 1));
    EXPECT_THAT(world.column("bug", "x"), ElementsAre(testing::Lt(100), 125, 105, 125));
}

TEST(WrittenLife, ZonesAndEventsVaryItsParameters)
{
    TestWorld world(written(R"(
class Bug(Agent):
    gain = param(1)
    got = state(0)
    def step(self):
        self.got += self.gain
class Soil(Field):
    cell = param(100)
    rain = param(0.0)
    wet = state(0.0)
    def step(self):
        self.wet = self.rain)",
                            R"(
zones = [{name = "west", rect = [0, 0, 400, 1000], set = {"bug.gain" = 100, "soil.rain" = 4}}]
events = [{at = 2, set = {"bug.gain" = 10}}]
[bug]
[soil])"));
    world.place("bug", "x,y\n90,100\n900,100");
    world.run(3);
    EXPECT_THAT(world.column("bug", "got"), ElementsAre(300, 12));
    EXPECT_EQ(world.statistic("soil.wet_mean"), 1);
}

TEST(WrittenLife, AZonesValueHas64Bits)
{
    TestWorld world(written(
        "class Bug(Agent):\n    gain = param(0.1)\n    got = state(0.0)\n    def step(self):\n     "
        "   self.got = self.gain",
        "zones = [{name = 'west', rect = [0, 0, 400, 1000], set = {'bug.gain' = 0.7}}]\n[bug]"));
    world.place("bug", "x,y\n90,100\n900,100");
    world.step();
    EXPECT_THAT(world.column("bug", "got"), ElementsAre(0.7, 0.1));
}

RC_GTEST_PROP(WrittenLife, NothingIsEatenOrTakenTwice, (std::uint16_t seed))
{
    TestWorld world(written(R"(
class Soil(Field):
    cell = param(10)
    stock = state(3.0)
class Bug(Agent):
    count = param(80)
    got = state(0.0)
    def step(self):
        self.move(direction(random(0, tau)) * 5)
        self.take(Soil.stock, 0.75)
        self.eat(self.nearest(6, "plants"))
    def fed(self, food):
        self.got += food)",
                            filled("seed = %1\nworld = {width = 40, height = 40}\n[soil]\n[bug]\n"
                                   "[plants]\ncount = 50\nregrowth = 0\nfood = 8",
                                   int(seed))));
    world.run(2);
    const std::vector<double> got = world.column("bug", "got");
    RC_ASSERT(world.statistic("plants.count") < 50);
    RC_ASSERT(std::reduce(got.begin(), got.end()) + 16 * world.statistic("soil.stock_mean") +
                  8 * world.statistic("plants.count") ==
              16 * 3 + 8 * 50);
}

// Those that ask in turns are too few to make a squad. The sum of decimals shows the order too.
RC_GTEST_PROP(WrittenLife, SquadsFindWhatEachWouldAlone, (std::uint64_t seed))
{
    Random random = randomFrom(seed);
    const std::string rules = filled(R"(
class Bug(Agent):
    turns = param(1)
    sight = gene(-1, %1)
    age = state(0)
    got = state(0.0)
    def step(self):
        self.age += 1
        if self.id % self.turns == self.age - 1:
            for other in self.near(self.sight, Mark):
                self.got = self.got * 0.9 + other.offset.x + 2 * other.offset.y + other.id
class Mark(Trait):
    pass)",
                                     20 + random.below(40));
    const std::string rest =
        filled("world = {width = %1, height = %2, shape = '%3'}\n"
               "bug = {count = 300, traits = ['mark']}\nplants = {count = 100, traits = ['mark']}",
               20 + random.below(300), 20 + random.below(300), shapeNames[random.below(3)]);
    TestWorld together(written(rules, rest));
    TestWorld alone(written(rules, rest));
    alone.set("bug.turns=100");
    together.step();
    alone.run(100);
    const std::vector<double> found = together.column("bug", "got");
    RC_ASSERT(std::ranges::count(found, 0) < 300);
    RC_ASSERT(found == alone.column("bug", "got"));
}

TEST(WrittenLife, OneSearchServesNarrowVectorsAndThenWideOnes)
{
    TestWorld world("world = {width = 50, height = 50}\nflock = {count = 400}");
    world.step();
    const Bodies bodies = world.population(0).bodies();
    Nearby nearby;
    for (const Simd simd : {Simd::Scalar, bestSimd()}) {
        nearby.find(simd, world.arena(), bodies, {{25, 25}, 100});
        EXPECT_EQ(nearby.count, 400);
        EXPECT_GE(nearby.rows.size(), nearby.stretches.size() * vectorPadding);
    }
}

TEST(WrittenLife, NoTwoOccupyOneCell)
{
    TestWorld world(preset("schelling", {"world.width=30", "world.height=20", "household.count=590",
                                         "household.wanted=0.9"}));
    const std::vector<double> before = world.column("household", "x");
    world.run(20);
    std::set<std::pair<float, float>> houses;
    for (size_t row = 0; row < world.population(1).size(); ++row) {
        houses.emplace(world.population(1).place(row).x, world.population(1).place(row).y);
    }
    EXPECT_EQ(houses.size(), 590);
    EXPECT_NE(world.column("household", "x"), before);
}

TEST(WrittenLife, ABuiltInKindEatsIt)
{
    TestWorld world(written("class Bug(Agent):\n    count = param(3000)",
                            "links = ['hunters eats bug']\n[hunters]\n[bug]"));
    world.run(60);
    EXPECT_LT(world.statistic("bug.count"), 3000);
}

TEST(WrittenLife, ATraitThatOnlyLooksLeavesEveryKindAsItWas)
{
    const std::string trait = "class Glow(Trait):\n    crowd = state(0)\n    def step(self):\n"
                              "        self.crowd = 1 + len(self.near(30))";
    for (const KindPointer& host : builtInKinds().all()) {
        const std::string& kind = host->name;
        const std::string rest = "world = {width = 300, height = 200}\n[" + kind + "]\n";
        TestWorld plain(rest);
        TestWorld glowing(written(trait, rest + "traits = ['glow']"));
        plain.run(5);
        glowing.run(5);
        EXPECT_EQ(glowing.column(kind, "x"), plain.column(kind, "x")) << kind;
        EXPECT_GT(glowing.statistic(kind + ".crowd_mean"), 1) << kind;
        EXPECT_EQ(TestWorld(glowing.store()).hash(), glowing.hash()) << kind;
    }
}

TEST(WrittenLife, ATraitWritesItsHostsColumnsAndIsInherited)
{
    TestWorld world(written(R"(
class Feast(Trait):
    line = state(0)
    def start(self):
        self.line = self.id
    def step(self):
        self.health = 1e4 if self.line == 3 else 0)",
                            "[hunters]\ncount = 10\nreproduction_rate = 1\ntraits = ['feast']"));
    world.run(300);
    EXPECT_GT(world.statistic("hunters.births"), 0);
    EXPECT_THAT(world.column("hunters", "line"), AllOf(Not(IsEmpty()), testing::Each(3)));
}

/// Each class of a page's examples replaces an earlier one of its name.
std::vector<std::string> stagesOf(const std::string& page)
{
    std::map<std::string, std::string> classes;
    std::vector<std::string> stages;
    for (const std::string& block :
         split(contentsOf(SOURCE_FOLDER "/docs/" + page), "```python\n")) {
        if (!block.starts_with("class ")) {
            continue;
        }
        classes[before(block, '(')] = before(block, "```");
        std::string& text = stages.emplace_back();
        for (const auto& [name, source] : classes) {
            text += source;
        }
    }
    return stages;
}

TEST(Manual, EachStageOfTheTutorialTakesOverFromTheLast)
{
    const std::vector<std::string> stages = stagesOf("writing-life.md");
    ASSERT_EQ(stages.size(), 5);
    TestWorld world(preset("empty"), 2);
    for (const std::string& stage : stages) {
        world.apply(swapFor(stage));
        world.run(100);
    }
    EXPECT_GT(world.statistic("fox.pace_max"), world.statistic("fox.pace_min"));
    EXPECT_THAT(faultsOf(world), IsEmpty());
}

TEST(Manual, TheReferencesExampleSpreads)
{
    TestWorld world(written(stagesOf("rules.md").at(0), "[flock]\ntraits = ['infection']"));
    const double before = world.statistic("flock.cases");
    world.run(120);
    EXPECT_GT(world.statistic("flock.cases"), 2 * before);
}

TEST(Manual, TheReferenceHasEveryName)
{
    const std::string page = contentsOf(SOURCE_FOLDER "/docs/rules.md");
    for (const rules::Term& term : rules::vocabulary()) {
        EXPECT_TRUE(Regex(filled("[`@.]%1[`(]", term.name)).occursIn(page)) << term.name;
    }
}

} // namespace
} // namespace biotope
