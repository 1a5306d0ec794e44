#include "core/life/registry.h"
#include "tests/support/worlds.h"
#include "ui/widgets/qt_text.h"

namespace biotope {
namespace {

/// A few of a kind, under a name of the test's choosing.
void addFew(Scenario& scenario, const std::string& name, const KindPointer& kind)
{
    scenario.addPopulation(name, kind);
    for (const auto& [key, value] : std::map<std::string, double>{
             {"count", 120}, {"max_count", 300}, {"colonies", 2}, {"schools", 2}, {"notice", 1}}) {
        if (std::ranges::count(kind->parameters.all(), key, &Parameter::key) > 0) {
            scenario.set(name + '.' + key, value);
        }
    }
}

Scenario smallArena()
{
    return scenarioOf("[world]\nwidth=240\nheight=160\ntrail_cell=2");
}

void expectEffect(const Scenario& unlinked, const Link& link)
{
    Scenario linked = unlinked;
    linked.addLink(link);
    TestWorld with(linked);
    TestWorld without(unlinked);
    with.run(60);
    without.run(60);
    const std::string what = unlinked.populations[0].kind->name +
                             (' ' + unlinked.sentence(link) + ' ') +
                             unlinked.populations[1].kind->name;
    if (link.verb == Verb::Eats) {
        EXPECT_GT(with.statistic("b.deaths"), without.statistic("b.deaths")) << what;
    } else if (link.verb == Verb::Marks) {
        ThreadPool pool(1);
        EXPECT_GT(with.population("b").trail()->summarise(pool).total,
                  without.population("b").trail()->summarise(pool).total)
            << what;
    } else {
        EXPECT_NE(with.column("a", "x"), without.column("a", "x")) << what;
    }
}

TEST(Links, EverySupportedOneHasAnEffectBetweenAnyKinds)
{
    size_t tried = 0;
    for (const KindPointer& subject : builtInKinds().all()) {
        for (const KindPointer& object : builtInKinds().all()) {
            Scenario scenario = smallArena();
            addFew(scenario, "a", subject);
            addFew(scenario, "b", object);
            // Ants start in their nest, where few others would meet them.
            if (object->name == "ants") {
                scenario.set("b.nest_radius", 80.0);
            }
            for (const Verb verb : scenario.verbsBetween(0, 1)) {
                expectEffect(scenario, {firstPopulation, verb, secondPopulation, 40,
                                        verb == Verb::Marks ? 3000.0 : 1.0});
                ++tried;
            }
        }
    }
    EXPECT_GT(tried, 100);
}

TEST(Links, NobodyIsEatenTwice)
{
    const std::string hunter = "x,y,size,health\n100,100,%1,10";
    TestWorld world("links=['a eats plants','b eats "
                    "plants']\n[plants]\ncount=0\n[a]\nkind='hunters'\ncost=0\nsight_cost=0\n[b]"
                    "\nkind='hunters'\ncost=0\nsight_cost=0",
                    {{"a", toStd(toQt(hunter).arg(0.5))},
                     {"b", toStd(toQt(hunter).arg(0.6))},
                     {"plants", "x,y\n101,100"}});
    world.step();
    EXPECT_EQ(world.column("a", "health")[0], 10);
    EXPECT_EQ(world.column("b", "health")[0], 35);
}

TEST(Links, HuntersSeeLinkedPreyAndThreats)
{
    const TestWorld world(
        "links=['hawks eats flock','eagles eats "
        "hawks']\n[flock]\ncount=0\n[hawks]\nkind='hunters'\n[eagles]\nkind='hunters'",
        {{"hawks", "id,x,y,heading,sight\n1,500,500,0,1"},
         {"flock", "x,y\n560,500"},
         {"eagles", "x,y\n400,500"}});
    const auto rays = world.inspection("hawks", 1).rays;
    EXPECT_EQ(rays[0].sighting, Sighting::Prey);
    EXPECT_EQ(rays[4].sighting, Sighting::Threat);
    EXPECT_EQ(rays[2].sighting, Sighting::Nothing);
}

TEST(Links, BoidsFleeWithinTheRadius)
{
    TestWorld world(
        "links=[{link='flock flees "
        "plants',radius=50}]\n[flock]\ncount=0\nnoise=0\n[plants]\ncount=0",
        {{"flock", "x,y,vx,vy\n530,500,0,90\n440,500,0,90"}, {"plants", "x,y\n500,500"}});
    world.step();
    EXPECT_THAT(world.column("flock", "vx"), ElementsAre(testing::Gt(5), 0));
}

TEST(Obstacles, HoldEveryKindAndBlockRays)
{
    for (const KindPointer& kind : builtInKinds().all()) {
        Scenario scenario = smallArena();
        scenario.addObstacle({{120, -5}, {120, 165}, 0.5F});
        addFew(scenario, "a", kind);
        TestWorld world(scenario);
        std::string rows = "id,x,y\n";
        for (int id = 1; id <= 60; ++id) {
            rows += filled("%1,%2,%3\n", id, 118 - id % 5, 2 * id);
        }
        world.place("a", rows);
        if (kind->founding.regrowth) {
            world.set("a.regrowth=0");
        }
        world.run(200);
        EXPECT_THAT(world.column("a", "x"), testing::Each(testing::Lt(120))) << kind->name;
    }
    const TestWorld world("obstacles=[{disc=[560,500],radius=10}]\n[hunters]",
                          {{"hunters", "id,x,y,heading,sight\n1,500,500,0,1\n2,620,500,0,1"}});
    EXPECT_EQ(world.inspection("hunters", 1).rays[0].sighting, Sighting::Wall);
    EXPECT_NEAR(world.inspection("hunters", 1).rays[0].distance, 50, 1e-3);
}

TEST(World, ARefusedCommandSaysWhyAndChangesNothing)
{
    TestWorld world(preset("evolution"));
    const std::string before = world.hash();
    const auto refused = [&](const Command& command) {
        return refusal([&] { world.apply(command); });
    };
    EXPECT_THAT(refusal([&] { world.set("hunters.sped=1"); }),
                HasSubstr("did you mean \"hunters.speed\"?"));
    EXPECT_THAT(refusal([&] { world.set("hunters.eat_ratio=0.5"); }),
                HasSubstr("from 1 to 100, not 0.5"));
    EXPECT_THAT(refusal([&] { world.set("world.width=50"); }), HasSubstr("restart"));
    EXPECT_THAT(refusal([&] { world.set("plants.count=1e9"); }), HasSubstr("GiB"));
    EXPECT_THAT(refused(AddPopulation{"Plants", builtInKinds().named("flock")}),
                HasSubstr("already a population"));
    EXPECT_THAT(refused(RenamePopulation{world["hunters"], "plants"}),
                HasSubstr("already a population"));
    EXPECT_THAT(refused(RenamePopulation{world["hunters"], "=a b"}), HasSubstr("cannot name"));
    EXPECT_THAT(refusal([&] { world.scenario().parseLink("hunters eats plonts"); }),
                HasSubstr("did you mean \"plants\"?"));
    EXPECT_THAT(refused(SetLinks{{world.scenario().parseLink("plants eats hunters")}}),
                HasSubstr("would do: hunters eats plants, hunters flees plants"));
    EXPECT_THAT(refusal([&] { world.place("hunters", "x,y,size\n1,1,0.5\n2,2,7"); }),
                HasSubstr("agents.csv:3: size must be from"));
    EXPECT_THAT(refusal([&] { world.place("hunters", "x,y\n1,1\n-5,2"); }),
                HasSubstr("agents.csv:3: the place -5, 2 is outside"));
    EXPECT_THAT(refusal([&] { world.place("hunters", "id,x,y\n4,1,1\n4,2,2"); }),
                HasSubstr("already on line 2"));
    EXPECT_EQ(world.hash(), before);
}

TEST(World, PopulationsComeAndGoWhileItRuns)
{
    TestWorld world(preset("evolution"));
    world.run(5);
    world.apply(AddPopulation{"birds", builtInKinds().named("flock")});
    world.apply(RenamePopulation{world["plants"], "grass"});
    EXPECT_EQ(world.scenario().sentence(world.scenario().links.front()), "hunters eats grass");
    world.run(5);
    world.apply(RemovePopulation{world["hunters"]});
    EXPECT_THAT(world.scenario().links, IsEmpty());
    World restored(world.store(), world.machine());
    world.step();
    restored.step();
    EXPECT_EQ(restored.hash(), world.hash());
    EXPECT_GT(world.statistic("birds.count"), 0);
}

TEST(World, AFieldBeyondTheLimitIsRefusedWithItsSize)
{
    EXPECT_THAT(refusal([] { TestWorld world("[world]\nwidth=1e6\nheight=1e6\n[slime]"); }),
                HasSubstr("1000000000000 cells and need 10 TiB"));
}

/// Those that are not finite for no good reason, or that differ when they are measured alone.
Strings unsoundStatistics(const World& world)
{
    const std::vector<double> values = measure(world);
    Strings unsound;
    size_t index = 0;
    for (const StatisticName& name : statisticNames(world)) {
        const bool mayBeNone = world.population(name.serial).headcount() == 0 ||
                               name.gene == "rays" || name.gene == "spread" ||
                               name.name == "trail_contrast";
        const double value = values[index++];
        if (!(std::isfinite(value) || (mayBeNone && !hasValue(value))) ||
            cellOf(value) != cellOf(measure(world, name))) {
            unsound.push_back(name.key());
        }
    }
    return unsound;
}

void expectSound(const Scenario& scenario, const std::string& what)
{
    TestWorld world(scenario);
    world.run(4);
    EXPECT_THAT(unsoundStatistics(world), IsEmpty()) << what;
    EXPECT_EQ(refusal([&] { World(world.store(), world.machine()); }), "no error") << what;
}

TEST(World, EveryParameterAloneMayBeAtEitherLimit)
{
    for (const KindPointer& kind : builtInKinds().all()) {
        Scenario usual = smallArena();
        addFew(usual, "a", kind);
        for (const Scenario::Entry& entry : usual.entries()) {
            // The largest amounts are millions of agents, which the benchmarks run.
            const bool isAmount =
                entry.parameter->bytesEach > 0 || entry.parameter->key.ends_with("_size");
            for (const double value : {entry.parameter->limits().low,
                                       isAmount ? entry.value : entry.parameter->limits().high}) {
                Scenario scenario = usual;
                scenario.set(entry.key(), value);
                if (scenario.trailCells().count() > 1000000 && !kind->trails.channels.empty()) {
                    scenario.set("world.trail_cell",
                                 entry.key() == "world.trail_cell" ? 0.2 : 100.0);
                }
                expectSound(scenario, filled("%1: %2 = %3", kind->name, entry.key(), value));
            }
        }
    }
}

RC_GTEST_PROP(World, ExtremeSettingsLeaveItFiniteInsideAndRestorable, (std::uint64_t seed))
{
    Random random = randomFrom(seed);
    Scenario scenario = smallArena();
    scenario.set("world.shape", double(random.below(3)));
    scenario.set("world.dt", random.chance(0.5F) ? 0.25 : 1e-4);
    addFew(scenario, "a", builtInKinds().all()[random.below(builtInKinds().all().size())]);
    addFew(scenario, "b", builtInKinds().all()[random.below(builtInKinds().all().size())]);
    for (const Verb verb : scenario.verbsBetween(0, 1)) {
        scenario.addLink({firstPopulation, verb, secondPopulation, 1e5, 1e6});
    }
    for (const Scenario::Entry& entry : scenario.entries()) {
        const bool isAmount =
            entry.parameter->bytesEach > 0 || entry.parameter->key.ends_with("_size");
        if (entry.owner != "world" && random.chance(0.5F)) {
            scenario.set(entry.key(), isAmount || random.chance(0.5F)
                                          ? entry.parameter->limits().low
                                          : entry.parameter->limits().high);
        }
    }
    TestWorld world(scenario);
    world.run(12);
    RC_ASSERT(unsoundStatistics(world).empty());
    // Restoring checks every value's range, and that every agent is inside.
    RC_ASSERT(World(world.store(), world.machine()).hash() == world.hash());
}

} // namespace

} // namespace biotope
