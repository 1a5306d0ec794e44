#include "tests/support/worlds.h"

namespace biotope {
namespace {

std::multiset<Row> rowsOf(const Nearby& near)
{
    return {near.rows.begin(), near.rows.begin() + std::ptrdiff_t(near.count)};
}

std::vector<Obstacle> randomWalls(const Arena& arena, Random& random, size_t count)
{
    std::vector<Obstacle> walls;
    while (walls.size() < count) {
        const Vec2 from = arena.randomPlace(random);
        walls.push_back(
            {from, from + random.inDisc(random.chance(0.3F) ? 0 : 60), random.between(1, 12)});
    }
    return walls;
}

/// How far inside the walls a place lies; negative outside.
float depthOf(const Arena& arena, const std::vector<Obstacle>& walls, Vec2 place)
{
    float deepest = -1e9;
    for (const Obstacle& wall : walls) {
        const Vec2 nearestCopy =
            wall.from + arena.offset(wall.from, arena.wraps() ? arena.confined(place) : place);
        deepest = std::max(deepest, wall.radius - length(wall.offsetTo(nearestCopy)));
    }
    return deepest;
}

RC_GTEST_PROP(Sight, HidesWhatSmallStepsCannotReachOnEveryTarget, (std::uint64_t seed))
{
    Random random = randomFrom(seed);
    const TestWorld world(filled("[world]\nwidth=300\nheight=200\nshape='%1'\n[plants]\ncount=40",
                                 shapeNames[random.below(3)]));
    const Arena& arena = world.arena();
    const std::vector<Obstacle> walls = randomWalls(arena, random, 1 + random.below(8));
    const Obstacles obstacles(arena, walls);
    const Search search{arena.randomPlace(random), random.between(10, 400)};
    RC_PRE(depthOf(arena, walls, search.centre) < -0.01F);

    Nearby all;
    all.find(Simd::Scalar, arena, world.population(0).bodies(), search);
    Nearby plain = all;
    plain.dropHidden(Simd::Scalar, obstacles, search.centre, search.radius);
    for (size_t index = 0; index < all.count; ++index) {
        float deepest = -1e9;
        for (int part = 0; part <= 300; ++part) {
            deepest =
                std::max(deepest, depthOf(arena, walls,
                                          search.centre + all.offset(index) * (float(part) / 300)));
        }
        const bool agrees =
            rowsOf(plain).contains(all.row(index)) ? deepest < 0.01F : deepest > -0.7F;
        RC_ASSERT(agrees);
    }
    for (const Simd simd : supportedSimd()) {
        Nearby near;
        near.find(simd, arena, world.population(0).bodies(), search);
        near.dropHidden(simd, obstacles, search.centre, search.radius);
        RC_ASSERT(rowsOf(near) == rowsOf(plain));
    }
}

RC_GTEST_PROP(Sight, ARayManyTimesRoundATorusPassesNoWall, (std::uint64_t seed))
{
    Random random = randomFrom(seed);
    const Arena arena{300, 200, Shape::Torus};
    const std::vector<Obstacle> walls = randomWalls(arena, random, 1);
    const Vec2 origin = arena.randomPlace(random);
    const Vec2 heading = direction(random.angle());
    RC_PRE(depthOf(arena, walls, origin) < 0);
    const float free = Obstacles(arena, walls).freeAlong(origin, heading, 3000);
    for (int part = 0; part < int(free); ++part) {
        RC_ASSERT(depthOf(arena, walls, origin + heading * float(part)) < 0.01F);
    }
    RC_ASSERT(free == 3000 || std::abs(depthOf(arena, walls, origin + heading * free)) < 0.01F);
}

RC_GTEST_PROP(Sight, FindsGiantsAsAllPairsDoWithoutWideningTheSearch, (std::uint64_t seed))
{
    Random random = randomFrom(seed);
    TestWorld world(
        filled("[world]\nshape='%1'\n[breeders]\ncount=0", shapeNames[random.below(3)]));
    std::string csv = "x,y,mass\n";
    for (size_t row = 0, giants = 1 + random.below(4); row < 1500; ++row) {
        const Vec2 place = world.arena().randomPlace(random);
        csv += filled("%1,%2,%3\n", place.x, place.y, row < giants ? 2'000'000 * (row + 1) : 200);
    }
    world.place("breeders", csv);
    const Bodies bodies = world.population(0).bodies();
    RC_ASSERT(bodies.usualRadius < bodies.largestRadius / 4);

    const Search search{world.arena().randomPlace(random), random.between(0, 90), Reaching::Discs};
    std::multiset<Row> expected;
    for (Row row = 0; row < bodies.count; ++row) {
        const Vec2 offset = world.arena().offset(search.centre, bodies.place(row));
        if (dot(offset, offset) < square(search.radius + bodies.radius[row])) {
            expected.insert(row);
        }
    }
    Nearby near;
    near.find(bestSimd(), world.arena(), bodies, search);
    RC_ASSERT(rowsOf(near) == expected);
}

TEST(Sight, NobodyFeelsItsOwnKindThroughAWall)
{
    for (const std::string kind : {"flock", "algae", "fish", "breeders"}) {
        const std::string columns = kind == "breeders" ? "id,x,y,genotype"
                                    : kind == "algae"  ? "id,x,y,age"
                                                       : "id,x,y,vy";
        const auto velocityBeside = [&](const std::string& obstacles, const std::string& other) {
            TestWorld world(filled("%1\n[%2]", obstacles, kind),
                            {{kind, filled("%1\n1,798,500,3\n2,%2,3", columns, other)}});
            world.step();
            return std::pair(world.column(kind, "vx")[0], world.column(kind, "vy")[0]);
        };
        const std::string wall = "obstacles=[{wall=[800,0,800,1000],radius=1}]";
        EXPECT_EQ(velocityBeside(wall, "802,500"), velocityBeside(wall, "804,503")) << kind;
        EXPECT_NE(velocityBeside({}, "802,500"), velocityBeside({}, "804,503")) << kind;
    }
}

RC_GTEST_PROP(TrailField, KeepsEveryUnitAmongWallsUnlessItFades, (std::uint64_t seed))
{
    Random random = randomFrom(seed);
    const Arena arena{random.between(20, 90), random.between(20, 90), Shape(random.below(3))};
    ThreadPool pool(1);
    TrailField field(Cells::covering(arena, 1), 2);
    field.setWalls(arena, Obstacles(arena, randomWalls(arena, random, random.below(3))), pool);
    field.paint(1, arena.randomPlace(random), arena.randomPlace(random), 9,
                random.between(1, 30000));
    const double laid = field.summarise(pool).total;
    for (const Simd simd : supportedSimd()) {
        for (int step = 0; step < 10; ++step) {
            field.spreadAndFade(random.uniform(), 0, pool, simd);
        }
    }
    RC_ASSERT(field.summarise(pool).total == laid);
}

} // namespace
} // namespace biotope
