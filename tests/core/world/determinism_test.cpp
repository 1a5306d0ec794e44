#include "core/picture/painter.h"
#include "core/run/queries.h"
#include "tests/support/worlds.h"

namespace biotope {
namespace {

// The names are spelled out because resources are not yet loaded when tests are registered.
const QStringList writtenPresets{"boids", "camouflage",    "couzin",    "epidemic", "gray-scott",
                                 "life",  "particle-life", "schelling", "vicsek",   "wolf-sheep"};

/// The hunters' own presets run long; the others are far larger, and show any difference sooner.
int stepsFor(const QString& name)
{
    if (name == "arena" || name == "evolution") {
        return 2000;
    }
    if (writtenPresets.contains(name)) {
        return 40;
    }
    return name == "murmuration" || name.startsWith("slime") || name == "hawks" ? 70 : 400;
}

class Determinism : public testing::TestWithParam<std::tuple<QString, const char*>> {};

TEST_P(Determinism, OneHashForAnyThreadsVectorsAndRestores)
{
    const auto& [name, shape] = GetParam();
    const Scenario scenario = preset(name, {QString("world.shape=") + shape});
    const int steps = stepsFor(name);
    const auto hashWith = [&](int threads, Simd simd) {
        TestWorld world(scenario, threads, simd);
        world.run(steps);
        return world.hash();
    };
    const QString expected = hashWith(1, bestSimd());
    EXPECT_EQ(hashWith(7, bestSimd()), expected);
    for (const Simd simd : supportedSimd()) {
        EXPECT_EQ(hashWith(2, simd), expected) << simdName(simd).toStdString();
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

const QStringList presets{"evolution", "anthill",       "arena",        "arms-race", "foodweb",
                          "hawks",     "islands",       "murmuration",  "pond",      "seasons",
                          "slime",     "slime-network", "slime-rivals", "swimmers",  "vivarium"};

INSTANTIATE_TEST_SUITE_P(
    Presets, Determinism,
    testing::Combine(testing::ValuesIn(presets + writtenPresets), testing::ValuesIn(shapeNames)),
    [](const auto& test) {
        return QString(std::get<0>(test.param)).replace('-', '_').toStdString() + '_' +
               std::get<1>(test.param);
    });

TEST(Presets, WrittenOnesOpenAgainWithTheirLineages)
{
    Machine machine(2);
    const QTemporaryDir folder;
    for (const QString& name : writtenPresets) {
        biotope::Run run(Source{name}, machine);
        run.keepTimeline(Journal::fileBudget);
        for (int step = 0; step < 200 && (step < 5 || !run.ancestry().pedigrees.empty()); ++step) {
            run.step();
            run.observe();
        }
        save(run.snapshot(), folder.filePath("a.biotope"), machine.pool);
        EXPECT_EQ(biotope::Run(Source{folder.filePath("a.biotope")}, machine).world().hash(),
                  run.world().hash());
    }
}

TEST(Presets, AreAllCheckedForDeterminism)
{
    QStringList inhabited = presetNames();
    inhabited.removeOne("empty");
    EXPECT_THAT(inhabited, testing::UnorderedElementsAreArray(presets + writtenPresets));
}

} // namespace

} // namespace biotope
