#include "core/platform/files.h"
#include "tests/ui/window.h"
#include "ui/arena/arena_view.h"
#include "ui/widgets/qt_text.h"

#include <QApplication>
#include <QDockWidget>
#include <QLabel>
#include <QToolButton>

namespace biotope {
namespace {

/// A large red hunter, and a small blue one beside it that is about to be eaten.
class Arena : public Window {
protected:
    static constexpr Vec2 red{100, 100};
    static constexpr Vec2 blue{260, 150};

    Arena()
    {
        TestWorld world(
            "[world]\nwidth=400\nheight=250\n[hunters]\nreproduction_rate=0",
            {{"hunters", "id,x,y,heading,size,agility,sight,health,generation\n"
                         "1,100,100,0,1,0.2,0.2,400,12\n2,260,150,0,0.4,0.2,1,0.01,0"}});
        save({world.store(), world.store()}, toStd(folder.filePath("two.biotope")),
             world.machine().pool);
        open(folder.filePath("two.biotope"));
    }

    void untilColour(Vec2 place, QRgb wanted)
    {
        session.changeRequest([](FrameRequest& request) {
            request.scene.ornaments = Ornaments::none();
            request.scene.looks[{firstPopulation}].colourMode = "genes";
        });
        until(
            [&] {
                const QColor seen = colourAt(place);
                return std::abs(seen.red() - qRed(wanted)) +
                           std::abs(seen.green() - qGreen(wanted)) +
                           std::abs(seen.blue() - qBlue(wanted)) <
                       30;
            },
            "a colour");
    }
};

TEST_F(Arena, SaysSoOnlyIfThereIsNoOpenGL)
{
    const auto labels = arena().findChildren<QLabel*>();
    EXPECT_EQ(std::ranges::any_of(labels,
                                  [](const QLabel* label) {
                                      return label->isVisible() &&
                                             label->text().contains("OpenGL 3.3");
                                  }),
              qEnvironmentVariableIsSet("BIOTOPE_TEST_NO_OPENGL"));
}

TEST_F(Arena, LeavesSoftwareOpenGLAsideUnlessAskedAndCanChangeOver)
{
    const bool asked = qEnvironmentVariableIsSet("BIOTOPE_TEST_OPENGL");
    EXPECT_EQ(arena().usesOpenGl(), asked);
    for (const bool wanted : {!asked, asked}) {
        arena().useOpenGl(wanted);
        untilColour(red, 0xff3333);
        EXPECT_EQ(arena().driver().contains("llvmpipe"), wanted && arena().hasOpenGl());
    }
}
TEST_F(Arena, ClickInspectSaveAndRestore)
{
    untilColour(red, 0xff3333);
    untilColour({200, 40}, 0x10151c);
    click(red + Vec2{0, 22});
    until([&] { return fact("Generation") == "12"; }, "the inspector");
    EXPECT_EQ(fact("Size"), "1");
    EXPECT_EQ(fact("Health"), "400");
    EXPECT_EQ(fact("Ahead"), "empty");
    EXPECT_FALSE(session.request().pointer) << "nobody is previewed until the pointer moves on";

    const QString path = folder.filePath("saved.biotope");
    const QString before = hash();
    answer(path, [&] { press(Qt::Key_S, Qt::ControlModifier | Qt::ShiftModifier); });
    press(Qt::Key_Space);
    until([&] { return frame().step > 60; }, "steps");
    press(Qt::Key_Space);
    EXPECT_NE(hash(), before);

    answer(path, [&] { press(Qt::Key_O, Qt::ControlModifier); });
    EXPECT_EQ(hash(), before);
    untilColour(red, 0xff3333);
    until([&] { return fact("Health") == "400"; }, "the restored selection");
}

TEST_F(Arena, HoverDrawsAWhiteBorderAndPreviews)
{
    hover(red);
    until([&] { return fact("Generation") == "12"; }, "the preview");
    EXPECT_FALSE(frame().pinned.has_value());
    const auto hasWhiteAbove = [&] {
        const QImage shot = screenshot();
        const QPoint rim = pointAt(red + direction(-1.9F) * 20) * window.devicePixelRatioF();
        for (int up = -3; up < 12; ++up) {
            if (shot.pixelColor(rim - QPoint(0, up)).lightness() > 245) {
                return true;
            }
        }
        return false;
    };
    until(hasWhiteAbove, "the border");
    hover({200, 30});
    until([&] { return !hasWhiteAbove(); }, "the border to go");
}

TEST_F(Arena, TheInspectorTellsOfADeath)
{
    click(blue);
    press(Qt::Key_Period);
    until(
        [&] {
            return std::ranges::any_of(
                find<QDockWidget>("inspector").findChildren<QLabel*>(),
                [](const QLabel* label) { return label->text().startsWith("Starved at step 1 "); });
        },
        "the obituary");
}

TEST_F(Arena, ZoomsAtThePointerPansFollowsAndFits)
{
    const Camera fitted = arena().camera();
    EXPECT_EQ(fitted.width, arena().width() * window.devicePixelRatioF());
    const QPoint before = pointAt(blue);
    const QPointF local = arena().mapFrom(&window, before);
    QWheelEvent wheel(local, arena().mapToGlobal(local), {}, {0, 360}, Qt::NoButton, {},
                      Qt::NoScrollPhase, false);
    QApplication::sendEvent(&arena(), &wheel);
    EXPECT_GT(arena().camera().scale, 1.9F * fitted.scale);
    EXPECT_LE((pointAt(blue) - before).manhattanLength(), 2);

    const QPoint target = pointAt({240, 120});
    drag({200, 100}, {240, 120});
    EXPECT_LE((pointAt({200, 100}) - target).manhattanLength(), 2);

    click(blue);
    until([&] { return find<QToolButton>("follow").isEnabled(); }, "the pin");
    QTest::mouseClick(&find<QToolButton>("follow"), Qt::LeftButton);
    settle();
    EXPECT_EQ(arena().camera().centre, blue);
    press(Qt::Key_F);
    EXPECT_EQ(arena().camera(), fitted);
}

TEST_F(Arena, ABadFileOrPathLeavesTheWorldAlone)
{
    const QString before = hash();
    writeFile(toStd(folder.filePath("cut.biotope")),
              toStd(QByteArray::fromStdString(contentsOf(toStd(folder.filePath("two.biotope"))))
                        .chopped(9)));
    open(folder.filePath("cut.biotope"));
    EXPECT_THAT(problem(), HasSubstr("cut.biotope: the snapshot is damaged or cut short"));
    session.save(folder.filePath("no/such.biotope"), SaveAs::Snapshot);
    EXPECT_THAT(problem(), HasSubstr("cannot be written"));
    EXPECT_EQ(hash(), before);
}

} // namespace

} // namespace biotope
