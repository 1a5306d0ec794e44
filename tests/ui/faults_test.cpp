#include "tests/ui/window.h"
#include "ui/analyse/charts/time_chart.h"
#include "ui/analyse/lab/experiments_panel.h"
#include "ui/shell/docks.h"
#include "ui/widgets/number_box.h"
#include "ui/widgets/qt_text.h"

#include <QAbstractItemView>
#include <QApplication>
#include <QComboBox>
#include <QDockWidget>
#include <QLabel>
#include <QLineEdit>
#include <QMenu>
#include <QPushButton>
#include <QScreen>
#include <QSpinBox>
#include <QStatusBar>
#include <QSurfaceFormat>
#include <qcustomplot.h>

namespace biotope {
namespace {

TEST_F(Window, EnterChoosesInAnOpenList)
{
    open("arena");
    auto& shapes = find<QComboBox>({}, &find<QWidget>("world.shape"));
    shapes.showPopup();
    until([] { return QApplication::activePopupWidget() != nullptr; }, "the list");
    QTest::keyClick(shapes.view(), Qt::Key_Down);
    QTest::keyClick(shapes.view(), Qt::Key_Return);
    until([] { return QApplication::activePopupWidget() == nullptr; }, "the choice");
    EXPECT_EQ(shapes.currentIndex(), 1);
}

TEST_F(Window, AWindowFromALargerScreenIsMadeToFit)
{
    const QRect screen = window.screen()->availableGeometry();
    window.setGeometry(screen.translated(300, 200).adjusted(0, 0, 500, 500));
    fitOnScreen(window);
    EXPECT_TRUE(screen.contains(window.geometry()));
}

TEST_F(Window, ASecondPopulationOfAKindHasItsOwnColour)
{
    open("murmuration", {"flock.count=10"});
    raise("world");
    for (QAction* action : find<QMenu>("bareKinds").actions()) {
        if (action->text() == "Flock") {
            action->trigger();
        }
    }
    settle();
    const SceneRequest& scene = session.request().scene;
    const Appearance& flock = frame().scenario->populations.at(1).kind->appearance;
    EXPECT_NE(scene.colourOf({secondPopulation}, flock.colour),
              scene.colourOf({firstPopulation}, flock.colour));
    EXPECT_EQ(scene.colourModeOf(secondPopulation, flock.colourModes).key, "plain");
}

TEST_F(Window, TheExtinctLeaveAGapInTheChartsAndAreLeftOutOfMeans)
{
    open(toQt(dataPath("faults/dying.toml")), {"hunters.cannibal=false"});
    runTo(900);
    until([&] { return find<TimeChart>("gene.size").latest() > 14; }, "the chart");
    constexpr int mean = 4; // After the edges of two bands.
    const auto points = find<QCustomPlot>({}, &find<TimeChart>("gene.size")).graph(mean)->data();
    EXPECT_GT(points->constBegin()->value, 0);
    EXPECT_FALSE(hasValue(std::prev(points->constEnd())->value));

    press(Qt::Key_F7);
    auto& panel = find<ExperimentsPanel>({});
    find<QComboBox>("key0", &panel).setCurrentText("hunters: Cost of size");
    type(find<QLineEdit>("values0", &panel), "0, 25");
    type(find<QSpinBox>("steps", &panel), "700");
    QTest::mouseClick(&find<QPushButton>("start", &panel), Qt::LeftButton);
    until([&] { return panel.results().rows.size() == 8; }, "the runs");
    auto& statistic = find<QComboBox>("statistic", &panel);
    statistic.setCurrentText("hunters: Size, mean");
    Q_EMIT statistic.activated(statistic.currentIndex());
    EXPECT_EQ(exported(panel, "means.csv").count('\n'), 2) << "only a cost of 0 has a mean";

    EXPECT_FALSE(find<QLabel>("formerWorld").isVisible());
    open("pond");
    EXPECT_TRUE(find<QLabel>("formerWorld").isVisible());
}

TEST_F(Window, AnEndlessStepIsNamedAndGivesWayToPauseAndToQuit)
{
    open(toQt(dataPath("faults/slime-point-flees.toml")));
    const QString before = hash();
    const auto playUntilSlow = [&] {
        session.setTempo(&Tempo::running, true);
        until([&] { return window.statusBar()->currentMessage().contains("busy with “a”"); },
              "the notice");
    };
    playUntilSlow();
    press(Qt::Key_Space);
    EXPECT_EQ(hash(), before);
    // The test ends only if the session does.
    window.statusBar()->clearMessage();
    playUntilSlow();
}

TEST_F(Window, AsksForDesktopOpenGl)
{
    EXPECT_EQ(QSurfaceFormat::defaultFormat().renderableType(), QSurfaceFormat::OpenGL);
}

TEST(TypedNumbers, AreGroupedAsTheLanguageWritesThem)
{
    const std::tuple<const char*, const char*, double> cases[]{
        {"de", "1.000", 1000},       {"de", "18.230,5", 18230.5}, {"de", "1,000", 1},
        {"de", "0.125", 0.125},      {"de", "1.5", 1.5},          {"es", "1.000", 1000},
        {"pt_BR", "1.000.000", 1e6}, {"en", "1,000", 1000},       {"en", "1.000", 1},
        {"en", "1,5", 1.5}};
    for (const auto& [language, text, value] : cases) {
        EXPECT_EQ(typedNumber(text, QLocale(language)), value) << language << ' ' << text;
    }
}

TEST_F(Window, ThePanelThatAnswersComesForward)
{
    const auto inView = [&](const char* dock) {
        return !find<QDockWidget>(dock).visibleRegion().isEmpty();
    };
    open("arena");
    press(Qt::Key_F8);
    ASSERT_FALSE(inView("inspector"));
    const TestWorld twin(*frame().scenario);
    click(twin.population(0).place(70));
    until([&] { return inView("inspector"); }, "the inspector");

    press(Qt::Key_F5);
    raise("branches");
    until([&] { return !inView("charts"); }, "the other tab");
    session.changeRequest([](FrameRequest& request) { request.comparedBranch = 1; });
    until([&] { return inView("charts"); }, "the charts");
}

TEST_F(Window, JumpingToACreatureFollowsItEvenFromTheWholeView)
{
    open("hawks", {"starlings.count=100"});
    press(Qt::Key_2, Qt::ControlModifier);
    until(
        [&] {
            return frame().pinned && frame().scene.camera.centre == frame().pinned->sprite.place;
        },
        "the camera");
}

TEST_F(Window, AChartMarksWhereTheLargestCountActs)
{
    open("arena", {"hunters.max_count=150"});
    runTo(300);
    until(
        [&] {
            const auto* chart = window.findChild<QWidget*>("population");
            return chart != nullptr && chart->findChild<QObject*>("limit") != nullptr;
        },
        "the bar");
}

TEST(Gallery, HasAPictureOfEveryPresetAtOnce)
{
    for (const QString& name : toQt(presetNames())) {
        EXPECT_EQ(QImage(":/thumbnails/" + name + ".jpg").size(), QSize(528, 280))
            << name.toStdString() << ": run scripts/make-pictures thumbnails";
    }
}

} // namespace
} // namespace biotope
