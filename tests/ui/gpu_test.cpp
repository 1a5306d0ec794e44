#include "core/gpu/gpu_accelerator.h"
#include "core/run/accelerator.h"
#include "tests/ui/window.h"
#include "ui/arena/arena_view.h"

#include <QAction>
#include <QTest>

namespace biotope {

namespace {

bool expectsCompute()
{
    return qEnvironmentVariableIsEmpty("BIOTOPE_TEST_NO_OPENGL");
}

Scenario small(const QString& name, const QString& shape)
{
    Scenario scenario =
        preset(name, {"world.width=320", "world.height=240", "world.shape=" + shape,
                      name == "murmuration" ? "flock.count=3000" : "slime.count=9000"});
    scenario.addObstacle({{100, -10}, {140, 150}, 5});
    scenario.addObstacle({{220, 120}, {220, 120}, 20});
    return scenario;
}

/// Steps the world on the processor, and returns what the graphics card makes of the same steps.
TestWorld onGpuAfter(int steps, TestWorld& world, GpuLimits limits = {})
{
    const auto gpu = makeGpuAccelerator(qApp, limits);
    gpu->load(world);
    for (int step = 0; step < steps; ++step) {
        gpu->step();
    }
    world.run(steps);
    return TestWorld(gpu->fetch());
}

double shareThatDiffers(const TestWorld& a, const TestWorld& b, const QString& column,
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
    EXPECT_THAT([&] { makeGpuAccelerator(qApp, {.bufferBytes = 40000})->load(world); },
                testing::ThrowsMessage<Error>(HasSubstr("a buffer of 46.88 KiB")));
}

using Backend = Window;

TEST_F(Backend, EverythingWorksOnTheGraphicsCardOrItSaysWhyNot)
{
    open("murmuration", {"flock.count=4000", "world.width=600", "world.height=600"});
    const bool usedOpenGl = arena().usesOpenGl();
    pickFromMenu({"Run", "Step on the Graphics Card"});
    if (!expectsCompute()) {
        EXPECT_THAT(problem(), HasSubstr("no compute shaders"));
        runTo(5);
        EXPECT_EQ(frame().step, 5);
        return;
    }
    press(Qt::Key_Space);
    until([&] { return frame().step > 20 && frame().scene.texture != 0 && frame().gpuSeconds > 0; },
          "steps on the card");
    const auto light = [&] {
        return arena()
            .grab()
            .toImage()
            .scaled(1, 1, Qt::IgnoreAspectRatio, Qt::SmoothTransformation)
            .pixelColor(0, 0)
            .lightness();
    };
    const int lightOnGpu = light();
    click({300, 300});
    const Vec2 pinnedAt = frame().pinned.value().sprite.place;
    until([&] { return frame().pinned->sprite.place != pinnedAt; }, "the pinned boid to move");
    press(Qt::Key_Space);
    EXPECT_NEAR(lightOnGpu, light(), 3);

    session.apply(SetParameter{{firstPopulation, "count"}, 5000});
    press(Qt::Key_W);
    drag({200, 200}, {400, 200});
    const std::uint64_t keyframe = frame().step;
    const QString then = hash();
    runTo(keyframe + 3);
    EXPECT_THAT(frame().counts, ElementsAre(5000));
    EXPECT_NE(hash(), then);
    session.seek(keyframe);
    settle();
    EXPECT_EQ(hash(), then);

    open("hawks");
    EXPECT_THAT(problem(), HasSubstr("only a world of one flock or one slime mould"));
    EXPECT_FALSE(find<QAction>("useGpu").isChecked());
    EXPECT_EQ(arena().usesOpenGl(), usedOpenGl);
}

} // namespace

} // namespace biotope
