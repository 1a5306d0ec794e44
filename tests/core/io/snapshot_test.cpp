#include "core/io/codecs/json.h"
#include "core/io/scenario/scenario_file.h"
#include "tests/support/worlds.h"
#include "ui/widgets/qt_text.h"

#include <QDir>
#include <QJsonObject>
#include <nlohmann/json.hpp>
#include <xxhash.h>

namespace biotope {
namespace {

WorldSource everyKind()
{
    return {dataPath("format-1/every-kind.toml")};
}

std::string smallSnapshot(Machine& machine)
{
    Run run(everyKind(), machine);
    for (int step = 0; step < 20; ++step) {
        run.observe();
        run.step();
    }
    return encodeSnapshot(run.snapshot(), machine.pool);
}

TEST(Snapshot, KeepsTheStartTheHistoryAndTheView)
{
    Machine machine(2);
    biotope::Run run(everyKind(), machine);
    const std::string atStart = run.world().hash();
    run.apply(parseAssignment(run.world().scenario(), "flock.noise=0.5"));
    for (int step = 0; step < 31; ++step) {
        run.observe();
        run.step();
    }
    Snapshot snapshot = run.snapshot();
    snapshot.viewpoint = {{1, 2}, 30, AgentKey{run.world().scenario().serialOf("fish"), 7}};
    const Snapshot read = decodeSnapshot(encodeSnapshot(snapshot, machine.pool), machine.pool);
    EXPECT_EQ(World(read.world, machine).hash(), run.world().hash());
    EXPECT_EQ(World(read.start, machine).hash(), atStart);
    EXPECT_THAT(read.history.steps(), ElementsAre(0, 15, 30));
    EXPECT_EQ(read.viewpoint.selected, snapshot.viewpoint.selected);
    EXPECT_EQ(read.viewpoint.width, 30);
}

TEST(Snapshot, SaysWhatIsWrongWithAFile)
{
    Machine machine(1);
    const std::string good = smallSnapshot(machine);
    const auto problem = [&](const std::string& bytes) {
        return refusal([&] { decodeSnapshot(bytes, machine.pool); });
    };
    for (const size_t size : {size_t(8), size_t(14), good.size() / 2, good.size() - 1}) {
        EXPECT_THAT(problem(good.substr(0, size)), HasSubstr("cut short"));
    }
    EXPECT_THAT(
        problem(
            toStd(QByteArray::fromStdString(std::string(good)).replace(good.size() / 2, 2, "??"))),
        HasSubstr("damaged"));
    EXPECT_THAT(problem("\x89PNG and so on"), HasSubstr("not a Biotope snapshot"));
    EXPECT_THAT(problem({}), HasSubstr("not a Biotope snapshot"));
    EXPECT_THAT(problem(toStd(QByteArray::fromStdString(std::string(good)).replace(8, 1, "\x63"))),
                HasSubstr("format 99 is from a newer Biotope"));
}

TEST(Limits, AreRefusedFromTheFewBytesThatClaimThem)
{
    Machine machine(1);
    Snapshot snapshot = load(everyKind(), machine.pool);
    snapshot.world.tables.assign(8, {{"agents", 100000000, {{"x", "f32"}}}});
    EXPECT_THAT(
        refusal([&] { decodeSnapshot(encodeSnapshot(snapshot, machine.pool), machine.pool); }),
        HasSubstr("\"rows\" must be a whole number from 0 to 8388608"));
    EXPECT_THAT(
        refusal([] { parseJsonObject("{\"a\":" + std::string(1000000, '['), "deep.json"); }),
        HasSubstr("deep.json:1: this is not JSON: too deeply nested"));
    EXPECT_THAT(refusal([] { parseScenario("links = " + std::string(1000000, '['), "deep.toml"); }),
                testing::AllOf(HasSubstr("deep.toml:1"), HasSubstr("depth")));
}

/// Anything but an InputError escapes, and fails the test.
void expectRefusedOrRunnable(const std::function<WorldState()>& read, Machine& machine)
{
    refusal([&] {
        World world(read(), machine);
        world.step();
        RC_ASSERT(measure(world).size() == statisticNames(world).size());
    });
}

RC_GTEST_PROP(Snapshot, DamageUnderAGoodChecksumIsRefusedOrRuns, (std::uint64_t seed))
{
    Random random = randomFrom(seed);
    Machine machine(1);
    const std::string good = smallSnapshot(machine);
    std::string bytes = mangled(chopped(good, 8), random);
    bytes.append(
        std::bit_cast<std::array<char, 8>>(XXH3_64bits(bytes.data(), size_t(bytes.size()))).data(),
        8);
    expectRefusedOrRunnable([&] { return decodeSnapshot(bytes, machine.pool).world; }, machine);

    WorldState state = decodeSnapshot(good, machine.pool).world;
    auto& tables = state.tables[random.below(state.tables.size())];
    auto& columns = tables[random.below(tables.size())].columns;
    Bytes& column = columns[random.below(columns.size())].bytes;
    for (int edit = 0; edit < 2 && !column.empty(); ++edit) {
        const size_t place = random.below(column.size());
        column[place] = std::byte(random.bits());
    }
    expectRefusedOrRunnable([&] { return state; }, machine);
}

/// A world of hunters that breed and found species in every step, with one value in all of a
/// column.
template <typename T>
WorldState breedingWith(const std::string& name, T value)
{
    WorldState state = TestWorld(preset("arena", {"hunters.reproduction_rate=30",
                                                  "hunters.species_distance=0.01"}))
                           .store();
    for (StoredTable& table : state.tables.front()) {
        for (auto& column : table.columns) {
            if (column.name == name) {
                column.bytes.clear();
                const std::vector<T> values(table.rows, value);
                ByteWriter(column.bytes).putAll(std::span(values));
            }
        }
    }
    return state;
}

TEST(Limits, NoCounterRunsPastWhatASnapshotMayHold)
{
    for (const char* name : {"generation", "children"}) {
        TestWorld world(breedingWith(name, 2'000'000'000));
        world.run(1);
        ASSERT_GT(world.statistic("hunters.births"), 0);
        EXPECT_EQ(std::ranges::max(TestWorld(world.store()).column("hunters", name)), 2e9);
    }
    for (const char* name : {"next_id", "next_group"}) {
        EXPECT_THAT(refusal([&] { TestWorld(breedingWith(name, UINT64_MAX)).run(1); }),
                    HasSubstr("used up its ids, which end at 9223372036854775808"));
    }
    WorldState old = breedingWith("children", 0);
    old.step = World::maxSteps - 1;
    TestWorld world(old);
    EXPECT_THAT(refusal([&] { world.run(2); }), HasSubstr("has used up its steps"));
    EXPECT_EQ(world.steps(), World::maxSteps);
}
TEST(Compatibility, Format1KeepsItsNamesAndAncestry)
{
    Machine machine(1);
    const biotope::Run saved(WorldSource{dataPath("format-1/named.biotope")}, machine);
    EXPECT_EQ(saved.names()[Names::ofGroup(saved.world().scenario().serialOf("breeders"), 1)],
              "Grüne");
    const Ancestry::Pedigree& hunters = saved.ancestry().of(saved.world().population("hunters"));
    EXPECT_EQ(std::ranges::count_if(hunters.lineage.lives(),
                                    [](const auto& entry) { return entry.second.alive(); }),
              5);
    EXPECT_EQ(hunters.succession.samples().back()->step, 120);
}

TEST(Compatibility, Format1StillOpensWhole)
{
    Machine machine(1);
    const biotope::Run saved(WorldSource{dataPath("format-1/every-kind.biotope")}, machine);
    EXPECT_EQ(saved.world().steps(), 120);
    EXPECT_EQ(saved.world().populationCount(), 8);
    EXPECT_EQ(saved.history().steps().size(), 9);
    EXPECT_EQ(saved.start().scenario.links, settingsOf(everyKind()).links);
    const Strings expected =
        split(trimmed(std::string(contentsOf(dataPath("format-1/every-kind.stats.csv")))), '\n');
    const Strings keys = slice(split(expected.front(), ','), 2);
    const auto values = measure(saved.world());
    for (size_t index = 0; index < keys.size(); ++index) {
        // That release gave 1 for genes that are off.
        if (contains(keys[index], ".rays_") || contains(keys[index], ".spread_")) {
            EXPECT_FALSE(hasValue(values[size_t(index)]));
            continue;
        }
        EXPECT_NEAR(values[statisticIndex(statisticNames(saved.world()), keys[index])],
                    parseNumber<double>(itemAt(split(expected.back(), ','), index + 2)).value_or(0),
                    1e-6)
            << keys[index];
    }
}

} // namespace

} // namespace biotope
