#include "core/io/scenario/roles.h"
#include "core/life/registry.h"
#include "core/scenario/keys.h"
#include "tests/support/worlds.h"

namespace biotope {
namespace {

/// All of the state but the settings.
/// A small, busy world of one kind, which eats and is eaten.
Scenario worldOf(const KindPointer& kind, const std::string& zones = {})
{
    const std::map<std::string, std::string> settings{
        {"hunters", "count = 40\nmax_count = 200\nreproduction_rate = 1\nlifespan = 1\nmove_cost = "
                    "2\nsize = 20\nspeed = 100\n"},
        {"breeders", "count = 300\nspecies = 2\nlifespan = 1\nvirginity_age = 0\n"},
        {"algae", "colonies = 4\ncolony_size = 60\ngrowth = 1\nmortality = 0.5\n"},
        {"fish",
         "chewing = 1\nnotice = 1\nmetabolism = 0.7\nstarvation = 2\nbreeding = 5\nnourishment = "
         "0.002\nsight = 40\nschool_size = 6\nschools = 12\n"},
        {"swimmers", "count = 100\nlifespan = 1.5\nenergy = 20\nmax_count = 300\n"},
        {"ants", "count = 200\npatience = 0.5\n"}};
    const bool eats = std::ranges::count(kind->verbs, Verb::Eats) > 0;
    return scenarioOf(filled(
        "links = ['eaters eats a', %1]\n[world]\nwidth = 300\nheight = 200\ntrail_cell = 4\n"
        "[a]\nkind = '%2'\n%3[grass]\nkind = 'plants'\ncount = 400\npatches = 3\nfood = 200\n"
        "[eaters]\nkind = 'hunters'\ncount = 4\nmax_count = 4\nsize = 16\n%4",
        eats ? "'a eats grass'" : "", kind->name,
        settings.contains(kind->name) ? settings.at(kind->name) : "count = 500\n", zones));
}

std::vector<Bytes> after(const Scenario& scenario, int steps)
{
    TestWorld world(scenario);
    world.run(steps);
    return storedColumnsOf(world);
}

class EveryKind : public testing::TestWithParam<size_t> {
protected:
    const KindPointer kind = builtInKinds().all()[GetParam()];

    /// Calls `check(key, value)` with a value that is clearly not the usual one.
    void forZonedParameters(const std::function<void(const std::string&, double)>& check) const
    {
        for (const Scenario::Entry& entry : worldOf(kind).entries()) {
            if (entry.owner == "a" && entry.parameter->byPlace) {
                const bool isThreshold = entry.name == "threshold";
                check(entry.key(),
                      entry.value > 0 && !isThreshold
                          ? std::floor(entry.value / 4) + (entry.value < 4 ? entry.value / 50 : 0)
                          : entry.parameter->slider.high * (isThreshold ? 20 : 1));
            }
        }
    }
};

TEST_P(EveryKind, AZoneOverTheWholeArenaIsASetting)
{
    Scenario zoned = worldOf(kind, "[[zones]]\nname = 'all'\nrect = [0, 0, 300, 200]\nedge = 10\n");
    Scenario plain = worldOf(kind);
    forZonedParameters([&](const std::string& key, double value) {
        zoned.set(key + "@all", value);
        plain.set(key, value);
    });
    EXPECT_TRUE(after(zoned, 60) == after(plain, 60));
    EXPECT_FALSE(after(zoned, 60) == after(worldOf(kind), 60));
}

// That takes the path on which each agent looks up its own value.
TEST_P(EveryKind, AZoneThatSetsTheUsualValuesChangesNothing)
{
    Scenario zoned = worldOf(kind, "[[zones]]\nname = 'part'\ndisc = [150, 100, 60]\nedge = 30\n");
    forZonedParameters([&](const std::string& key, double) {
        if (key != "a.count" && key != "a.regrowth") {
            zoned.set(key + "@part", zoned.entry(key).value);
        }
    });
    EXPECT_TRUE(after(zoned, 60) == after(worldOf(kind), 60));
}

TEST_P(EveryKind, HeedsEachParameterThatMayVaryByPlace)
{
    const Scenario part = worldOf(kind, "[[zones]]\nname = 'part'\nrect = [0, 0, 280, 200]\n");
    const auto usual = after(part, 120);
    forZonedParameters([&](const std::string& key, double value) {
        Scenario zoned = part;
        zoned.set(key + "@part", value);
        EXPECT_FALSE(after(zoned, 120) == usual) << key;
    });
}

TEST_P(EveryKind, AnEventIsStoppingSettingAndGoingOn)
{
    std::string settings;
    TestWorld stopped(worldOf(kind));
    stopped.run(20);
    for (const Scenario::Entry& entry : stopped.scenario().entries()) {
        if (entry.owner == "a" && canBeScheduled(entry) && entry.parameter->words().empty()) {
            const double value =
                std::max(entry.parameter->type == ValueType::Whole ? std::floor(entry.value / 2)
                                                                   : entry.value / 2,
                         entry.parameter->allowed.low);
            settings += filled("'%1' = %2\n", entry.key(), value);
            stopped.apply(SetParameter{entry.address(), value});
        }
    }
    stopped.run(20);
    TestWorld timed(worldOf(kind, "[[events]]\nat = 20\n[events.set]\n" + settings));
    timed.run(40);
    EXPECT_EQ(timed.hash(), stopped.hash());
    EXPECT_TRUE(timed.scenario().populations == worldOf(kind).populations);
}

TEST_P(EveryKind, StartsInItsZoneAndNeverEntersSolidGround)
{
    Scenario scenario = worldOf(
        kind, "[[zones]]\nname = 'home'\nrect = [10, 10, 90, 190]\n"
              "[[zones]]\nname = 'wall'\nrect = [100, 0, 140, 200]\nsolid = true\n[[zones]]\nname "
              "= 'wind'\nrect = [0, 0, 300, 200]\ncurrent = [200, 0]\n");
    scenario.set("a.start_in", "home");
    if (kind->founding.regrowth) {
        scenario.set("a.regrowth", 0.0);
    }
    TestWorld world(scenario);
    EXPECT_EQ(world.statistic("a.count@home"), world.statistic("a.count"));
    world.run(50);
    const auto xs = world.column("a", "x");
    EXPECT_THAT(xs, testing::Each(testing::Lt(100)));
    // The current has brought all that is not rooted up to the wall.
    EXPECT_EQ(std::ranges::max(xs) > 95, !kind->anatomy.rooted);
}

INSTANTIATE_TEST_SUITE_P(Habitat, EveryKind, testing::Range(size_t(0), builtInKinds().all().size()),
                         [](const auto& test) { return builtInKinds().all()[test.param]->name; });

TEST(Habitat, OneHashForAnyThreadsVectorsAndRestores)
{
    for (const char* shape : shapeNames) {
        const Scenario scenario =
            settingsOf({.name = dataPath("format-2/habitat.toml"),
                        .assignments = {std::string("world.shape=") + shape}});
        const auto hashWith = [&](int threads, Simd simd) {
            TestWorld world(scenario, threads, simd);
            world.run(100);
            return world.hash();
        };
        const std::string expected = hashWith(1, bestSimd());
        for (const Simd simd : supportedSimd()) {
            EXPECT_EQ(hashWith(3, simd), expected) << shape;
        }
        // Before, at and after each event.
        Machine machine(2);
        auto world = std::make_unique<World>(scenario, machine);
        for (const std::uint64_t stop : {0, 24, 25, 26, 60, 77, 100}) {
            while (world->steps() < stop) {
                world->step();
            }
            world = std::make_unique<World>(
                decodeSnapshot(encodeSnapshot({world->store()}, machine.pool), machine.pool).world,
                machine);
        }
        EXPECT_EQ(world->hash(), expected) << shape;
    }
}

const std::string meadow =
    "[world]\nwidth = 800\nheight = 400\n[plants]\ncount = 1000\nregrowth = 60\n"
    "[[zones]]\nname = 'rich'\nrect = [0, 0, 400, 200]\nset = {plants.regrowth "
    "= 400, plants.count = 2000}\n";

TEST(Habitat, AQuarterOfTheArenaGrowsAQuarterWhateverGrowsElsewhere)
{
    TestWorld world(meadow);
    EXPECT_NEAR(world.statistic("plants.count@rich"), 500, 3);
    EXPECT_NEAR(world.statistic("plants.count"), 1250, 3);
    world.apply(UseTool{world["plants"], "erase", {400, 200}, {400, 200}, 1000});
    world.run(120);
    EXPECT_NEAR(world.statistic("plants.count@rich"), 200, 3);
    EXPECT_NEAR(world.statistic("plants.count"), 200 + 90, 4);
    world.set("plants.regrowth=0");
    world.run(600);
    EXPECT_NEAR(world.statistic("plants.count@rich"), 500, 3);
    EXPECT_NEAR(world.statistic("plants.count") - world.statistic("plants.count@rich"), 90, 3);
    world.set("plants.count@rich=400");
    EXPECT_EQ(world.statistic("plants.count@rich"), 100);
}

TEST(Habitat, TheLaterZoneWinsKeyByKey)
{
    TestWorld world(
        meadow +
        "[[zones]]\nname = 'bare'\nrect = [0, 0, 200, 200]\nset = {plants.regrowth = 0}\n");
    EXPECT_NEAR(world.statistic("plants.count@bare"), 250, 3);
    world.apply(UseTool{world["plants"], "erase", {400, 200}, {400, 200}, 1000});
    world.run(60);
    EXPECT_EQ(world.statistic("plants.count@bare"), 0);
    EXPECT_NEAR(world.statistic("plants.count@rich"), 50, 2);
}

TEST(Habitat, AStartingZoneCannotLeaveTheArena)
{
    TestWorld world(meadow + "[[zones]]\nname = 'void'\ndisc = [900, 900, 9]\n");
    world.set("plants.start_in=rich");
    const std::string before = world.hash();
    EXPECT_THAT(refusal([&] { world.set("plants.start_in=void"); }),
                HasSubstr("nobody can start in the zone \"void\""));
    Habitat moved = world.scenario().habitat;
    moved.zones[0].area = moved.zones[1].area;
    EXPECT_THAT(refusal([&] { world.apply(SetHabitat{moved}); }),
                HasSubstr("nobody can start in the zone \"rich\""));
    EXPECT_EQ(world.hash(), before);
}

TEST(Habitat, GeneMeansAreReportedByZone)
{
    const TestWorld world("[hunters]\n[[zones]]\nname = 'west'\nrect = [0, 0, 100, 100]\nedge = "
                          "50\n[[zones]]\nname = 'void'\ndisc = [900, 900, 9]\n",
                          {{"hunters", "x,y,size\n10,10,0.25\n99.9,10,0.75\n100.1,10,1"}});
    EXPECT_EQ(world.statistic("hunters.count@west"), 2);
    EXPECT_EQ(world.statistic("hunters.size_mean@west"), 0.5);
    EXPECT_FALSE(hasValue(world.statistic("hunters.size_mean@void")));
}

TEST(Habitat, CyclesFollowTheirShapes)
{
    TestWorld world(meadow + "[[cycles]]\nkey = 'plants.food'\nlow = 10\nhigh = 30\nperiod = 40\n"
                             "[[cycles]]\nkey = 'plants.count'\nlow = 100\nhigh = 1000\nperiod = "
                             "40\nshape = 'square'\n");
    for (const auto& [food, count] :
         {std::pair{20, 1000}, {30, 1000}, {20, 100}, {10, 100}, {20, 1000}}) {
        EXPECT_NEAR(world.present().entry("plants.food").value, food, 1e-4);
        EXPECT_EQ(world.present().entry("plants.count").value, count);
        world.run(10);
    }
    // The excess went at once, and only regrowth has brought any back.
    EXPECT_NEAR(world.statistic("plants.count") - world.statistic("plants.count@rich"), 75 + 8, 2);
    EXPECT_THAT(refusal([&] { world.set("plants.food=3"); }), HasSubstr("cycles.1.low"));
}

TEST(Habitat, EventsAddAndRemoveCreaturesInAZone)
{
    TestWorld world(meadow + "[flock]\ncount = 0\n[[events]]\nat = 0\nadd = {'flock@rich' = 40}\n"
                             "[[events]]\nat = 1\nremove = {flock = 10}\ncull = {flock = 0.5}\n");
    EXPECT_EQ(world.statistic("flock.count@rich"), 40);
    world.run(1);
    EXPECT_EQ(world.statistic("flock.count"), 15);
}

TEST(Habitat, ASettingWinsOverAnEventThatIsPastAndNotOverOneToCome)
{
    TestWorld world("[plants]\n[[events]]\nat = 2\nset = {plants.food = 1}\n[[events]]\nat = "
                    "6\nset = {plants.food = 3}\n");
    world.run(4);
    world.set("plants.food=2");
    EXPECT_EQ(TestWorld(world.store()).present().entry("plants.food").value, 2);
    world.run(2);
    EXPECT_EQ(world.present().entry("plants.food").value, 3);
    EXPECT_EQ(world.scenario().entry("plants.food").value, 25);
}

TEST(Habitat, KeysFollowARenamingAndGoWithWhatTheyName)
{
    TestWorld world(settingsOf({dataPath("format-2/habitat.toml")}));
    world.apply(RenamePopulation{world["hunters"], "grey wolves"});
    EXPECT_EQ(world.scenario().entry("grey wolves.cost@lake").value, 2);
    EXPECT_EQ(world.scenario().entry("events.1.flock.flees.grey_wolves.radius").value, 50);
    EXPECT_EQ(world.scenario().habitat.starts.at("grey_wolves"), "lake");
    world.apply(RemovePopulation{world["grey_wolves"]});
    world.apply(RemovePopulation{world["plants"]});
    Habitat habitat = world.scenario().habitat;
    habitat.renameZone(habitat.indexOfZone("dam"), {});
    habitat.renameZone(habitat.indexOfZone("lake"), "pool");
    world.apply(SetHabitat{habitat});
    EXPECT_EQ(world.scenario().habitat.events.size(), 1);
    EXPECT_EQ(world.scenario().entry("events.storm.add.fish@pool").value, 5);
    world.run(70);
    EXPECT_EQ(TestWorld(world.store()).hash(), world.hash());
}

TEST(Roles, LinkThemselvesInAnyOrderAndAPredatorWithoutPreyStarves)
{
    std::vector<Role> roles = Role::all();
    for (int order = 0; order < 2; ++order) {
        TestWorld world(preset("empty", {"world.width=600", "world.height=400"}));
        for (const Role& role : roles) {
            world.apply(role.joining(world.scenario()));
        }
        EXPECT_EQ(world.scenario().links.size(), 13);
        std::ranges::reverse(roles);
    }
    TestWorld alone(preset("empty"));
    alone.apply(
        std::ranges::find(roles, std::string("predators"), &Role::key)->joining(alone.scenario()));
    EXPECT_GT(alone.statistic("predators.count"), 10);
    alone.run(900);
    EXPECT_EQ(alone.statistic("predators.count"), 0);
    EXPECT_EQ(alone.statistic("predators.births"), 0);
}

} // namespace
} // namespace biotope
