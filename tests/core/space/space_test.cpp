#include "core/space/scatter.h"
#include "tests/support/worlds.h"

#include <numeric>
#include <set>

namespace biotope {
namespace {

Arena randomArena(Random& random)
{
    return {random.between(5, 400), random.between(5, 400), Shape(random.below(3))};
}

RC_GTEST_PROP(Arena, ConfinesAnyPlaceAndKeepsTheSpeed, (std::uint64_t seed))
{
    Random random = randomFrom(seed);
    const Arena arena = randomArena(random);
    Vec2 place = random.inDisc(1500);
    Vec2 velocity = direction(random.angle());
    arena.confine(place, velocity);
    RC_ASSERT(arena.contains(place));
    RC_ASSERT(std::abs(length(velocity) - 1) < 1e-5F);
}

TEST(Arena, TheCircleTurnsOnlyTheRadialPart)
{
    Vec2 place{101, 50};
    Vec2 velocity{3, 4};
    Arena{100, 100, Shape::Circle}.confine(place, velocity);
    EXPECT_EQ(velocity, (Vec2{-3, 4}));
}

RC_GTEST_PROP(NeighbourGrid, SortsAsAStableSortDoes, (std::uint64_t seed))
{
    Random random = randomFrom(seed);
    const Arena arena = randomArena(random);
    const Cells cells = Cells::covering(arena, random.between(1, 100));
    std::vector<float> x;
    std::vector<float> y;
    std::vector<std::uint8_t> drop;
    std::vector<Row> expected;
    for (size_t left = random.below(random.chance(0.2F) ? 15000 : 100); left > 0; --left) {
        drop.push_back(random.chance(0.1F) ? 1 : 0);
        if (drop.back() == 0) {
            expected.push_back(Row(x.size()));
        }
        x.push_back(random.between(0, arena.width));
        y.push_back(random.between(0, arena.height));
    }
    std::ranges::stable_sort(expected, {}, [&](Row row) { return cells.cellOf({x[row], y[row]}); });
    ThreadPool pool(3);
    NeighbourGrid grid;
    const auto sorted = grid.sort(cells, x, y, drop.data(), pool);
    RC_ASSERT(std::ranges::equal(sorted.kept, expected));
    RC_ASSERT(sorted.dropped.size() == x.size() - expected.size());
}

RC_GTEST_PROP(Nearby, FindsWhatAllPairsFindOnEveryTarget, (std::uint64_t seed))
{
    Random random = randomFrom(seed);
    const Arena arena = randomArena(random);
    const TestWorld world(filled("[world]\nwidth=%1\nheight=%2\nshape='%3'\n[plants]\ncount=%4",
                                 arena.width, arena.height, shapeNames[size_t(arena.shape)],
                                 random.below(300)));
    const Bodies bodies = world.population(0).bodies();
    const Search search{arena.randomPlace(random), random.between(0, 250), Reaching::Discs};
    std::multiset<Row> expected;
    for (Row row = 0; row < bodies.count; ++row) {
        const Vec2 offset = arena.offset(search.centre, bodies.place(row));
        if (dot(offset, offset) < square(search.radius + bodies.radius[row])) {
            expected.insert(row);
        }
    }
    for (const Simd simd : supportedSimd()) {
        Nearby near;
        near.find(simd, arena, bodies, search);
        RC_ASSERT(std::multiset<Row>(near.rows.begin(),
                                     near.rows.begin() + std::ptrdiff_t(near.count)) == expected);
    }
}

RC_GTEST_PROP(Obstacles, StopARayWhereSmallStepsWould, (std::uint64_t seed))
{
    Random random = randomFrom(seed);
    const Arena arena{300, 200, random.chance(0.5F) ? Shape::Torus : Shape::Box};
    std::vector<Obstacle> list;
    for (int made = 0; made < 5; ++made) {
        const Vec2 from = arena.randomPlace(random);
        list.push_back({from, from + random.inDisc(made < 2 ? 0 : 60), random.between(2, 15)});
    }
    const auto depth = [&](Vec2 place) {
        float deepest = -1e9;
        for (const Obstacle& wall : list) {
            deepest = std::max(
                deepest,
                wall.radius - length(wall.offsetTo(wall.from + arena.offset(wall.from, place))));
        }
        return deepest;
    };
    const Vec2 origin = arena.randomPlace(random);
    const Vec2 heading = direction(random.angle());
    RC_PRE(depth(origin) < 0);
    const float reach = std::min(90.F, arena.edgeAlong(origin, heading));
    const float free = Obstacles(arena, list).freeAlong(origin, heading, reach);
    for (int part = 0; part < 200; ++part) {
        RC_ASSERT(depth(origin + heading * (free * float(part) / 200)) < 0.01F);
    }
    RC_ASSERT(free == reach || std::abs(depth(origin + heading * free)) < 0.01F);
}

RC_GTEST_PROP(Scatter, TouchesEachTargetAsAPlainLoopDoes, (std::uint64_t seed))
{
    Random random = randomFrom(seed);
    std::vector<size_t> expected(1 + random.below(3000));
    std::vector<size_t> targets(expected.size());
    std::vector<std::int32_t> indices(random.below(60000), -1);
    // From sorted to shuffled, and with gaps that can be longer than a strip.
    const size_t disorder = 1 + random.below(random.chance(0.5F) ? 20 : expected.size());
    const size_t gap = 1 + random.below(9000);
    for (size_t row = 0; row < indices.size(); ++row) {
        if (row / gap % 3 != 1) {
            const size_t index =
                (row * expected.size() / indices.size() + random.below(disorder)) % expected.size();
            indices[row] = std::int32_t(index);
            expected[index] += row + 1;
        }
    }
    ThreadPool pool(1 + int(random.below(5)));
    scatter(indices, std::span(targets), pool, [](size_t& sum, size_t row) { sum += row + 1; });
    RC_ASSERT(targets == expected);
}
RC_GTEST_PROP(TrailField, SpreadsAndFadesAsThePlainRuleSays, (std::uint64_t seed))
{
    Random random = randomFrom(seed);
    const Arena arena{float(1 + random.below(40)), float(1 + random.below(12)),
                      random.chance(0.5F) ? Shape::Torus : Shape::Box};
    const Cells cells = Cells::covering(arena, 1);
    std::vector<std::int32_t> indices(300);
    std::vector<double> before(cells.count());
    for (auto& index : indices) {
        index = std::int32_t(random.below(cells.count()));
        before[size_t(index)] += 5;
    }
    const float spread = random.uniform();
    const float fade = random.uniform();
    const auto along = [&](int place, int size) {
        return arena.wraps() ? (place + size) % size : std::clamp(place, 0, size - 1);
    };
    ThreadPool pool(1);
    for (const Simd simd : supportedSimd()) {
        TrailField field(cells, 1);
        field.deposit(indices, 5, pool);
        field.spreadAndFade(spread, fade, pool, simd);
        for (int cell = 0; cell < int(cells.count()); ++cell) {
            double mean = 0;
            for (int near = 0; near < 9; ++near) {
                mean += before[size_t(along(cell / cells.columns + near / 3 - 1, cells.rows)) *
                                   cells.columns +
                               along(cell % cells.columns + near % 3 - 1, cells.columns)] /
                        9;
            }
            // Each of a cell's eight gifts is rounded to a unit.
            RC_ASSERT(std::abs(float(field.units()[cell]) / TrailField::unitsPerAmount -
                               std::lerp(before[size_t(cell)], mean, double(spread)) * (1 - fade)) <
                      10 / TrailField::unitsPerAmount);
        }
    }
}

RC_GTEST_PROP(TrailField, SummarisesItsOpenCellsAsAPlainLoopDoes, (std::uint64_t seed))
{
    Random random = randomFrom(seed);
    const Arena arena = randomArena(random);
    const Cells cells = Cells::covering(arena, 1);
    ThreadPool pool(2);
    TrailField field(cells, 1 + random.below(TrailField::maxChannels));
    field.setWalls(arena, Obstacles(arena, {}), pool);
    for (size_t channel = 0; channel < field.channels(); ++channel) {
        field.paint(channel, arena.randomPlace(random), arena.randomPlace(random), 3,
                    random.between(1, 30000));
    }
    double open = 0;
    double sum = 0;
    double squares = 0;
    for (int cell = 0; cell < int(cells.count()); ++cell) {
        if (const Vec2 centre = cells.centreOf(cell % cells.columns, cell / cells.columns);
            arena.contains(centre)) {
            open += 1;
            sum += field.amount(centre);
            squares += double(field.amount(centre)) * field.amount(centre);
        }
    }
    const auto [total, contrast] = field.summarise(pool);
    RC_ASSERT(std::abs(total / sum - 1) < 1e-5);
    RC_ASSERT(std::abs((1 + contrast * contrast) / (squares * open / (sum * sum)) - 1) < 1e-5);
}

} // namespace

} // namespace biotope
