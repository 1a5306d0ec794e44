#include "core/platform/files.h"
#include "tests/ui/window.h"
#include "ui/widgets/qt_text.h"

#include <QDockWidget>
#include <QLabel>
#include <QMimeData>
#include <QProcess>
#include <QPushButton>
#include <QSignalSpy>
#include <QSpinBox>
#include <QTableWidget>
#include <QTest>
#include <QToolButton>
#include <qcustomplot.h>

namespace biotope {

namespace {

void dropOn(QWidget& chart, const QString& path)
{
    QMimeData files;
    files.setUrls({QUrl::fromLocalFile(path)});
    QDragEnterEvent entering({5, 5}, Qt::CopyAction, &files, Qt::LeftButton, {});
    QDropEvent dropping({5, 5}, Qt::CopyAction, &files, Qt::LeftButton, {});
    QApplication::sendEvent(&chart, &entering);
    QApplication::sendEvent(&chart, &dropping);
}

QList<QTableWidgetItem*> tilesOf(const QTableWidget& wall)
{
    QList<QTableWidgetItem*> tiles = wall.findItems({}, Qt::MatchContains);
    tiles.removeAll(nullptr);
    return tiles;
}

TEST_F(Window, DataDroppedOnAChartAreShownAndFitted)
{
    const QString rules = folder.filePath("jar.rules");
    const QString data = folder.filePath("counts.csv");
    writeFile(toStd(rules), R"(class Jar(World):
    rate = param(0.05, 0.01, 0.2)
    label = param(0.5, 0, 1)
    beans = state(1000)
    def step(self):
        self.beans -= binomial(self.beans, self.rate)
)");
    open(rules);
    refreshPanels();
    writeFile(toStd(data), "day;beans\n1;2\n");
    dropOn(find<QWidget>("jar.beans"), data);
    EXPECT_THAT(problem(), HasSubstr("step or time"));

    // A tenth goes in each step.
    writeFile(toStd(data), "Step;Left in the jar\n5;590,5\n10;349\n15;206\n20;122\n");
    dropOn(find<QWidget>("jar.beans"), data);
    auto& panel = find<QDockWidget>("fit");
    until([&] { return panel.isVisible(); }, "the panel");
    refreshPanels();
    EXPECT_EQ(find<QCPGraph>("data", &find<QWidget>("jar.beans")).dataMainValue(0), 590.5);

    const QString before = hash();
    auto& start = find<QPushButton>("start", &panel);
    QTest::mouseClick(&start, Qt::LeftButton);
    until([&] { return start.text() == "Fit"; }, "the fit's end");
    EXPECT_THAT(toStd(find<QLabel>("findings").text()),
                testing::AllOf(testing::ContainsRegex("Rate: 0\\.(09|1)"),
                               HasSubstr("Label: the data do not tell")));
    const auto& band = find<QCPGraph>("band", &panel);
    EXPECT_NEAR(band.dataMainValue(band.dataCount() - 1), 135, 25);
    EXPECT_EQ(hash(), before);

    // The second half of a double click starts nothing.
    QTest::mouseDClick(&start, Qt::LeftButton);
    QTest::mouseRelease(&start, Qt::LeftButton);
    EXPECT_EQ(start.text(), "Fit");

    session.setTempo(&Tempo::pauseAtStep, frame().step + 60);
    session.setTempo(&Tempo::running, true);
    until([&] { return frame().step >= 60 && !session.tempo().running; }, "a later step");
    refreshPanels();
    EXPECT_NEAR(band.keyAxis()->range().upper, 20.0 / 60, 0.02);

    answer(folder.filePath("sample.csv"),
           [&] { QTest::mouseClick(&find<QToolButton>("saveSample"), Qt::LeftButton); });
    EXPECT_EQ(QProcess::execute(PROGRAM_FOLDER "/biotope-cli",
                                {"repeat", folder.filePath("sample.csv.json")}),
              0);
    const QSignalSpy pauses(&session, &Session::halted);
    QTest::mouseClick(&find<QPushButton>("openBest"), Qt::LeftButton);
    until([&] { return !pauses.empty(); }, "the best run's end");
    settle();
    EXPECT_NEAR(frame().scenario->entry("jar.rate").value, 0.1, 0.015);

    QTest::mouseClick(&find<QToolButton>("removeData"), Qt::LeftButton);
    EXPECT_EQ(window.findChild<QCPGraph*>("data"), nullptr);
}

TEST_F(Window, TheAtlasFillsOpensATileAndSearchesAroundIt)
{
    open("gray-scott");
    const QString before = hash();
    pickFromMenu({"Panels", "Atlas"});
    auto& panel = find<QDockWidget>("atlas");
    auto& start = find<QPushButton>("start", &panel);
    auto& wall = find<QTableWidget>("tiles");
    find<QSpinBox>("runs", &panel).setValue(40);
    find<QSpinBox>("steps", &panel).setValue(100);
    QTest::mouseClick(&start, Qt::LeftButton);
    until([&] { return start.text() == "Explore"; }, "the atlas");
    const auto tiles = tilesOf(wall).size();
    ASSERT_GT(tiles, 3);
    EXPECT_EQ(hash(), before);

    answer(folder.filePath("atlas.csv"), [&] { trigger("saveAtlas"); });
    const QSignalSpy openings(&session, &Session::opened);
    QTest::mouseClick(wall.viewport(), Qt::LeftButton, {},
                      wall.visualItemRect(tilesOf(wall).front()).center());
    until([&] { return !openings.empty(); }, "the tile's world");
    session.seek(100);
    until([&] { return frame().step == 100 && !session.tempo().running; }, "the tile's step");
    EXPECT_THAT(contentsOf(toStd(folder.filePath("atlas.csv"))), HasSubstr(toStd(hash())));

    const double feed = frame().scenario->entry("dish.feed").value;
    trigger("moreLikeThis");
    until([&] { return start.text() == "Explore"; }, "the worlds like it");
    answer(folder.filePath("near.csv"), [&] { trigger("saveAtlas"); });
    for (const std::string& line :
         slice(split(trimmed(contentsOf(toStd(folder.filePath("near.csv")))), '\n'), 1)) {
        EXPECT_NEAR(parseNumber<double>(split(line, ',')[2]).value_or(1), feed, 0.007);
    }
    trigger("atlasBack");
    EXPECT_EQ(tilesOf(wall).size(), tiles);
}

} // namespace

} // namespace biotope
