#include "core/picture/afterglow.h"
#include "core/picture/painter.h"
#include "core/picture/sprite_look.h"
#include "tests/support/worlds.h"

#include <set>

namespace biotope {
namespace {

using std::abs, std::clamp, std::max, std::min, std::sqrt;

#include "core/picture/glyph_shapes.glsl"
#include "core/picture/living_shapes.glsl"

constexpr int side = 96;

/// One sprite on black, in the middle of a sheet.
std::vector<Light> painted(const Sprite& sprite, Glyph glyph, Simd simd = bestSimd())
{
    std::vector<Light> pixels(size_t(side) * side);
    paintSprites(simd, {{{}, 1, side, side}, {0, side}, pixels.data(), side}, {&sprite, 1}, glyph,
                 false);
    return pixels;
}

double coverOf(const std::vector<Light>& pixels)
{
    double sum = 0;
    for (const Light& pixel : pixels) {
        sum += pixel[3] / 255;
    }
    return sum;
}

Sprite anySprite(Random& random)
{
    const auto level = [&] { return std::uint8_t(random.below(256)); };
    return {random.inDisc(3),      direction(random.between(0, fullTurn)),
            random.between(5, 9),  0,
            Colour::hex(0x4080ff), {level(), level(), level(), level(), level(), level(), level()}};
}

std::vector<Sprite> spritesOf(const World& world, Afterglow* afterglow, Glyph glyph,
                              Ornaments ornaments = {})
{
    auto request = SceneRequest::ofWhole(world.arena(), {}, 1600, 1000);
    request.maxSprites = 100000;
    request.ornaments = ornaments;
    Scene scene;
    Painter(afterglow).compose(world, request, scene);
    std::vector<Sprite> sprites;
    for (const SpriteLayer& layer : scene.layers) {
        if (layer.glyph == glyph) {
            sprites.insert(sprites.end(), layer.sprites.begin(), layer.sprites.end());
        }
    }
    return sprites;
}

// The reference tries every pixel, so it also shows that no glyph is cut off by its extent.
RC_GTEST_PROP(Brush, PaintsWhatTheShapesSay, (std::uint64_t seed))
{
    Random random = randomFrom(seed);
    const Glyph glyph = bodyShapes[random.below(bodyShapes.size())].glyph;
    const Sprite sprite = anySprite(random);
    const Features& has = sprite.features;
    const auto share = [](std::uint8_t level) { return float(level) / 255; };
    const Shaping shaping{0,
                          share(has.phase),
                          share(has.pace),
                          share(has.gulp),
                          share(has.marking),
                          share(has.fins),
                          share(has.eyes),
                          share(has.mouth),
                          1 / sprite.radius};
    const std::vector<Light> pixels = painted(sprite, glyph);
    double wrong = 0;
    for (int y = 0; y < side; ++y) {
        for (int x = 0; x < side; ++x) {
            const Vec2 off = (Vec2{float(x), float(y)} +
                              Vec2{0.5F - 0.5F * side, 0.5F - 0.5F * side} - sprite.place) /
                             sprite.radius;
            const Ink ink =
                glyphInk(int(glyph), dot(off, sprite.heading), cross(sprite.heading, off), shaping);
            const Light& got = pixels[size_t(y) * side + size_t(x)];
            wrong += abs(got[3] / 255 - ink.cover) +
                     abs(got[0] - 0x40 * ink.own - 255 * (ink.white + bloodRed * ink.blood)) / 255;
        }
    }
    RC_ASSERT(glyphExtent(int(glyph), 0).behind * sprite.radius < 0.5F * side - 3);
    RC_ASSERT(coverOf(pixels) > 10);
    RC_ASSERT(wrong < 0.02 * coverOf(pixels));
    RC_ASSERT(painted(sprite, glyph, Simd::Scalar) == pixels);
}

TEST(Ornaments, AHuntersGenesShowInItsBody)
{
    const TestWorld world(
        "[hunters]\ncount=0",
        {{"hunters", "x,y,size,agility,sight\n300,300,0.2,0.1,1\n900,300,1,1,0.1"}});
    const std::vector<Sprite> blobs = spritesOf(world, nullptr, Glyph::Blob);
    ASSERT_EQ(blobs.size(), 2);
    const Features grazer = blobs[0].features;
    const Features hunter = blobs[1].features;
    EXPECT_GT(hunter.fins, 5 * grazer.fins);
    EXPECT_GT(grazer.eyes, 5 * hunter.eyes);
    EXPECT_GT(hunter.mouth, grazer.mouth + 200);

    const auto sumOf = [](Features features, size_t channel) {
        double sum = 0;
        for (const Light& pixel : painted({.radius = 18, .features = features}, Glyph::Blob)) {
            sum += channel == 0 ? pixel[0] - pixel[1] : pixel[channel];
        }
        return sum;
    };
    EXPECT_GT(sumOf({.fins = 255}, 3), 1.2 * sumOf({.fins = 0}, 3));
    EXPECT_GT(sumOf({.eyes = 255}, 1), 1.2 * sumOf({.eyes = 0}, 1));
    EXPECT_GT(sumOf({.mouth = 255}, 0), 5 * sumOf({.mouth = 20}, 0));
}

TEST(Ornaments, AKillShowsForAMomentWhereItHappened)
{
    TestWorld world("[hunters]\ncount=0\nspeed=0\nreproduction_rate=0\ncost=0",
                    {{"hunters", "x,y,size\n300,300,1\n302,300,0.2"}});
    world.keepEvents();
    Afterglow afterglow;
    const auto run = [&](int steps) {
        for (int step = 0; step < steps; ++step) {
            world.step();
            afterglow.observe(world);
        }
    };
    run(5);
    ASSERT_EQ(world.population(0).size(), 1);
    for (const Glyph glyph : {Glyph::Flash, Glyph::Shards}) {
        const std::vector<Sprite> moments = spritesOf(world, &afterglow, glyph);
        ASSERT_EQ(moments.size(), 1);
        EXPECT_NEAR(moments[0].place.x, 302, 1);
        EXPECT_THAT(spritesOf(world, &afterglow, glyph, {.moments = false}), IsEmpty());
    }
    EXPECT_GT(spritesOf(world, &afterglow, Glyph::Blob).at(0).features.gulp, 100);
    run(40);
    EXPECT_THAT(spritesOf(world, &afterglow, Glyph::Shards), IsEmpty());
    EXPECT_EQ(spritesOf(world, &afterglow, Glyph::Blob).at(0).features.gulp, 0);
}

TEST(Ornaments, AWakeLiesBehindAndEndsAtASeam)
{
    TestWorld world("[world]\nshape='torus'\n[flock]\ncount=0\nnoise=0",
                    {{"flock", "x,y,vx,vy\n500,200,120,0\n1560,700,120,0"}});
    Afterglow afterglow;
    for (int step = 0; step < 40; ++step) {
        world.step();
        afterglow.observe(world);
    }
    const std::vector<Sprite> streaks = spritesOf(world, &afterglow, Glyph::Streak);
    EXPECT_GT(streaks.size(), 6);
    for (const Sprite& streak : streaks) {
        EXPECT_LT(streak.form * streak.radius, 20);
        EXPECT_LT(streak.place.x, world.column("flock", "x")[streak.place.y < 400 ? 0 : 1]);
    }
    EXPECT_THAT(spritesOf(world, &afterglow, Glyph::Streak, {.wakes = false}), IsEmpty());
    world.run(2);
    afterglow.observe(world);
    EXPECT_THAT(spritesOf(world, &afterglow, Glyph::Streak), IsEmpty());
}

TEST(Ornaments, TheFloorIsLitByWhatLivesOnIt)
{
    const TestWorld bare("[plants]\ncount=0");
    const TestWorld grown("[plants]\ncount=0\nradius=15", {{"plants", "x,y\n800,500"}});
    const auto greenBeside = [](const World& world, Ornaments ornaments) {
        auto request = SceneRequest::ofWhole(world.arena(), {}, 1600, 1000);
        request.ornaments = ornaments;
        return Painter().picture(world, request).pixels[500 * 1600 + 830].green;
    };
    EXPECT_GT(greenBeside(grown, {}), greenBeside(bare, {}) + 3);
    EXPECT_EQ(greenBeside(grown, Ornaments::none()), groundColour.green);
}

class EveryPreset : public testing::TestWithParam<std::string> {};

TEST_P(EveryPreset, LooksChangeNoHashAndThreadsNoPixel)
{
    Scenario dressed = preset(GetParam());
    Scenario bare = dressed;
    bare.looks.clear();
    dressed.notes = "Try it.";
    TestWorld watched(dressed, 3);
    TestWorld unseen(bare, 1, Simd::Scalar);
    watched.keepEvents();
    Afterglow afterglow;
    SceneRequest request{
        .camera = {watched.arena().centre(), 640 / watched.arena().width, 160, 100},
        .looks = dressed.looks};
    for (int step = 0; step < 5; ++step) {
        watched.step();
        unseen.step();
        afterglow.observe(watched);
        Painter(&afterglow).picture(watched, request);
    }
    EXPECT_EQ(watched.hash(), unseen.hash());
    EXPECT_EQ(Painter().picture(watched, request).pixels,
              Painter().picture(unseen, request).pixels);
}

INSTANTIATE_TEST_SUITE_P(Ornaments, EveryPreset,
                         testing::Values("evolution", "vivarium", "foodweb", "hawks", "anthill",
                                         "swimmers", "camouflage"));

TEST(Palettes, NoSpeciesHasTheColourOfPlants)
{
    const Colour leaf = builtInKinds().named("plants")->appearance.colour;
    for (const Palette palette : {Palette{false}, Palette{true}}) {
        const Colour plant = palette.nearest(leaf);
        for (Id species = 0; species < 1000; ++species) {
            const Colour colour = palette.distinct(species);
            EXPECT_GT(abs(colour.red - plant.red) + abs(colour.green - plant.green) +
                          abs(colour.blue - plant.blue),
                      70);
        }
    }
}

TEST(Palettes, TheSafeOneTellsAnEaterFromItsFood)
{
    for (const std::string& name : presetNames()) {
        const Scenario scenario = preset(name);
        const SceneRequest view{.looks = scenario.looks, .palette = {true}};
        for (const Link& link : scenario.links) {
            const auto lookOf = [&](Serial population) {
                const Appearance& appearance = scenario.plan(population).kind->appearance;
                return hexOf(view.colourOf({population}, appearance.colour));
            };
            if (link.verb == Verb::Eats && link.subject != link.object) {
                EXPECT_NE(lookOf(link.subject), lookOf(link.object)) << name;
            }
        }
    }
}

} // namespace
} // namespace biotope
