#include "core/scenario/keys.h"
#include "core/scenario/scenario_edits.h"
#include "tests/support/worlds.h"

namespace biotope {
namespace {

const std::string twoIslands = R"(links = ["grazers eats grass"]
grass = {kind = "plants", count = 400, regrowth = 140}
grazers = {kind = "hunters", count = 60, cannibal = false, restart = false, paid_breeding = true}
zones = [{name = "sea", rect = [0, 0, 1600, 1000], solid = true},
         {name = "west", disc = [400, 500, 330], solid = false},
         {name = "east", disc = [1200, 500, 330], solid = false}])";

RC_GTEST_PROP(IdleChanges, ASettingZoneOrEventThatChangesNoValueChangesNoAgent,
              (std::uint64_t seed))
{
    Random random = randomFrom(seed);
    const Strings populations{"plants = {count = 150}\nhunters = {count = 20}",
                              "plants = {count = 100}\nflock = {count = 200}",
                              "plants = {count = 50}\nants = {count = 100}",
                              "plants = {count = 50}\nslime = {count = 400}",
                              "algae = {colonies = 2}\nfish = {schools = 1}",
                              "plants = {count = 50}\nbreeders = {count = 60}",
                              "plants = {count = 90}\nswimmers = {count = 10}"};
    const Strings spawnRegions{"",
                               "zones = [{name = 'dam', rect = [140, -5, 160, 205], solid = true}]",
                               "zones = [{name = 'lake', disc = [90, 90, 50], edge = 40}]"};
    Scenario scenario = scenarioOf("world = {width = 300, height = 200, trail_cell = 4}\n" +
                                   populations[ptrdiff_t(random.below(7))] + '\n' +
                                   spawnRegions[ptrdiff_t(random.below(3))]);
    scenario.seed = seed;
    const auto anyOf = [&](Entries entries) {
        std::erase_if(entries, [](const Scenario::Entry& entry) {
            return !canBeScheduled(entry) || entry.population == noPopulation;
        });
        return entries[random.below(entries.size())];
    };
    std::string differing;
    if (scenario.habitat.findZone("lake")) {
        const Scenario::Entry entry = anyOf(zoneEntries(scenario, 0));
        scenario.set(entry.key(),
                     std::clamp(std::round(entry.value / 2), entry.parameter->allowed.low,
                                entry.parameter->allowed.high));
        differing = withoutZone(entry.key());
    }
    TestWorld plain(scenario);
    TestWorld changed(scenario);
    plain.run(3);
    changed.run(3);

    addZone(scenario, {"idle",
                       {Area::Form::Disc,
                        {{random.between(0, 300), random.between(0, 200)}},
                        70,
                        {},
                        {},
                        random.chance(0.5F) ? 30.F : 0.F}});
    for (int change = 0; change < 6; ++change) {
        const Scenario::Entry entry =
            anyOf(random.chance(0.7F) ? zoneEntries(scenario, scenario.habitat.zones.size() - 1)
                                      : parameterEntries(scenario));
        if (withoutZone(entry.key()) == differing ||
            scenario.habitat.cycleOf(entry.key()) != nullptr) {
            continue;
        }
        if (random.chance(0.4F)) {
            scenario.set(entry.key(), entry.value);
        } else if (random.chance(0.7F)) {
            addEvent(scenario, {.at = double(4 + random.below(8)),
                                .actions = {{.key = entry.key(), .value = entry.value}}});
        } else {
            addCycle(scenario, {.key = entry.key(), .low = entry.value, .high = entry.value});
        }
    }
    RC_PRE(refusal([&] { changed.apply(SetHabitat{scenario.habitat}); }) == "no error");
    if (const Scenario::Entry same = anyOf(parameterEntries(scenario));
        scenario.habitat.cycleOf(same.key()) == nullptr) {
        changed.apply(SetParameter{same.address(), same.value});
    }
    plain.run(15);
    changed.run(15);
    RC_ASSERT(storedColumnsOf(changed) == storedColumnsOf(plain));
}

TEST(IdleChanges, AZonesRegrowthOfTheUsualValueStarvesNobody)
{
    TestWorld plain(twoIslands);
    TestWorld changed(twoIslands);
    changed.set("grass.regrowth@east=140");
    plain.run(200);
    changed.run(200);
    EXPECT_TRUE(storedColumnsOf(changed) == storedColumnsOf(plain));
}

TEST(Islands, EachHasItsShareOfTheCountWhateverHappensOnTheOther)
{
    TestWorld world(twoIslands);
    EXPECT_EQ(world.statistic("grass.count"), 400);
    EXPECT_EQ(world.statistic("grass.count@west"), 200);
    world.apply(RemovePopulation{world["grazers"]});
    for (const char* other : {"grass.regrowth@east=0", "grass.regrowth@east=5000"}) {
        world.set(other);
        world.apply(UseTool{world["grass"], eraseTool.key, {400, 500}, {400, 500}, 400});
        world.run(60);
        EXPECT_NEAR(world.statistic("grass.count@west"), 70, 2) << other;
        world.run(200);
        EXPECT_EQ(world.statistic("grass.count@west"), 200) << other;
    }
}

TEST(Islands, NobodyIsCountedInTheSeaOrTakenFromIt)
{
    TestWorld world(twoIslands + "\nevents = [{at = 0, cull = {'grazers@sea' = 1}}]");
    EXPECT_EQ(world.statistic("grazers.count@sea"), 0);
    EXPECT_EQ(world.statistic("grazers.count@west") + world.statistic("grazers.count@east"), 60);
}

} // namespace
} // namespace biotope
