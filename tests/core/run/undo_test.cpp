#include "core/io/export/agents_file.h"
#include "core/run/initial_state.h"
#include "core/run/live/stepper.h"
#include "core/scenario/keys.h"
#include "core/scenario/scenario_edits.h"
#include "tests/core/rules/written.h"

namespace biotope {
namespace {

Command anyCommand(const World& world, size_t type, Random& random)
{
    const Scenario& scenario = world.scenario();
    const Serial population =
        scenario.populations[random.below(scenario.populations.size())].serial;
    const Serial hunters = scenario.populations[0].serial;
    const Id hunter = world.population(hunters).size() > 0 ? world.population(hunters).idAt(0) : 0;
    const Vec2 place = world.arena().randomPlace(random);
    Scenario changed = scenario;
    switch (type) {
    case 0: {
        const Entries entries = allEntries(scenario);
        const Scenario::Entry& entry = entries[random.below(entries.size())];
        return SetParameter{entry.address(), entry.parameter->words().empty()
                                                 ? std::round(entry.value / 2)
                                                 : 1 - entry.value};
    }
    case 1:
        return SetParameter{{population, "count"}, double(random.below(200))};
    case 2:
        return UseTool{population,
                       std::array{addTool, eraseTool, wallTool, unwallTool}[random.below(4)].key,
                       place,
                       {150, 100},
                       30};
    case 3:
        return PlaceAgents{population,
                           std::make_shared<AgentRows>(parseAgents("x,y\n1,2", "a.csv"))};
    case 4:
        return AddPopulation{"more", scenario.kinds.named("plants")};
    case 5:
        return RemovePopulation{scenario.populations.back().serial};
    case 6:
        return RenamePopulation{population, "other"};
    case 7:
        return SetLinks{};
    case 8:
        return EditAgents{hunters, {{hunter, {.genes = {{"size", 0.5}}}}}};
    case 9:
        return CloneAgent{{hunters, hunter}};
    case 10:
        return MoveAgent{{hunters, hunter}, place};
    case 11:
        return RemoveAgent{{hunters, hunter}};
    case 12:
        return ReleaseAgent{hunters, {}, place};
    case 13:
        return SetObstacles{{{place, place, 40}}};
    case 14:
        return SetSeed{7};
    case 15:
        addZone(changed,
                {nextName(changed.habitat.zones, "z"),
                 {Area::Form::Disc, {place}, 60},
                 {random.chance(0.5F) ? std::pair(solidKey, 1.0)
                                      : std::pair(scenario.populations[1].name + ".count", 0.0)}});
        return SetHabitat{changed.habitat};
    case 16:
        return AddRole{"grass", scenario.kinds.named("plants"), {{"count", 9}}};
    case 17:
        return swapFor(
            "class Glow(Trait):\n  shine = state(1.0)\nclass Bug(Agent):\n  count = param(4)");
    case 18:
        return SetTraits{population, {"glow"}};
    case 19:
        return SetColumns{hunters, {hunter}, {{"health", {3}}}};
    case 20:
        return AddAgents{population, {{"x", {5}}, {"y", {6}}}};
    default:
        return RemoveAgents{hunters, {hunter}};
    }
}

RC_GTEST_PROP(Undo, WithNoStepBetweenLeavesTheSameHash, (std::uint64_t seed))
{
    Random random = randomFrom(seed);
    Machine machine(1);
    Stepper stepper;
    const Scenario start =
        scenarioOf("links = ['hunters eats plants', 'flock flees hunters']\nworld = {width = 300, "
                   "height = 200, trail_cell = 5}\nhunters = {count = 9}\nplants = {count = "
                   "80}\nflock = {count = 90}\nslime = {count = 99}");
    stepper.replace(std::make_unique<biotope::Run>(WorldState{start}, machine));
    for (size_t steps = random.below(3) * 4; steps > 0; --steps) {
        stepper.step();
    }
    const auto hash = [&] { return stepper.run().world().hash(); };
    std::vector<std::string> hashes{hash()};
    for (int change = 0; change < 5; ++change) {
        const JournalPosition before = stepper.run().place();
        const auto waiting = stepper.run().onRestart();
        const size_t type = random.chance(0.4F) ? random.below(3) : random.below(22);
        refusal([&] { stepper.apply(anyCommand(stepper.run().world(), type, random)); });
        if (stepper.run().place().moment != before.moment || stepper.run().onRestart() != waiting) {
            hashes.push_back(hash());
        }
    }
    for (size_t left = hashes.size() - 1; left-- > 0;) {
        stepper.undo();
        RC_ASSERT(hash() == hashes[left]);
    }
    for (size_t done = 1; done < hashes.size(); ++done) {
        stepper.redo();
        RC_ASSERT(hash() == hashes[done]);
    }
}

TEST(InitialState, IsWhatWasBuiltWithWhatWasPaintedOnIt)
{
    Machine machine(1);
    for (const bool painted : {false, true}) {
        Stepper stepper;
        stepper.replace(std::make_unique<biotope::Run>(WorldSource{"empty"}, machine));
        stepper.apply(AddRole{"grass", builtInKinds().named("plants"), {{"count", 70}}});
        if (painted) {
            stepper.apply(UseTool{firstPopulation, addTool.key, {50, 50}, {90, 50}, 20});
        }
        const std::string built = stepper.run().world().hash();
        stepper.step();
        stepper.apply(SetParameter{{firstPopulation, "count"}, 20});
        const biotope::Run opened(
            decodeSnapshot(encodeSnapshot(stepper.run().snapshot(), machine.pool), machine.pool),
            machine);
        EXPECT_EQ(TestWorld(initialState(opened)).hash(), built);
        EXPECT_EQ(initialScenario(opened).entry("grass.count").value, 70);
    }
}

} // namespace
} // namespace biotope
