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
    until([&] { return frame().step > 20 && frame().scene.texture && frame().gpuSeconds > 0; },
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
