#include "tests/support/worlds.h"

#include <complex>

namespace biotope {
namespace {

using Point = std::complex<double>;

struct Boid {
    Point place;
    Point velocity;
};

double skirt(double distance, double radius)
{
    const double t = std::clamp((radius - distance) / (0.2 * radius), 0.0, 1.0);
    return t * t * (3 - 2 * t);
}

/// The formula over all pairs, with weights 1.3, 0.8 and 1.1, a speed of 90 and no noise.
Point nextVelocity(const Boid& boid, const std::vector<Boid>& flock, const Arena& arena,
                   double radius)
{
    constexpr double speed = 90;
    constexpr double dt = 1.0 / 60;
    double total = 0;
    Point aligning;
    Point cohering;
    Point separating;
    for (const Boid& other : flock) {
        Point offset = other.place - boid.place;
        if (arena.wraps()) {
            offset = {std::remainder(offset.real(), arena.width),
                      std::remainder(offset.imag(), arena.height)};
        }
        const double distance = std::abs(offset);
        if (distance == 0) {
            continue;
        }
        const double weight = skirt(distance, radius) *
                              (0.6 + 0.4 * std::cos(std::arg(offset) - std::arg(boid.velocity)));
        total += weight;
        aligning += weight * (other.velocity - boid.velocity);
        cohering += weight * offset;
        separating += skirt(distance, 0.35 * radius) * offset / (distance * distance);
    }
    total = std::max(total, 1.0);
    const Point next =
        boid.velocity + 6 * dt *
                            (1.3 * aligning / total + 0.8 * speed * cohering / (total * radius) -
                             1.1 * speed * 0.1 * radius * separating);
    return std::polar(std::min(std::lerp(std::abs(next), speed, 4 * dt), 2 * speed),
                      std::arg(next));
}

RC_GTEST_PROP(Flock, OneStepMatchesAllPairsInDoublePrecision, (std::uint64_t seed))
{
    Random random = randomFrom(seed);
    // Often narrower than three cells, with a clump on the corner and some boids on one spot.
    const auto side = [&] {
        return float(random.chance(0.4F) ? 10 + random.below(50) : 60 + random.below(200));
    };
    const Arena arena{side(), side(), random.chance(0.6F) ? Shape::Torus : Shape::Box};
    std::vector<Boid> flock;
    std::string csv = "x,y,vx,vy\n";
    Vec2 place;
    for (size_t left = 1 + random.below(150); left > 0; --left) {
        if (!random.chance(0.05F)) {
            place =
                random.chance(0.3F) ? arena.confined(random.inDisc(12)) : arena.randomPlace(random);
        }
        place = Vec2{std::floor(place.x * 64), std::floor(place.y * 64)} / 64;
        const Vec2 velocity = random.inDisc(150);
        flock.push_back({{place.x, place.y}, {velocity.x, velocity.y}});
        csv += filled("%1,%2,%3,%4\n", place.x, place.y, velocity.x, velocity.y);
    }
    const Scenario scenario = scenarioOf(
        filled("[world]\nwidth=%1\nheight=%2\nshape='%3'\n[flock]\ncount=0\nnoise=0\nneighbours="
               "1000\nalignment=1.3\ncohesion=0.8\nseparation=1.1",
               arena.width, arena.height, shapeNames[size_t(arena.shape)]));
    std::vector<Point> expected;
    for (const Simd simd : supportedSimd()) {
        TestWorld world(scenario, 1, simd);
        world.place("flock", csv);
        for (size_t index = expected.size(); index < flock.size(); ++index) {
            expected.push_back(nextVelocity(flock[index], flock, arena,
                                            world.statistic("flock.radius_effective")));
        }
        world.step();
        const auto x = world.column("flock", "x");
        const auto vx = world.column("flock", "vx");
        const auto vy = world.column("flock", "vy");
        for (size_t index = 0; index < flock.size(); ++index) {
            Vec2 velocity{float(expected[index].real()), float(expected[index].imag())};
            Vec2 to = Vec2{float(flock[index].place.real()), float(flock[index].place.imag())} +
                      velocity / 60;
            arena.confine(to, velocity);
            RC_ASSERT(length(velocity - Vec2{float(vx[index]), float(vy[index])}) < 0.01F);
            RC_ASSERT(std::abs(to.x - x[index]) < 0.001);
        }
    }
}

TEST(Flock, TheRadiusShrinksToHoldTheNeighbours)
{
    const TestWorld world(
        "[world]\nwidth=500\nheight=500\nshape='torus'\n[flock]\ncount=20000\nradius=50");
    EXPECT_NEAR(world.statistic("flock.radius_effective"),
                std::sqrt(10 * 500 * 500 / (std::numbers::pi * 20000)), 1e-3);
    EXPECT_NEAR(world.statistic("flock.neighbours_mean"), 10, 0.2);
    EXPECT_NEAR(world.statistic("flock.axis_affinity"), 0.75, 0.01);
}

TEST(Flock, OrderRisesAsItFormsAndFallsWithNoise)
{
    TestWorld world("[world]\nwidth=200\nheight=200\nshape='torus'\n[flock]\ncount=600");
    EXPECT_LT(world.statistic("flock.order"), 0.1);
    world.run(900);
    EXPECT_GT(world.statistic("flock.order"), 0.7);
    world.set("flock.noise=1.5");
    world.run(200);
    EXPECT_LT(world.statistic("flock.order"), 0.2);
    EXPECT_EQ(world.statistic("flock.nonfinite") + world.statistic("flock.outside"), 0);
}

TEST(Flock, CountChangesLiveAndKeepsTheOldest)
{
    TestWorld world("[flock]\ncount=100");
    world.set("flock.count=250");
    EXPECT_EQ(world.statistic("flock.count"), 250);
    world.set("flock.count=3");
    EXPECT_THAT(world.column("flock", "id"), ElementsAre(1, 2, 3));
    EXPECT_EQ(world.statistic("flock.deaths"), 0);
}

TEST(Flock, ScattersFromThePointer)
{
    TestWorld world("[flock]\ncount=0", {{"flock", "x,y,vx,vy\n110,100,0,0\n300,100,0,0"}});
    world.apply(UseTool{world["flock"], "scatter", {100, 100}, {100, 100}, 50});
    EXPECT_THAT(world.column("flock", "vx"), ElementsAre(testing::Gt(50), 0));
}

} // namespace

} // namespace biotope
