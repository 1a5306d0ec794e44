#include "core/io/codecs/base64.h"
#include "tests/ui/window.h"
#include "ui/analyse/lab/experiments_panel.h"
#include "ui/widgets/qt_text.h"

#include <QComboBox>
#include <QDockWidget>
#include <QLabel>
#include <QLineEdit>
#include <QProcess>
#include <QPushButton>
#include <QSignalSpy>
#include <QSpinBox>
#include <QTest>
#include <QToolButton>

namespace biotope {

namespace {

TEST_F(Window, AnExperimentItsCommandAndItsRunsAllAgree)
{
    open("arena", {"hunters.count=40"});
    // A wall makes it a world that no preset leads to.
    for (const bool walled : {false, true}) {
        press(Qt::Key_F7);
        if (walled) {
            press(Qt::Key_W);
            drag({200, 200}, {600, 300});
        }
        auto& panel = find<ExperimentsPanel>({});
        find<QComboBox>("key0", &panel).setCurrentText("hunters: Cost of size");
        type(find<QLineEdit>("values0", &panel), "10, 20");
        find<QComboBox>("key1", &panel)
            .setCurrentIndex(walled ? find<QComboBox>("key1", &panel).findData("hunters.cannibal")
                                    : 0);
        type(find<QSpinBox>("steps", &panel), "50");
        QTest::mouseClick(&find<QPushButton>("start", &panel), Qt::LeftButton);
        until([&] { return panel.results().rows.size() == (walled ? 16 : 8); }, "the runs");
        answer(folder.filePath(toQt(filled("runs%1", int(walled)))),
               [&] { QTest::mouseClick(&find<QToolButton>("saveRuns"), Qt::LeftButton); });
        const QString command = find<QLineEdit>("command").text();
        EXPECT_EQ(command.contains(".toml"), walled);
        QProcess::execute("sh", {"-c", toQt(filled("cd '%1' && '%2'/%3", toStd(folder.path()),
                                                   PROGRAM_FOLDER, toStd(command)))});
        EXPECT_EQ(contentsOf(toStd(folder.filePath(toQt(filled("runs%1.csv", int(walled)))))),
                  contentsOf(toStd(folder.filePath("sweep.csv"))));
        refreshPanels();
        EXPECT_EQ(exported(panel, toQt(filled("means%1.csv", int(walled)))).count('\n'),
                  walled ? 5 : 3);

        hash();
        type(find<QSpinBox>("run", &panel), "6");
        const QSignalSpy pauses(&session, &Session::halted);
        QTest::mouseClick(&find<QPushButton>("openRun"), Qt::LeftButton);
        until([&] { return !pauses.empty(); }, "the run's end");
        EXPECT_TRUE(
            pauses.front().front().toString().contains(toQt(panel.results().rows.at(6).hash)));
        settle();
    }
    type(find<QLineEdit>("values0"), "1:2:0");
    QTest::mouseClick(&find<QPushButton>("start", &find<ExperimentsPanel>({})), Qt::LeftButton);
    EXPECT_THAT(problem(), HasSubstr("FROM:TO:COUNT"));
}

TEST_F(Window, AContestJudgesAPopulationAgainstNaiveBrainsAndItsPast)
{
    open("evolution");
    runTo(9000);
    press(Qt::Key_F7);
    beatNaiveBrains();
    const auto& dock = find<QDockWidget>("contest");
    until([&] { return find<QPushButton>("start", &dock).text() == "Run"; }, "the end");
    QTest::keyClick(&find<QComboBox>("against"), Qt::Key_Down);
    QTest::mouseClick(&find<QPushButton>("start", &dock), Qt::LeftButton);
    until([&] { return find<QLabel>("verdict").text().endsWith("its ancestors at step 0."); },
          "another");
}

TEST_F(Window, ExportsThePresentAsAWebPage)
{
    writeFile(toStd(folder.filePath("player.js")), "play()");
    qputenv("BIOTOPE_PLAYER", folder.filePath("player.js").toUtf8());
    open("pond");
    press(Qt::Key_Period);
    settle();
    const QString path = folder.filePath("pond.html");
    answer(path, [&] { trigger("exportPage"); });
    until([&] { return QFile::exists(path); }, "the page");
    qunsetenv("BIOTOPE_PLAYER");

    const std::string page = contentsOf(toStd(path));
    EXPECT_THAT(page, HasSubstr("<script>play()</script>"));
    writeFile(toStd(folder.filePath("page.biotope")),
              fromBase64(before(after(page, "octet-stream\">"), '<')));
    const QString exported = hash();
    open("arena");
    open(folder.filePath("page.biotope"));
    EXPECT_EQ(hash(), exported);
}

TEST_F(Window, RecordsAVideoAtTheChosenSpeed)
{
    open("arena");
    const QSignalSpy saves(&session, &Session::saved);
    answer(folder.filePath("film"), [&] { press(Qt::Key_F9); });
    for (int step = 0; step < 10; ++step) {
        press(Qt::Key_Period);
    }
    press(Qt::Key_F9);
    until([&] { return !saves.empty(); }, "the video");
    QProcess probe;
    probe.start("ffprobe", {"-count_frames", "-show_entries", "stream=nb_read_frames", "-of",
                            "csv=p=0", folder.filePath("film.mp4")});
    probe.waitForFinished();
    EXPECT_EQ(probe.readAllStandardOutput().trimmed(), "6");
}

} // namespace

} // namespace biotope
