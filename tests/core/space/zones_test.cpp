#include "core/base/random.h"
#include "core/space/zones/solids.h"
#include "tests/support/worlds.h"

namespace biotope {
namespace {

Area randomArea(const Arena& arena, Random& random)
{
    const auto anywhere = [&] {
        return Vec2{random.between(0, arena.width), random.between(0, arena.height)};
    };
    const Vec2 centre = anywhere();
    Area area{.form = Area::Form(random.below(5)),
              .edge = random.chance(0.5F) ? random.between(10, 40) : 0};
    if (area.form == Area::Form::Rect) {
        area.points = {centre, centre + Vec2{random.between(5, 150), random.between(5, 150)}};
    } else if (area.form == Area::Form::Disc) {
        area.points = {centre};
        area.radius = random.between(5, 90);
    } else if (area.form == Area::Form::Polygon) {
        const float sense = random.chance(0.5F) ? 1 : -1;
        for (int corner = 0; corner < 7; ++corner) {
            area.points.push_back(centre + direction(sense * fullTurn * float(corner) / 7) *
                                               random.between(20, 90));
        }
    } else if (area.form == Area::Form::Painted) {
        for (const float radius : {20.F, 12.F, -8.F}) {
            area.strokes.push_back(
                {centre + random.inDisc(60), centre + random.inDisc(60), radius});
        }
    } else {
        Picture picture{9, 7};
        std::generate_n(std::back_inserter(picture.levels), 63,
                        [&] { return random.chance(0.3F) ? 255 : 0; });
        area.picture = std::make_shared<const Picture>(picture);
    }
    area.check();
    return area;
}

/// Straight from the manual, for each image of the place on a torus.
bool plainlyHolds(const Area& area, const Arena& arena, Vec2 place)
{
    if (area.picture) {
        return area.picture->isBright(int(place.x / arena.width * float(area.picture->width)),
                                      int(place.y / arena.height * float(area.picture->height)));
    }
    bool held = false;
    for (int image = arena.wraps() ? 0 : 4; image < (arena.wraps() ? 9 : 5); ++image) {
        const int down = image / 3 - 1;
        const Vec2 at =
            place + Vec2{float(image % 3 - 1) * arena.width, float(down) * arena.height};
        bool inside = false;
        double turned = 0;
        for (size_t corner = 0; corner < area.points.size(); ++corner) {
            const Vec2 one = area.points[corner] - at;
            const Vec2 other = area.points[(corner + 1) % area.points.size()] - at;
            turned += std::atan2(cross(one, other), dot(one, other));
        }
        for (const Obstacle& stroke : area.strokes) {
            inside =
                length(stroke.offsetTo(at)) <= std::abs(stroke.radius) ? stroke.radius > 0 : inside;
        }
        if (area.form == Area::Form::Rect) {
            inside = at.x >= area.points[0].x && at.x <= area.points[1].x &&
                     at.y >= area.points[0].y && at.y <= area.points[1].y;
        } else if (area.form == Area::Form::Disc) {
            inside = length(at - area.points[0]) <= area.radius;
        }
        held = held || inside || (area.form == Area::Form::Polygon && std::abs(turned) > 1);
    }
    return held;
}

struct Sample {
    explicit Sample(std::uint64_t seed)
        : random(randomFrom(seed)), arena{400, 300, Shape(random.below(3))}
    {
        std::generate_n(std::back_inserter(areas), 4, [this] { return randomArea(arena, random); });
        map = std::make_shared<const ZoneMap>(arena, areas);
    }

    Random random;
    Arena arena;
    std::vector<Area> areas;
    std::shared_ptr<const ZoneMap> map;
};

constexpr std::uint64_t samples = 24;

TEST(ZoneMap, SaysWhatTheShapesThemselvesSay)
{
    for (std::uint64_t seed = 0; seed < samples; ++seed) {
        Sample sample(seed);
        const ZonedValue::Values values{10, std::nullopt, 30, 40};
        const ZonedValue zoned(sample.map, 5, values);
        for (int trial = 0; trial < 300; ++trial) {
            const Vec2 place = sample.arena.randomPlace(sample.random);
            float expected = 5;
            bool soft = false;
            for (size_t zone = 0; zone < sample.areas.size(); ++zone) {
                const bool held = plainlyHolds(sample.areas[zone], sample.arena, place);
                ASSERT_EQ((sample.map->holdersOf(place) >> zone & 1) != 0, held) << seed;
                const float weight = held ? 1 : sample.map->areas()[zone].weight(place);
                expected += (values[zone].value_or(expected) - expected) * weight;
                soft = soft || sample.areas[zone].edge > 0;
            }
            // A soft edge is read at the centres of cells that are about one unit wide.
            ASSERT_NEAR(zoned.at(place), expected, soft ? 3 : 1e-4) << seed;
            float inBulk = 0;
            zoned.at(&place.x, &place.y, 1, &inBulk);
            ASSERT_EQ(inBulk, zoned.at(place));
        }
    }
}

TEST(ZoneMap, ASoftEdgeFadesOutsideItsAreaAndAcrossASeam)
{
    const Arena torus{400, 300, Shape::Torus};
    const PlacedArea disc(
        {.form = Area::Form::Disc, .points = {{390, 150}}, .radius = 30, .edge = 40}, torus);
    EXPECT_EQ(disc.weight({19, 150}), 1);
    EXPECT_NEAR(disc.weight({30, 150}), 0.75, 1e-5);
    EXPECT_EQ(disc.weight({61, 150}), 0);
    Picture picture{40, 1, std::vector<std::uint8_t>(40)};
    picture.levels.back() = 255;
    const PlacedArea strip({.form = Area::Form::Picture,
                            .picture = std::make_shared<const Picture>(picture),
                            .edge = 40},
                           torus);
    EXPECT_NEAR(strip.weight({15, 9}), 0.5, 0.01);
    EXPECT_FALSE(strip.holds({5, 9}));
}

TEST(Solids, WallsStandBetweenOpenAndSolidGroundAndNowhereElse)
{
    int crossings = 0;
    for (std::uint64_t seed = 0; seed < samples; ++seed) {
        Sample sample(seed);
        const Solids solids(sample.map, {true, std::nullopt, seed % 2 == 0, seed % 3 == 0});
        const Obstacles walls(sample.arena, solids.shores());
        // Clear of any border by more than a wall's thickness.
        const auto isWell = [&](bool solid, Vec2 place) {
            return std::ranges::all_of(std::array{0, 1, 2, 3, 4, 5, 6, 7, 8}, [&](int side) {
                return solids.covers(sample.arena.confined(place + direction(float(side) * pi / 4) *
                                                                       (side < 8 ? 1.F : 0.F))) ==
                       solid;
            });
        };
        for (int trial = 0; trial < 400; ++trial) {
            const Vec2 from = sample.arena.randomPlace(sample.random);
            const Vec2 way = sample.random.inDisc(25);
            const Vec2 to = sample.arena.confined(from + way);
            if (!isWell(false, from) || (!sample.arena.wraps() && to != from + way)) {
                continue;
            }
            bool open = true;
            for (int part = 0; part <= 50; ++part) {
                open =
                    open && isWell(false, sample.arena.confined(from + way * (float(part) / 50)));
            }
            if (open || isWell(true, to)) {
                ASSERT_EQ(walls.hides(from, way), !open) << seed << ' ' << trial;
                crossings += open ? 0 : 1;
            }
        }
    }
    EXPECT_GT(crossings, 300);
}

} // namespace
} // namespace biotope
