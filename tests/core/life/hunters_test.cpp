#include "tests/support/worlds.h"

#include <set>

namespace biotope {
namespace {

using testing::DoubleNear;

/// Hunters that stand still and neither breed nor tire.
TestWorld stillHunters(const std::string& csv, const std::string& more = {})
{
    return TestWorld("links=['hunters eats "
                     "plants']\n[plants]\ncount=0\n[hunters]\nspeed=0\nturn=0\nreproduction_rate="
                     "0\ncost=0\nsight_cost=0\n" +
                         more,
                     {{"hunters", csv}});
}

TEST(Hunters, TheLargestEatsAndThenTheLowestId)
{
    auto world = stillHunters("id,x,y,size,health\n1,100,100,0.3,10\n2,108,100,0.9,50\n3,92,100,1,"
                              "50\n4,300,100,0.3,10\n6,305,100,1,50\n5,290,100,1,50");
    world.step();
    EXPECT_THAT(world.column("hunters", "id"), ElementsAre(2, 3, 5, 6));
    EXPECT_THAT(world.column("hunters", "health"), ElementsAre(50, 60, 60, 50));
    EXPECT_EQ(world.statistic("hunters.kills"), 2);
}

TEST(Hunters, AChainOfMealsIsJudgedOnTheStateAtTheStart)
{
    auto world =
        stillHunters("id,x,y,size,health\n1,100,100,1,50\n2,118,100,0.6,20\n3,127,100,0.3,7");
    world.step();
    EXPECT_THAT(world.column("hunters", "health"), ElementsAre(70));
}

TEST(Hunters, TheLargeGetLessFromAPlant)
{
    auto world = stillHunters("x,y,size,health\n100,100,0.5,10", "grazing_penalty=0.8");
    world.place("plants", "x,y\n114,100\n116,100");
    world.step();
    EXPECT_THAT(world.column("hunters", "health"), ElementsAre(DoubleNear(10 + 25 * 0.6, 1e-4)));
}

TEST(Hunters, PayForSizeAndSight)
{
    auto world = stillHunters("x,y,size,sight,health\n100,100,0.5,0.75,50");
    world.set("hunters.cost=12");
    world.set("hunters.sight_cost=2");
    world.run(60);
    EXPECT_THAT(world.column("hunters", "health"), ElementsAre(DoubleNear(50 - 6 - 2, 1e-3)));
}

TEST(Hunters, PaidBreedingHandsOverOneBirthHealth)
{
    auto world = stillHunters("x,y,size,health\n100,100,0.5,120\n500,500,0.5,99",
                              "paid_breeding=true\nmutation_rate=0");
    world.set("hunters.reproduction_rate=60");
    world.step();
    EXPECT_THAT(world.column("hunters", "health"), ElementsAre(70, 99, 50));
    EXPECT_THAT(world.column("hunters", "generation"), ElementsAre(0, 0, 1));
}

TEST(Hunters, BreedOnlyUpToTheLargestCount)
{
    TestWorld world("[hunters]\ncount=20\nmax_count=25\nreproduction_rate=60\ncannibal=false");
    world.run(3);
    EXPECT_EQ(world.statistic("hunters.count"), 25);
}

TEST(Hunters, StartAnewAfterAllHaveDiedOfAge)
{
    auto world = stillHunters("x,y,age\n100,100,59.99", "lifespan=60\ncount=5");
    world.keepEvents();
    world.step();
    EXPECT_EQ(world.statistic("hunters.restarts"), 1);
    EXPECT_EQ(world.statistic("hunters.count"), 5);
    EXPECT_EQ(world.events().back().fate, Fate::OldAge);
}

TEST(Hunters, SexMixesTheGenesOfTwo)
{
    for (const bool sexual : {false, true}) {
        auto world = stillHunters("x,y,size,agility,sight\n100,100,0.5,0.5,0.9\n160,100,0.5,0.6,1",
                                  "mutation_rate=0\nspecies_distance=9\nmax_count=100");
        world.set(filled("hunters.sexual=%1", int(sexual)));
        world.set("hunters.reproduction_rate=60");
        world.run(6);
        std::set<std::pair<double, double>> kinds;
        for (size_t index = 0; index < 100; ++index) {
            kinds.insert({world.column("hunters", "agility")[index],
                          world.column("hunters", "sight")[index]});
        }
        EXPECT_EQ(kinds.size(), sexual ? 4 : 2);
    }
}

TEST(Hunters, EyeGenesSetTheNumberAndSpreadOfRays)
{
    const auto world = stillHunters("id,x,y,rays,spread\n1,500,500,0.375,0.25", "eye_genes=true");
    std::vector<double> angles;
    for (const auto& ray : world.inspection("hunters", 1).rays) {
        angles.push_back(std::round(ray.angle / degree));
    }
    EXPECT_THAT(angles, ElementsAre(0, 30, -30));
}

struct Disc {
    Id id;
    Vec2 place;
    double radius;
    double size; ///< 0 for a plant.
    double health;
};

std::vector<Disc> discsOf(const TestWorld& world, const std::string& name)
{
    const AgentStore& population = world.population(name);
    const AnyColumn* size = population.table().find("size");
    std::vector<Disc> discs;
    discs.reserve(population.size());
    for (size_t row = 0; row < population.size(); ++row) {
        discs.push_back({population.idAt(row), population.place(row),
                         population.bodies().radius[row], size != nullptr ? size->number(row) : 0,
                         population.kind().anatomy.food(population, row)});
    }
    return discs;
}

Scenario crowd(Random& random)
{
    Scenario scenario = scenarioOf(
        "links=['hunters eats "
        "plants']\n[hunters]\nreproduction_rate=0\ncost=0\nsight_cost=0\n[plants]\nregrowth=0");
    scenario.seed = random.bits();
    for (const auto& [key, value] :
         std::map<std::string, size_t>{{"world.width", 60 + random.below(700)},
                                       {"world.height", 60 + random.below(700)},
                                       {"world.shape", random.below(3)},
                                       {"hunters.count", 1 + random.below(60)},
                                       {"plants.count", random.below(80)}}) {
        scenario.set(key, double(value));
    }
    return scenario;
}

/// Solves |t heading - centre| = radius.
double hitDistance(Vec2 centre, double radius, double angle)
{
    const double along = centre.x * std::cos(angle) + centre.y * std::sin(angle);
    const double discriminant = along * along - (double(centre.x) * centre.x +
                                                 double(centre.y) * centre.y - radius * radius);
    return discriminant < 0 || along + std::sqrt(discriminant) < 0
               ? 1e9
               : std::max(0.0, along - std::sqrt(discriminant));
}

double wallDistance(const Arena& arena, Vec2 origin, double angle)
{
    double inside = 0;
    for (double stride = 1024; stride > 1e-4 && !arena.wraps(); stride /= 2) {
        if (arena.contains(origin + Vec2{float(std::cos(angle)), float(std::sin(angle))} *
                                        float(inside + stride))) {
            inside += stride;
        }
    }
    return arena.wraps() ? 1e9 : inside;
}

RC_GTEST_PROP(Hunters, RaysAgreeWithAllPairs, (std::uint64_t seed))
{
    Random random = randomFrom(seed);
    const auto targets = supportedSimd();
    const TestWorld world(crowd(random), 1, targets[random.below(targets.size())]);
    std::vector<Disc> all = discsOf(world, "hunters");
    std::ranges::copy(discsOf(world, "plants"), std::back_inserter(all));
    for (size_t row = 0; row < std::min<size_t>(world.population(0).size(), 12); ++row) {
        const Inspection seen = world.inspection("hunters", all[row].id);
        RC_ASSERT(seen.rays.size() == rayCount);
        for (size_t ray = 0; ray < rayCount; ++ray) {
            const double angle = world.population(0).table().find("heading")->number(row) +
                                 double(ray) * std::numbers::pi / 4;
            // A ray that grazes a disc may go either way, so the truth lies between two answers.
            const auto nearest = [&](double swelling) {
                double least =
                    std::min<double>(200 * world.population(0).table().find("sight")->number(row),
                                     wallDistance(world.arena(), all[row].place, angle));
                for (const Disc& other : all) {
                    if (&other != &all[row]) {
                        least = std::min(
                            least, hitDistance(world.arena().offset(all[row].place, other.place),
                                               other.radius + swelling, angle));
                    }
                }
                return least;
            };
            RC_ASSERT(seen.rays[ray].distance >= nearest(0.001) - 0.05);
            RC_ASSERT(seen.rays[ray].distance <= nearest(-0.001) + 0.05);
            RC_ASSERT((seen.rays[ray].sighting == Sighting::Nothing) ==
                      (seen.rays[ray].distance == seen.rays[ray].reach));
        }
    }
}

RC_GTEST_PROP(Hunters, EatingAgreesWithAllPairs, (std::uint64_t seed))
{
    Random random = randomFrom(seed);
    const auto targets = supportedSimd();
    TestWorld world(crowd(random), 2, targets[random.below(targets.size())]);
    const std::vector<Disc> hunters = discsOf(world, "hunters");
    std::vector<Disc> prey = discsOf(world, "plants");
    std::ranges::copy(hunters, std::back_inserter(prey));
    std::map<Id, double> health;
    for (const Disc& hunter : hunters) {
        health[hunter.id] = hunter.health;
    }
    std::set<Id> eaten;
    for (const Disc& meal : prey) {
        const Disc* winner = nullptr;
        for (const Disc& eater : hunters) {
            const double distance = length(world.arena().offset(eater.place, meal.place));
            const bool can = meal.size == 0
                                 ? distance < eater.radius + meal.radius
                                 : distance < eater.radius && eater.size >= 1.2 * meal.size;
            if (can && (winner == nullptr ||
                        std::pair(-eater.size, eater.id) < std::pair(-winner->size, winner->id))) {
                winner = &eater;
            }
        }
        if (winner != nullptr) {
            health[winner->id] += meal.health;
        }
        if (winner != nullptr && meal.size > 0) {
            eaten.insert(meal.id);
        }
    }
    world.step();
    RC_ASSERT(world.population(0).size() == hunters.size() - eaten.size());
    for (const Disc& survivor : discsOf(world, "hunters")) {
        RC_ASSERT(!eaten.contains(survivor.id) &&
                  std::abs(survivor.health - health[survivor.id]) < 0.01);
    }
}

} // namespace

} // namespace biotope
