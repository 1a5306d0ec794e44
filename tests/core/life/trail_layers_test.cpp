#include "tests/support/worlds.h"

namespace biotope {
namespace {

using testing::DoubleNear;

constexpr const char* smallMould = "[world]\nwidth=200\nheight=160\nshape='torus'\n[slime]\n";

RC_GTEST_PROP(Slime, OneStepMatchesThePlainRule, (std::uint64_t seed))
{
    Random random = randomFrom(seed);
    const auto targets = supportedSimd();
    TestWorld world(
        scenarioOf(filled(
            "seed=%1\n[world]\nwidth=50\nheight=30\nshape='torus'\n[slime]\ncount=250\nspecies=2",
            random.bits())),
        1, targets[random.below(targets.size())]);
    world.run(20);
    const Arena& arena = world.arena();
    const TrailField& trail = *world.population(0).trail();
    const auto placesNow = [&] {
        std::vector<Vec2> places;
        const auto y = world.column("slime", "y");
        for (const double x : world.column("slime", "x")) {
            places.push_back({float(x), float(y[places.size()])});
        }
        return places;
    };
    const auto towards = [&](Vec2 from, double angle, double distance) {
        return arena.confined(
            from + Vec2{float(std::cos(angle) * distance), float(std::sin(angle) * distance)});
    };
    const auto places = placesNow();
    const auto headings = world.column("slime", "heading");
    const auto species = world.column("slime", "species");
    std::map<int, int> occupants;
    for (const Vec2 place : places) {
        ++occupants[trail.cells().cellOf(place)];
    }
    std::map<size_t, Vec2> expected;
    for (size_t index = 0; index < places.size(); ++index) {
        const auto read = [&](double turn) {
            const Vec2 sensor = towards(places[index], headings[index] + turn * degree, 9);
            return trail.amount(size_t(species[index]), sensor) -
                   trail.amount(1 - size_t(species[index]), sensor);
        };
        const bool turns = std::max(read(-22.5), read(22.5)) > read(0);
        if (turns && read(-22.5) == read(22.5)) {
            continue;
        }
        const Vec2 next = towards(
            places[index],
            headings[index] + double(turns) * (read(22.5) > read(-22.5) ? 45 : -45) * degree, 1);
        const int cell = trail.cells().cellOf(next);
        expected[index] = occupants[cell] - int(cell == trail.cells().cellOf(places[index])) >= 1
                              ? places[index]
                              : next;
    }
    world.step();
    const auto after = placesNow();
    // A sensor within rounding of a cell's edge may read its neighbour.
    RC_ASSERT(std::ranges::count_if(expected, [&](const auto& entry) {
                  return length(arena.offset(entry.second, after[entry.first])) > 1e-3F;
              }) <= 1);
    RC_ASSERT(expected.size() > 200U);
}

TEST(Slime, ABlockedParticleLaysNothing)
{
    TestWorld world(smallMould + std::string("count=0\ndecay=0\ndiffusion=0"),
                    {{"slime", "x,y,heading\n10.5,10.5,0\n11.5,10.5,0"}});
    world.step();
    EXPECT_THAT(world.column("slime", "x"), ElementsAre(10.5, DoubleNear(12.5, 1e-4)));
    EXPECT_EQ(world.statistic("slime.trail_total"), 5);
}

TEST(Slime, RivalsKeepToTheirOwnTrails)
{
    TestWorld world(smallMould + std::string("count=4800\nspecies=3"));
    world.run(600);
    const AgentStore& slime = world.population(0);
    double own = 0;
    double all = 0;
    for (size_t row = 0; row < slime.size(); ++row) {
        own += slime.trail()->amount(size_t(slime.table().find("species")->number(row)),
                                     slime.place(row));
        all += slime.trail()->amount(slime.place(row));
    }
    EXPECT_GT(own / all, 0.9);
}

TEST(Slime, EveryStartHasSpeciesOfEqualSizeAndItsOwnArrangement)
{
    const std::map<std::string, Range> meanDistances{
        {"random", {60, 80}},  {"point", {0, 0}},      {"disc", {30, 45}},
        {"ring_in", {60, 76}}, {"ring_out", {16, 40}}, {"separate", {42, 52}}};
    for (const auto& [start, range] : meanDistances) {
        const TestWorld world(smallMould + filled("count=400\nspecies=4\nstart='%1'", start));
        double sum = 0;
        for (size_t row = 0; row < 400; ++row) {
            sum += length(world.population(0).place(row) - world.arena().centre());
        }
        EXPECT_TRUE(range.contains(sum / 400)) << start << sum / 400;
        EXPECT_EQ(std::ranges::count(world.column("slime", "species"), 3), 100);
    }
}

TEST(Slime, BrushesPaintAndEraseParticlesAndTrail)
{
    TestWorld world(smallMould + std::string("count=0\nspecies=2"));
    const auto brush = [&](const char* tool, const char* argument) {
        world.apply(UseTool{world["slime"], tool, {40, 40}, {80, 40}, 10, argument});
    };
    brush("particles", "1");
    brush("trail", "");
    EXPECT_THAT(world.column("slime", "species"),
                testing::AllOf(testing::SizeIs(testing::Gt(50)), testing::Each(1)));
    EXPECT_GT(world.statistic("slime.trail_total"), 0);
    EXPECT_THAT(refusal([&] { brush("particles", "2"); }), HasSubstr("from 0 to 1"));
    brush("erase", "");
    EXPECT_EQ(world.statistic("slime.count") + world.statistic("slime.trail_total"), 0);
}

/// Plants lie near the nest.
void expectNoFoodIsLost(double deposit)
{
    TestWorld world(filled("links=['ants eats "
                           "plants']\nobstacles=[{wall=[300,90,300,310],radius=5}]\n[world]\nwidth="
                           "600\nheight=400\ntrail_cell=3\n"
                           "[ants]\ncount=200\nnest_x=0.2\ndeposit=%1\n[plants]\ncount=0\nradius=2",
                           deposit));
    std::string food = "x,y\n";
    for (int piece = 0; piece < 1600; ++piece) {
        food += filled("%1,%2\n", 160 + piece % 40, 180 + piece / 40);
    }
    world.place("plants", food);
    world.run(400);
    EXPECT_EQ(world.statistic("ants.delivered") + world.statistic("ants.carrying"),
              1600 - world.statistic("plants.count"));
    EXPECT_EQ(world.population("ants").trail()->summarise(world.machine().pool).total > 0,
              deposit > 0);
    EXPECT_GT(world.statistic("ants.delivered"), 0);
}

TEST(Ants, CarryOrDeliverAllThatTheyTake)
{
    expectNoFoodIsLost(1000);
    expectNoFoodIsLost(0);
}

} // namespace

} // namespace biotope
