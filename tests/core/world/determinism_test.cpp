#include "core/measure/inspect.h"
#include "core/picture/painter.h"
#include "core/run/queries/queries.h"
#include "tests/support/worlds.h"
#include "ui/widgets/qt_text.h"

namespace biotope {
namespace {

// The names are spelled out because resources are not yet loaded when tests are registered.
const Strings writtenPresets{
    "boids",         "camouflage", "couzin",      "epidemic",    "gray-scott", "life",
    "particle-life", "schelling",  "vicsek",      "wolf-sheep",  "wealth",     "sugarscape",
    "rebellion",     "opinions",   "cultures",    "el-farol",    "traffic",    "cooperation",
    "ethnocentrism", "contagion",  "small-world", "hubs",        "fire",       "ising",
    "sandpile",      "crystal",    "langton",     "termites",    "fireflies",  "daisyworld",
    "lenia",         "flow-lenia", "drift",       "sickle-cell", "sex-ratio",  "speciation",
    "peacocks",      "red-queen",  "voles",       "colonies"};

/// The hunters' own presets run long; the others are far larger, and show any difference sooner.
int stepsFor(const std::string& name)
{
    if (name == "arena" || name == "evolution") {
        return 2000;
    }
    if (contains(writtenPresets, name)) {
        return name == "schelling" || name == "rebellion" ? 10 : 40;
    }
    return name == "murmuration" || name.starts_with("slime") || name == "hawks" ? 70 : 400;
}

class Determinism : public testing::TestWithParam<std::tuple<std::string, const char*>> {};

TEST_P(Determinism, OneHashForAnyThreadsVectorsAndRestores)
{
    const auto& [name, shape] = GetParam();
    Scenario scenario = preset(name, {std::string("world.shape=") + shape});
    if (name == "schelling") {
        // A circle has fewer cells than the usual households.
        scenario.set("household.count", 6000);
    }
    const int steps = stepsFor(name);
    const auto hashWith = [&](int threads, Simd simd, bool compiles = true) {
        Machine chosen(threads, simd);
        chosen.compilesRules = compiles;
        World world(scenario, chosen);
        for (int step = 0; step < steps; ++step) {
            world.step();
        }
        return world.hash();
    };
    const std::string expected = hashWith(1, bestSimd(), false);
    EXPECT_EQ(hashWith(7, bestSimd()), expected);
    for (const Simd simd : supportedSimd()) {
        EXPECT_EQ(hashWith(2, simd), expected) << simdName(simd);
    }

    TestWorld first(scenario);
    first.run(steps / 2);
    Machine machine(2);
    World second(decodeSnapshot(encodeSnapshot({first.store()}, machine.pool), machine.pool).world,
                 machine);
    EXPECT_EQ(second.hash(), first.hash());
    EXPECT_NE(second.hash(), expected);
    // Looking changes nothing.
    measure(second);
    listGroups(second, {});
    Painter().picture(second, {}, 64, 64);
    if (second.population(0).size() > 0) {
        inspect(second, {firstPopulation, second.population(0).idAt(0)});
    }
    while (second.steps() < std::uint64_t(steps)) {
        second.step();
    }
    EXPECT_EQ(second.hash(), expected);
}

const Strings presets{"evolution", "anthill",       "arena",        "arms-race", "foodweb",
                      "hawks",     "islands",       "murmuration",  "pond",      "seasons",
                      "slime",     "slime-network", "slime-rivals", "swimmers",  "vivarium"};

INSTANTIATE_TEST_SUITE_P(Presets, Determinism,
                         testing::Combine(testing::ValuesIn(concatenated(presets, writtenPresets)),
                                          testing::ValuesIn(shapeNames)),
                         [](const auto& test) {
                             return replaced(std::string(std::get<0>(test.param)), '-', '_') + '_' +
                                    std::get<1>(test.param);
                         });

TEST(Presets, WrittenOnesOpenAgainWithTheirLineages)
{
    Machine machine(2);
    const QTemporaryDir folder;
    for (const std::string& name : writtenPresets) {
        biotope::Run run(WorldSource{name}, machine);
        run.keepTimeline(Journal::fileBudget);
        for (int step = 0; step < 200 && (step < 5 || !run.ancestry().pedigrees.empty()); ++step) {
            run.step();
            run.observe();
        }
        save(run.snapshot(), toStd(folder.filePath("a.biotope")), machine.pool);
        EXPECT_EQ(
            biotope::Run(WorldSource{toStd(folder.filePath("a.biotope"))}, machine).world().hash(),
            run.world().hash());
    }
}

TEST(Presets, AreAllCheckedForDeterminism)
{
    Strings inhabited = presetNames();
    std::erase(inhabited, "empty");
    EXPECT_THAT(inhabited,
                testing::UnorderedElementsAreArray(concatenated(presets, writtenPresets)));
}

} // namespace

} // namespace biotope
