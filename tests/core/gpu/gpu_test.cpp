#include "core/gpu/gpu_accelerator.h"
#include "core/picture/painter.h"
#include "core/run/accelerator.h"
#include "tests/support/worlds.h"

namespace biotope {
namespace {

Scenario small(const std::string& name, const std::string& shape)
{
    Scenario scenario =
        preset(name, {"world.width=320", "world.height=240", "world.shape=" + shape,
                      name == "murmuration" ? "flock.count=3000" : "slime.count=9000"});
    scenario.addObstacle({{100, -10}, {140, 150}, 5});
    scenario.addObstacle({{220, 120}, {220, 120}, 20});
    return scenario;
}

/// Steps the world on the processor, and returns what the graphics card makes of the same steps.
TestWorld onGpuAfter(int steps, TestWorld& world, const GpuOptions& options = {})
{
    const auto gpu = makeGpuAccelerator(makeEglContext(), options);
    gpu->load(world);
    for (int step = 0; step < steps; ++step) {
        gpu->step();
    }
    world.run(steps);
    return TestWorld(gpu->fetch());
}

double shareThatDiffers(const TestWorld& a, const TestWorld& b, const std::string& column,
                        double tolerance)
{
    const std::vector<double> first = a.column(a.nameOf(0), column);
    const std::vector<double> second = b.column(b.nameOf(0), column);
    double differing = 0;
    for (size_t row = 0; row < first.size(); ++row) {
        differing += std::abs(first[row] - second.at(row)) > tolerance ? 1 : 0;
    }
    return differing / double(first.size());
}

// Three groups to a dispatch make every pass go round several times, as four million agents would
// on a driver with the least limits.
TEST(Gpu, OneStepAgreesWithTheProcessors)
{
    for (const char* shape : {"box", "torus", "circle"}) {
        SCOPED_TRACE(shape);
        TestWorld flock(small("murmuration", shape));
        flock.run(40);
        const TestWorld gpuFlock = onGpuAfter(1, flock, {.groups = 3});
        EXPECT_EQ(shareThatDiffers(flock, gpuFlock, "x", 1e-3), 0);
        EXPECT_EQ(shareThatDiffers(flock, gpuFlock, "vy", 0.02), 0);
        EXPECT_EQ(shareThatDiffers(flock, gpuFlock, "density", 1e-2), 0);

        // A sensor that falls on the edge of a cell may be rounded into either.
        TestWorld slime(small("slime-rivals", shape));
        slime.run(40);
        const TestWorld gpuSlime = onGpuAfter(1, slime, {.groups = 3});
        EXPECT_LT(shareThatDiffers(slime, gpuSlime, "x", 1e-3), 0.002);
        for (const char* statistic : {"slime.trail_total", "slime.trail_contrast"}) {
            EXPECT_NEAR(gpuSlime.statistic(statistic) / slime.statistic(statistic), 1, 1e-3)
                << statistic;
        }
    }
}

TEST(Gpu, ScansMoreCellsThanTwoLevelsHold)
{
    TestWorld flock(preset("murmuration", {"flock.count=70000", "flock.neighbours=2"}));
    EXPECT_EQ(shareThatDiffers(flock, onGpuAfter(1, flock), "density", 1e-2), 0);
}

TEST(Gpu, LongRunsAgreeInTheirStatistics)
{
    Scenario gas = small("murmuration", "torus");
    gas.set("flock.noise", 0.6);
    TestWorld flock(gas);
    const TestWorld gpuFlock = onGpuAfter(400, flock);
    EXPECT_NEAR(gpuFlock.statistic("flock.neighbours_mean") /
                    flock.statistic("flock.neighbours_mean"),
                1, 0.15);
    TestWorld slime(small("slime", "torus"));
    const TestWorld gpuSlime = onGpuAfter(400, slime);
    for (const char* statistic : {"slime.trail_total", "slime.trail_contrast"}) {
        EXPECT_NEAR(gpuSlime.statistic(statistic) / slime.statistic(statistic), 1, 0.08)
            << statistic;
    }
}

TEST(Gpu, RefusesABufferBeyondTheDriversLimit)
{
    const TestWorld world(small("murmuration", "box"));
    EXPECT_THAT([&] { makeGpuAccelerator(makeEglContext(), {.bufferBytes = 40000})->load(world); },
                testing::ThrowsMessage<Error>(HasSubstr("a buffer of 46.88 KiB")));
}

// A copy back sorts the rows anew, and fewer groups change the order of the card's threads.
TEST(Gpu, RepeatsARunToTheBitWheneverItIsCopiedBack)
{
    for (const char* name : {"murmuration", "slime-rivals"}) {
        for (const char* shape : shapeNames) {
            SCOPED_TRACE(std::string(name) + ' ' + shape);
            TestWorld whole(small(name, shape));
            TestWorld first(small(name, shape));
            TestWorld second = onGpuAfter(13, first, {.groups = 2});
            const TestWorld inTwo = onGpuAfter(17, second);
            const TestWorld inOne = onGpuAfter(30, whole);
            for (const char* column : {"x", "y"}) {
                EXPECT_EQ(shareThatDiffers(inOne, inTwo, column, 0), 0);
            }
            EXPECT_EQ(inOne.hash(), inTwo.hash());
        }
    }
}

TEST(Gpu, DrawsWhatThePainterDraws)
{
    for (const char* name : {"murmuration", "slime-rivals"}) {
        for (const float zoom : {1.F, 6.F}) {
            TestWorld world(small(name, "box"));
            world.run(60);
            auto request = SceneRequest::ofWhole(world.arena(), world.scenario().looks, 320, 240);
            request.camera.scale *= zoom;
            request.ornaments = Ornaments::none();
            const auto gpu = makeGpuAccelerator(makeEglContext());
            gpu->load(world);
            const Image painted = Painter().picture(world, request);
            const Image drawn = Painter().picture(world, request, gpu->picture(request));
            double light = 0;
            double difference = 0;
            for (size_t pixel = 0; pixel < painted.pixels.size(); ++pixel) {
                light += std::abs(painted.pixels[pixel].green - groundColour.green);
                difference += std::abs(painted.pixels[pixel].green - drawn.pixels.at(pixel).green);
            }
            EXPECT_LT(difference, 0.05 * light) << name << ' ' << zoom;
        }
    }
}

TEST(Gpu, DrawsIntoNoTextureThatASceneHolds)
{
    const TestWorld world(small("murmuration", "box"));
    const auto gpu = makeGpuAccelerator(makeEglContext());
    gpu->load(world);
    const auto request = SceneRequest::ofWhole(world.arena(), {}, 32, 24);
    std::map<std::uint32_t, std::shared_ptr<SharedTexture>> held;
    for (int frame = 0; frame < 5; ++frame) {
        const auto texture = gpu->draw(request);
        held[texture->name] = texture;
    }
    ASSERT_EQ(held.size(), 5);
    const std::uint32_t freed = held.rbegin()->first;
    held.erase(freed);
    EXPECT_EQ(gpu->draw(request)->name, freed);
}

TEST(Gpu, ACrowdAmongManyWallsTakesSeveralPassesAndStillAgrees)
{
    Scenario scenario =
        preset("murmuration", {"flock.count=0", "flock.regrowth=0", "world.shape=box"});
    Random random = randomFrom(5);
    for (int wall = 0; wall < 180; ++wall) {
        const Vec2 place = Vec2{500, 500} + direction(float(wall)) * 14;
        scenario.addObstacle({place, place, 0.2F});
    }
    std::string crowd = "x,y,vx,vy\n";
    for (int boid = 0; boid < 700; ++boid) {
        const Vec2 place = Vec2{500, 500} + random.inDisc(8);
        crowd += filled("%1,%2,%3,%4\n", place.x, place.y, random.between(-50, 50),
                        random.between(-50, 50));
    }
    TestWorld world(scenario);
    world.place("flock", crowd);
    const TestWorld gpu = onGpuAfter(1, world);
    EXPECT_LT(shareThatDiffers(world, gpu, "density", 0.05), 0.01);
    EXPECT_LT(shareThatDiffers(world, gpu, "vx", 0.05), 0.01);
}

TEST(Gpu, BoidsPartAndBounceAsOnTheProcessor)
{
    for (const std::string shape : {"box", "circle"}) {
        TestWorld world("world = {width = 10, height = 10, shape = '" + shape +
                            "'}\nflock = {noise = 0, regrowth = 0, speed = 2200}",
                        {{"flock", "x,y,vx,vy\n5,5,2200,300\n5,5,2200,300"}});
        const TestWorld gpu = onGpuAfter(1, world);
        for (const char* column : {"x", "y", "vx", "vy"}) {
            EXPECT_EQ(shareThatDiffers(world, gpu, column, 0.05), 0) << column;
        }
    }
}

} // namespace
} // namespace biotope
