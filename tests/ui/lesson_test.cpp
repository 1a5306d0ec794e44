#include "core/platform/files.h"
#include "tests/support/worlds.h"
#include "tests/ui/window.h"
#include "ui/analyse/charts/time_chart.h"
#include "ui/arena/arena_view.h"
#include "ui/edit/parameters/parameter_row.h"
#include "ui/widgets/markdown_view.h"
#include "ui/widgets/number_box.h"

#include <QTest>
#include <qcustomplot.h>

namespace biotope {
namespace {

class Lessons : public Window {
protected:
    void follow(const QString& source)
    {
        open(source);
        until([&] { return side().findChild<ParameterRow*>() != nullptr && side().isVisible(); },
              "the controls");
        refreshPanels();
    }
    QWidget& side() { return find<QWidget>("lessonSide"); }
    void push(const QString& button, const QObject* within = nullptr)
    {
        QTest::mouseClick(&find<QAbstractButton>(button, within), Qt::LeftButton);
        settle();
    }
    void pick(const QString& button, const QString& action)
    {
        QMenu* menu = find<QPushButton>(button).menu();
        Q_EMIT menu->aboutToShow();
        find<QAction>(action, menu).trigger();
    }
    void startAgain()
    {
        push("startAgain");
        until([&] { return frame().step == frame().firstStep; }, "the start");
        refreshPanels();
    }
    QList<QCPGraph*> graphs(const QString& name)
    {
        return find<TimeChart>("lesson.1").findChildren<QCPGraph*>(name);
    }
};

TEST_F(Lessons, OpenPausedWithOnlyTheirOwnPartsAndPauseWhereThePageSays)
{
    session.setTempo(&Tempo::running, true);
    follow("lesson-drift");
    EXPECT_FALSE(session.tempo().running);
    EXPECT_EQ(frame().step, 0);
    EXPECT_TRUE(std::ranges::none_of(window.findChildren<QDockWidget*>(), &QWidget::isVisible));
    EXPECT_EQ(side().findChildren<ParameterRow*>().size(), 2);
    EXPECT_GT(find<QCustomPlot>({}, &find<TimeChart>("lesson.1")).height(), 150);
    EXPECT_EQ(window.size(), QSize(1366, 768));

    session.setTempo(&Tempo::speed, 0.0);
    press(Qt::Key_Space);
    until([&] { return !session.tempo().running; }, "the page's end");
    settle();
    EXPECT_EQ(frame().step, 1200);
    EXPECT_TRUE(hasValue(frame().history->series({secondPopulation, "eyes_site_0"}).front()));

    press(Qt::Key_Right, Qt::AltModifier);
    EXPECT_TRUE(find<QTextBrowser>("page", &side()).toPlainText().startsWith("Try"));
    press(Qt::Key_E);
    EXPECT_TRUE(find<QAction>("select").isChecked());

    press(Qt::Key_1, Qt::ControlModifier);
    until([&] { return find<QDockWidget>("inspector").isVisible(); }, "the inspector");
    EXPECT_TRUE(side().isVisible());
    push("workbench");
    EXPECT_TRUE(find<QDockWidget>("parameters").isVisible());
    EXPECT_FALSE(side().isVisible());
}

TEST_F(Lessons, KeepEarlierTrialsAndRepeatThemTenTimes)
{
    follow("lesson-drift");
    runTo(60);
    type(find<NumberBox>({}, &find<ParameterRow>("fly.count", &side())), "50");
    EXPECT_TRUE(find<QLabel>("advice", &side()).isVisible());
    startAgain();
    EXPECT_EQ(frame().counts.at(1), 50);
    runTo(60);
    startAgain();
    EXPECT_EQ(graphs("trial").size(), 2);
    push("runTenTimes");
    auto& key = find<QLabel>("trialKey");
    until([&] { return key.text().contains("(runs: 10)"); }, "ten runs");
    EXPECT_EQ(key.text().simplified(), "1: Nothing changed 2: Flies = 50 3: Flies = 50 (runs: 10)");
    EXPECT_EQ(graphs("repeats").at(0)->dataCount(), 81);
    EXPECT_EQ(frame().step, 0);
    EXPECT_THAT(exported(find<TimeChart>("lesson.1"), "a.svg").toStdString(),
                HasSubstr("2: Flies = 50"));
}

TEST_F(Lessons, AreBuiltSavedAndMendedInTheWindow)
{
    open("islands");
    trigger("makeLesson");
    auto& title = find<QLineEdit>("worldTitle");
    type(title, "Two <b>isles");
    find<QPlainTextEdit>("pageText").setPlainText("Press **Play**.");
    pick("addControl", "events.bridge.at");
    pick("addControl", "plants.regrowth@marsh");
    pick("addChart", "chart.hunters.size_mean@");
    session.apply(RenamePopulation{firstPopulation, "cats"});
    session.apply(RemovePopulation{secondPopulation});
    runTo(30);
    EXPECT_EQ(window.windowTitle(), "Two <b>isles[*]");

    for (const char* name : {"a.biotope", "a.toml"}) {
        answer(folder.filePath(name), [&] { push("saveLesson"); });
        until([&] { return QFile::exists(folder.filePath(name)); }, "the file");
    }
    for (const char* name : {"a.biotope", "a.toml"}) {
        follow(folder.filePath(name));
        EXPECT_EQ(frame().lastStep, 0);
        const auto& [shownTitle, description, notes, lesson] = session.annotations();
        EXPECT_EQ(shownTitle + description + notes, "Two <b>isles");
        ASSERT_EQ(lesson.controls.size(), 1);
        EXPECT_EQ(lesson.controls[0].key, "events.bridge.at");
        ASSERT_EQ(lesson.charts.size(), 1);
        EXPECT_THAT(lesson.charts[0].curves,
                    ElementsAre("cats.size_mean@meadow", "cats.size_mean@marsh"));
        ASSERT_EQ(lesson.pages.size(), 1);
        EXPECT_EQ(lesson.pages[0].text, "Press **Play**.");
    }
}

TEST_F(Lessons, SavedInTheMiddleOpenAtTheirStartAndCanGoOn)
{
    follow("lesson-epidemic");
    runTo(45);
    const QString saved = hash();
    session.save(folder.filePath("half.biotope"), SaveAs::Snapshot);
    open("empty");
    follow(folder.filePath("half.biotope"));
    until([&] { return frame().step == 0; }, "the start");
    EXPECT_EQ(frame().history->steps().size(), 1);
    push("goOn");
    EXPECT_EQ(hash(), saved);
}

TEST_F(Lessons, CanBeginWithCreaturesThatHaveEvolved)
{
    open("arena");
    runTo(45);
    const QString evolved = hash();
    trigger("makeLesson");
    pick("addControl", "hunters.cost");
    push("beginHere");
    runTo(90);
    answer(folder.filePath("a.biotope"), [&] { push("saveLesson"); });
    until([&] { return QFile::exists(folder.filePath("a.biotope")); }, "the file");
    follow(folder.filePath("a.biotope"));
    EXPECT_EQ(hash(), evolved);
    runTo(60);
    startAgain();
    EXPECT_EQ(hash(), evolved);
}

TEST_F(Lessons, ChartsAreTitledZoomedEnlargedAndNameTheirEvents)
{
    follow("lesson-islands");
    runTo(900);
    refreshPanels();
    auto& chart = find<TimeChart>("lesson.1");
    auto& plot = find<QCustomPlot>({}, &chart);
    QTest::mousePress(&plot, Qt::LeftButton, {}, {int(plot.xAxis->coordToPixel(5)), 40});
    QTest::mouseMove(&plot, {int(plot.xAxis->coordToPixel(14)), 60});
    QTest::mouseRelease(&plot, Qt::LeftButton, {}, {int(plot.xAxis->coordToPixel(14)), 60});
    EXPECT_NEAR(plot.xAxis->range().size(), 9, 0.5);
    chart.toggleCurve(0);
    EXPECT_EQ(graphs("curve").size(), 1);
    chart.setTitle("Mine & <yours>");
    EXPECT_THAT(exported(chart, "a.svg").toStdString(),
                testing::AllOf(HasSubstr("Mine &amp; &lt;yours&gt;"), HasSubstr(">drought<")));

    const QSize usual = chart.size();
    push("enlarge", &chart);
    EXPECT_GT(chart.height(), 2 * usual.height());
    chart.close();
    until([&] { return chart.isVisible() && !chart.isWindow() && chart.size() == usual; },
          "its place");
}

TEST_F(Window, OneSmallCurveGetsAChartOfItsOwnAndNoLogarithmicAxis)
{
    open("hawks");
    runTo(30);
    refreshPanels();
    EXPECT_EQ(find<QCustomPlot>({}, &find<TimeChart>("population")).yAxis->scaleType(),
              QCPAxis::stLinear);
    EXPECT_LT(find<QCustomPlot>({}, &find<TimeChart>("hawks.count")).yAxis->range().upper, 100);
}

TEST_F(Window, MarkdownShowsHtmlAsTextAndReadsNoFile)
{
    QImage picture(40, 40, QImage::Format_RGB32);
    picture.fill(Qt::red);
    picture.save(folder.filePath("a.png"));
    MarkdownView view;
    view.show("<b>x</b> ![](" + toStd(folder.filePath("a.png")) + ")");
    EXPECT_TRUE(view.toPlainText().startsWith("<b>x</b>"));
    const QImage shown = view.grab().toImage().convertToFormat(QImage::Format_RGB32);
    const auto* pixels = reinterpret_cast<const QRgb*>(shown.constBits());
    EXPECT_EQ(std::count(pixels, pixels + shown.sizeInBytes() / 4, qRgb(255, 0, 0)), 0);
}

} // namespace
} // namespace biotope
