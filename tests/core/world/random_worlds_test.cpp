#include "core/io/snapshot/snapshot.h"
#include "core/life/registry.h"
#include "core/run/run.h"
#include "core/scenario/memory_estimate.h"
#include "tests/support/worlds.h"

#include <QFile>

#ifdef __GLIBC__
#include <malloc.h>
#include <sys/prctl.h>
#endif

namespace biotope {
namespace {

/// The most memory that the process has gained since this was made.
class MemoryGauge {
public:
    MemoryGauge()
    {
#ifdef __GLIBC__
        // Huge pages come and go as the kernel pleases, two mebibytes at a time.
        prctl(PR_SET_THP_DISABLE, 1, 0, 0, 0);
        malloc_trim(0);
#endif
        QFile reset("/proc/self/clear_refs");
        m_works = reset.open(QIODevice::WriteOnly | QIODevice::Unbuffered) && reset.write("5") == 1;
        m_before = read("VmRSS:");
    }
    double bytes() const { return read(m_works ? "VmHWM:" : "VmRSS:") - m_before; }

private:
    static double read(const char* key)
    {
        return 1024 * parseNumber<double>(
                          before(after(std::string(contentsOf("/proc/self/status")), key), "kB"))
                          .value_or(0);
    }

    bool m_works;
    double m_before;
};

void setIfThere(Scenario& scenario, const std::string& population, const char* key, double value)
{
    refusal([&] { scenario.set(population + '.' + key, value); });
}

/// Any kinds, links, shape and obstacles, from sparse to packed, and often at their caps.
Scenario randomScenario(Random& random)
{
    Scenario scenario =
        scenarioOf(filled("[world]\nwidth=%1\nheight=%2\nshape='%3'", 60 + random.below(600),
                          60 + random.below(600), shapeNames[random.below(3)]));
    scenario.seed = random.bits();
    const auto& kinds = scenario.kinds.all();
    for (size_t left = 1 + random.below(4); left > 0; --left) {
        const std::string name = "p" + toText(left);
        scenario.addPopulation(name, kinds[random.below(kinds.size())]);
        const auto count = double(random.below(random.chance(0.3F) ? 3000 : 200));
        for (const char* key : {"count", "max_count"}) {
            setIfThere(scenario, name, key, count);
        }
        for (const char* key : {"reproduction_rate", "breeding", "growth", "patches"}) {
            setIfThere(scenario, name, key, double(random.below(20)));
        }
        setIfThere(scenario, name, "virginity_age", 0);
        setIfThere(scenario, name, "start", double(random.below(6)));
        setIfThere(scenario, name, "speed", random.chance(0.2F) ? 1e5 : 100);
    }
    for (size_t tries = 0; tries < 8; ++tries) {
        const auto any = [&] {
            return scenario.populations[random.below(scenario.populations.size())].serial;
        };
        refusal([&] {
            scenario.addLink({any(), Verb(random.below(4)), any(), random.between(0, 300), 1});
        });
    }
    const Arena arena = scenario.arena();
    for (size_t left = random.below(5); left > 0; --left) {
        const Vec2 from = left == 1 ? arena.centre() : arena.randomPlace(random);
        scenario.addObstacle({from, from + random.inDisc(random.chance(0.5F) ? 0 : 200),
                              random.between(0.5F, 0.2F * arena.radius())});
    }
    return scenario;
}

size_t agentsInObstacles(const World& world)
{
    size_t inside = 0;
    for (size_t index = 0; index < world.populationCount(); ++index) {
        for (size_t row = 0; row < world.population(index).size(); ++row) {
            inside += std::ranges::count_if(world.scenario().obstacles, [&](const Obstacle& wall) {
                return length(wall.offsetTo(world.population(index).place(row))) < wall.radius;
            });
        }
    }
    return inside;
}

RC_GTEST_PROP(RandomWorld, ReopensStaysOutOfObstaclesAndFitsThePredictedMemory,
              (std::uint64_t seed))
{
    Random random = randomFrom(seed);
    const Scenario scenario = randomScenario(random);
    [[maybe_unused]] const MemoryGauge gauge;
    TestWorld world(scenario);
    RC_ASSERT(agentsInObstacles(world) == size_t(0));
    if (const size_t count = world.population(0).size(); random.chance(0.4F)) {
        const Vec2 spot = world.arena().randomPlace(random);
        world.place(world.nameOf(0),
                    "x,y\n" + repeated(filled("%1,%2\n", spot.x, spot.y), ptrdiff_t(count)));
    }
    for (int step = 0; step < 4; ++step) {
        if (step == 2 && random.chance(0.5F)) {
            world.apply(UseTool{noPopulation, wallTool.key, world.arena().randomPlace(random),
                                world.arena().randomPlace(random), 5});
        }
        world.step();
        RC_ASSERT(agentsInObstacles(world) == size_t(0));
    }
#ifndef __SANITIZE_ADDRESS__
    RC_ASSERT(gauge.bytes() < bytesNeeded(scenario));
#endif

    ThreadPool& pool = world.machine().pool;
    TestWorld reopened(
        decodeSnapshot(encodeSnapshot({world.store(), {scenario}}, pool), pool).world);
    RC_ASSERT(reopened.hash() == world.hash());
    reopened.step();
    world.step();
    RC_ASSERT(reopened.hash() == world.hash());
}

TEST(RandomWorld, NobodyStartsInTheDiscOverTheNest)
{
    const TestWorld world(settingsOf({dataPath("faults/nest-in-disc.toml")}));
    EXPECT_EQ(world.agentCount(), 2410);
    EXPECT_EQ(agentsInObstacles(world), 0);
}

TEST(RandomWorld, BreedersAtTheirLimitsCanBeSavedAndOpened)
{
    KindSpec few = *builtInKinds().named("breeders");
    few.name = "few";
    few.capacity.agents = 60;
    Scenario scenario = scenarioOf("[world]\nwidth=100\nheight=100");
    scenario.addPopulation("few", scenario.kinds.add(few));
    scenario.set("few.count", 0);
    scenario.set("few.virginity_age", 0);
    TestWorld world(scenario);
    world.place("few", "x,y,genotype,mass,children,generation\n" +
                           repeated(std::string("50,50,1,9000,2000000000,2000000000\n"), 55));
    world.run(5);
    EXPECT_EQ(world.population(0).size(), 60);
    EXPECT_EQ(TestWorld(world.store()).hash(), world.hash());
}

/// The moves in one step of agents that all start alike, far apart and out of reach of the edge.
std::vector<std::pair<double, double>> movesOf(const std::string& kind, int seed)
{
    const std::map<std::string, std::string> groups{{"algae", "colony"}, {"fish", "school"}};
    std::string csv = "x,y," + (groups.contains(kind) ? groups.at(kind) : "unused") + '\n';
    for (int index = 0; index < 36; ++index) {
        csv += filled("%1,%2,%3\n", 300 + 600 * (index % 6), 300 + 600 * (index / 6), index + 1);
    }
    TestWorld world(
        filled("seed=%1\n[world]\nwidth=3600\nheight=3600\nshape='torus'\ntrail_cell=50\n[%2]",
               seed, kind),
        {{kind, csv}});
    std::vector<std::pair<double, double>> moves;
    world.run(20);
    const auto x = world.column(kind, "x");
    const auto y = world.column(kind, "y");
    for (size_t index = 0; index < 36; ++index) {
        moves.emplace_back(std::fmod(x[index], 600), std::fmod(y[index], 600));
    }
    return moves;
}

TEST(Seeds, NoAgentOfOneSeedMovesAsAnyOfTheNext)
{
    for (const KindPointer& kind : builtInKinds().all()) {
        if (kind->name == "plants") {
            continue;
        }
        int repeats = 0;
        const auto second = movesOf(kind->name, 2);
        for (const auto& [x, y] : movesOf(kind->name, 1)) {
            for (const auto& other : second) {
                const bool moved = std::hypot(x - 300, y - 300) > 0.1;
                repeats += moved && std::hypot(x - other.first, y - other.second) < 1e-3 ? 1 : 0;
            }
        }
        // Of 1,296 pairs, a few may agree by chance where only a direction is drawn.
        EXPECT_LT(repeats, 4) << kind->name;
    }
}

TEST(Seeds, NoPopulationsDrawsRepeatAtTheNextSeed)
{
    std::set<std::uint64_t> drawn;
    size_t draws = 0;
    for (std::uint64_t seed = 1; seed <= 3; ++seed) {
        Scenario scenario = settingsOf({dataPath("format-1/every-kind.toml")});
        scenario.seed = seed;
        const TestWorld world(scenario);
        for (size_t population = 0; population < world.populationCount(); ++population) {
            for (Id agent = 0; agent < 200; ++agent, ++draws) {
                Random random =
                    world.contextOf(population).lasting(agent % 20, "place", agent / 20);
                const std::uint64_t high = random.bits();
                drawn.insert(high << 32 | random.bits());
            }
        }
    }
    EXPECT_EQ(drawn.size(), draws);
}

} // namespace
} // namespace biotope
