#include "core/platform/files.h"
#include "core/run/run.h"
#include "tests/support/kinds.h"
#include "tests/ui/window.h"
#include "ui/analyse/charts/time_chart.h"
#include "ui/widgets/qt_text.h"

#include <QAction>
#include <QDateTime>
#include <QDockWidget>
#include <QDoubleSpinBox>
#include <QMessageBox>
#include <QPushButton>
#include <QSlider>
#include <QThread>
#include <QTreeWidget>
#include <qcustomplot.h>

namespace biotope {
namespace {

TEST_F(Window, PausesItselfRewindsAndUndoes)
{
    open("arena");
    const QString atStart = hash();
    answer("hunters.births > 20", [&] { trigger("pauseWhen"); });
    QTest::keyClick(window.windowHandle(), Qt::Key_U);
    session.setTempo(&Tempo::running, true);
    until([&] { return !session.tempo().running; }, "the pause");
    settle();
    TestWorld headless(preset("arena"));
    while (headless.statistic("hunters.births") <= 20) {
        headless.step();
    }
    EXPECT_EQ(frame().step, headless.steps());

    press(Qt::Key_A);
    drag({200, 200}, {600, 300});
    const QString edited = hash();
    EXPECT_NE(edited, toQt(headless.hash()));
    press(Qt::Key_Z, Qt::ControlModifier);
    EXPECT_EQ(hash(), toQt(headless.hash()));

    auto& timeline = find<QSlider>("timeline");
    until([&] { return std::uint64_t(timeline.value()) == headless.steps(); }, "the timeline");
    QTest::mouseClick(&timeline, Qt::LeftButton, {}, {2, 10});
    settle();
    EXPECT_EQ(hash(), atStart);
    QTest::keyClick(&timeline, Qt::Key_End);
    settle();
    EXPECT_EQ(hash(), edited) << "what was undone is still in the future";
}

void rewindHalfWay(QSlider& timeline)
{

    QTest::mouseClick(&timeline, Qt::LeftButton, {}, {timeline.width() / 2, 10});
}

TEST_F(Window, UndoOfAWallOrAWaitingSettingLosesNoStep)
{
    open("arena");
    press(Qt::Key_W);
    drag({200, 200}, {600, 300});
    const size_t walls = frame().scenario->obstacles.size();
    runTo(400);
    type(find<QDoubleSpinBox>({}, &find<QWidget>("hunters.count")), "80");
    EXPECT_EQ(find<QAction>("undo").text(), "Un&do the change of hunters.count");
    press(Qt::Key_F4);
    press(Qt::Key_Z, Qt::ControlModifier);
    EXPECT_THAT(frame().onRestart, IsEmpty());
    EXPECT_EQ(frame().scenario->obstacles.size(), walls);

    press(Qt::Key_Z, Qt::ControlModifier);
    EXPECT_THAT(frame().scenario->obstacles, IsEmpty());
    EXPECT_EQ(frame().step, 400);
    press(Qt::Key_Z, Qt::ControlModifier | Qt::ShiftModifier);
    EXPECT_EQ(frame().scenario->obstacles.size(), walls);
}

TEST_F(Window, ASliderInThePastStartsABranchThatCanBeComparedRenamedAndDeleted)
{
    open("arena");
    runTo(400);
    press(Qt::Key_1, Qt::ControlModifier);
    until([&] { return frame().pinned.has_value(); }, "the oldest");
    answer("Ada", [&] { press(Qt::Key_F2); });
    answer("Peak", [&] { press(Qt::Key_B, Qt::ControlModifier); });
    const QString oldFuture = hash();
    refreshPanels();
    rewindHalfWay(find<QSlider>("timeline"));
    settle();
    until(
        [&] {
            return exported(find<TimeChart>("population"),
                            toQt(filled("c%1.csv", QDateTime::currentMSecsSinceEpoch())))
                       .count('\n') == 15;
        },
        "a table up to now");
    QTest::keyClick(&find<QSlider>({}, &find<QWidget>("hunters.speed")), Qt::Key_End);
    settle();
    ASSERT_EQ(frame().journal->branches.size(), 2);
    EXPECT_THAT(frame().journal->bookmarks, IsEmpty());

    raise("branches");
    auto& list = find<QTreeWidget>({}, &find<QDockWidget>("branches"));
    until([&] { return list.topLevelItemCount() == 2; }, "the branches");
    const auto act = [&](int row, const char* button) {
        QTest::mouseClick(list.viewport(), Qt::LeftButton, {},
                          list.visualItemRect(list.topLevelItem(row)).center());
        QTest::mouseClick(&find<QPushButton>(button), Qt::LeftButton);
        settle();
    };
    act(0, "compare");
    raise("charts");
    until(
        [&] {
            const auto* overlay = find<TimeChart>("population").findChild<QCPGraph*>("compared");
            return overlay != nullptr && overlay->dataCount() == 27;
        },
        "the overlay");
    raise("branches");
    answer("<b>Slow", [&] { act(0, "renameBranch"); });
    act(0, "goThere");
    EXPECT_EQ(hash(), oldFuture);
    EXPECT_EQ(frame().names->byKey.begin()->second, "Ada");
    EXPECT_EQ(frame().journal->bookmarks.at(400), "Peak");
    EXPECT_EQ(frame().journal->branches[0].title, "<b>Slow");

    refreshPanels();
    inDialog(
        [](QWidget& box) { qobject_cast<QMessageBox*>(&box)->button(QMessageBox::Yes)->click(); },
        [&] { act(0, "deleteBranch"); });
    settle();
    EXPECT_EQ(frame().journal->branches.size(), 1);
    EXPECT_EQ(frame().scenario->entry("hunters.speed").value, 550);
}

TEST_F(Window, SavingInThePastOnTheWayOutKeepsTheFuture)
{
    open("arena");
    runTo(10);
    answer(folder.filePath("run.biotope"), [&] { press(Qt::Key_S, Qt::ControlModifier); });
    settle();
    press(Qt::Key_W);
    click({200, 200});
    runTo(400);
    const QString future = hash();
    press(Qt::Key_W);
    refreshPanels();
    rewindHalfWay(find<QSlider>("timeline"));
    settle();
    answer("Here", [&] { press(Qt::Key_B, Qt::ControlModifier); });
    inDialog(
        [](QWidget& box) { qobject_cast<QMessageBox*>(&box)->button(QMessageBox::Save)->click(); },
        [&] { press(Qt::Key_Q, Qt::ControlModifier); });
    until([&] { return !window.isVisible(); }, "the end");

    Machine machine(1);
    biotope::Run saved(WorldSource{toStd(folder.filePath("run.biotope"))}, machine);
    EXPECT_NEAR(double(saved.world().steps()), 200, 2);
    saved.seek(400);
    EXPECT_EQ(toQt(saved.world().hash()), future);
}

TEST_F(Window, ARestartCanBeUndone)
{
    open("arena");
    press(Qt::Key_A);
    click({200, 200});
    runTo(100);
    const QString before = hash();
    press(Qt::Key_R, Qt::ControlModifier);
    EXPECT_EQ(frame().step, 0);
    EXPECT_EQ(find<QAction>("undo").text(), "Un&do the restart");
    press(Qt::Key_Z, Qt::ControlModifier);
    EXPECT_EQ(hash(), before);
    press(Qt::Key_Y, Qt::ControlModifier);
    EXPECT_EQ(frame().step, 0);
}

TEST_F(Window, ALongJumpShowsItsProgressAndCanBeCancelled)
{
    struct Dozing : Behaviour {
        void act(const ActContext& /*context*/) override { QThread::msleep(*milliseconds); }
        std::shared_ptr<std::atomic<unsigned>> milliseconds;
    };
    const auto milliseconds = std::make_shared<std::atomic<unsigned>>(0);
    KindSpec kind = growingKind("blobs");
    kind.makeBehaviour = [milliseconds] {
        auto rules = std::make_unique<Dozing>();
        rules->milliseconds = milliseconds;
        return rules;
    };
    WorldSource source{toStd(folder.filePath("blobs.toml"))};
    source.kinds.add(kind);
    writeFile(source.name, "[blobs]");
    session.open(source);
    settle();
    runTo(230);

    *milliseconds = 100;
    session.seek(220);
    until([&] { return find<QPushButton>("cancelJump").isVisible(); }, "the progress");
    QTest::mouseClick(&find<QPushButton>("cancelJump"), Qt::LeftButton);
    settle();
    EXPECT_EQ(frame().step, 230);
    until([&] { return !find<QPushButton>("cancelJump").isVisible(); }, "its end");
}

} // namespace

} // namespace biotope
