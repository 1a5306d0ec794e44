#include "core/picture/painter.h"
#include "tests/support/worlds.h"

namespace biotope {
namespace {

Scene sceneOf(const World& world, const SceneRequest& request)
{
    Scene scene;
    Painter().compose(world, request, scene);
    return scene;
}

TEST(Painter, BrightnessDoesNotJumpWhereDotsBecomeShapes)
{
    const TestWorld world("[world]\nshape='torus'\n[flock]\ncount=8000");
    const auto brightness = [&](float radius) {
        const Scene scene =
            sceneOf(world, {.camera = {world.arena().centre(),
                                       radius / world.population(0).drawnRadius(), 400, 300},
                            .looks = {{Address(), {.visible = false}}}});
        double sum = 0;
        for (const Colour pixel : scene.image.pixels) {
            sum += pixel.red + pixel.green + pixel.blue;
        }
        return sum;
    };
    EXPECT_NEAR(brightness(0.995F * dotRadius()) / brightness(1.005F * dotRadius()), 1, 0.04);
}

TEST(Painter, InterpolatesAcrossASeam)
{
    const TestWorld world("[world]\nshape='torus'\n[flock]\ncount=0",
                          {{"flock", "x,y,vx,vy\n0.25,500,120,0"}});
    const Scene scene =
        sceneOf(world, {.camera = Camera{.width = 1600, .height = 1000}.fitted(world.arena(), 0),
                        .lag = 1.F / 120,
                        .maxSprites = 9});
    const SpriteLayer& boids = scene.layers.at(2); // Over lines and their wakes.
    ASSERT_EQ(boids.sprites.size(), 1);
    EXPECT_NEAR(boids.sprites.front().place.x, 1599.25, 1e-3);
}

TEST(Painter, LooksSetColourAndVisibility)
{
    TestWorld world("[world]\nwidth=40\nheight=40\n[slime]\ncount=0");
    world.apply(UseTool{world["slime"], "trail", {20, 20}, {20, 20}, 8});
    const auto middle = [&](const Looks& looks) {
        auto request = SceneRequest::ofWhole(world.arena(), looks, 40, 40);
        request.ornaments.depth = false;
        return Painter().picture(world, request).pixels[20 * 40 + 20];
    };
    EXPECT_EQ(middle({{{firstPopulation, "trail0"}, {.visible = false}},
                      {Address(), {.colour = Colour::hex(0x102030)}}}),
              Colour::hex(0x102030));
    const Colour blue = middle({{{firstPopulation, "trail0"}, {.colour = Colour::hex(0x0000ff)}}});
    EXPECT_GT(blue.blue, blue.red);
    EXPECT_GT(blue.blue, 240);
}

} // namespace

} // namespace biotope
