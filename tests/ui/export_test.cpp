#include "tests/ui/window.h"
#include "ui/analyse/charts/charts_panel.h"
#include "ui/widgets/qt_text.h"

#include <QFileInfo>
#include <QMenu>
#include <QProcess>
#include <QSignalSpy>

namespace biotope {
namespace {

class Export : public Window {
protected:
    /// The entry of the Export menu, or the one for a subject in a submenu.
    QAction& entry(const QString& name, const QString& subject = {})
    {
        auto& menu = find<QMenu>("export");
        Q_EMIT menu.aboutToShow();
        if (subject.isEmpty()) {
            return find<QAction>(name, &menu);
        }
        const QList<QAction*> actions = find<QMenu>(name, &menu).actions();
        return **std::ranges::find(actions, subject + "…", &QAction::text);
    }

    QByteArray written(const QString& file, QAction& action)
    {
        const QSignalSpy notices(&session, &Session::notice);
        answer(folder.filePath(file), [&] { action.trigger(); });
        until([&] { return !notices.empty(); }, "the export");
        settle();
        return QByteArray::fromStdString(contentsOf(toStd(folder.filePath(file))));
    }

    QByteArray printed(const QString& command)
    {
        QProcess process;
        process.setWorkingDirectory(folder.path());
        process.start("sh", {"-c", command});
        process.waitForFinished();
        return process.readAllStandardOutput().trimmed();
    }
};

TEST_F(Export, WritesWhatTheCommandLineDoes)
{
    open("arena");
    runTo(200);
    printed("'" PROGRAM_FOLDER "/biotope-cli' run arena --steps 200 --events e.csv --phylogeny "
            "hunters=p.nwk --agents hunters=a.csv --genomes hunters=g.jsonl");
    const auto same = [&](const QString& file, QAction& action) {
        const QByteArray expected =
            QByteArray::fromStdString(contentsOf(toStd(folder.filePath(file))));
        return expected.size() > 1000 && written("window-" + file, action) == expected;
    };
    EXPECT_TRUE(same("e.csv", entry("exportEvents")));
    EXPECT_TRUE(same("p.nwk", entry("exportPhylogeny", "hunters")));
    EXPECT_TRUE(same("a.csv", entry("exportAgents", "hunters")));
    EXPECT_TRUE(same("g.jsonl", entry("exportGenomes", "hunters")));
    if (QFileInfo::exists(PROGRAM_FOLDER "/../python")) {
        EXPECT_EQ(printed("PYTHONPATH='" PROGRAM_FOLDER "/../python' /usr/bin/python3 -c \"import "
                          "biotope; w = biotope.World('arena'); w.step(200); print(w.hash)\""),
                  hash().toLatin1());
    }
}

TEST_F(Export, RecordsTheUsersOwnChangesAndGivesGenomesBack)
{
    open("arena");
    runTo(20);
    written("g.jsonl", entry("exportGenomes", "hunters"));
    session.apply(RemoveAgent{{frame().scenario->serialOf("hunters"), 1}});
    runTo(40);
    EXPECT_THAT(written("p.csv", entry("exportPhylogeny", "hunters")).toStdString(),
                testing::ContainsRegex("\n1,.none.,0,20,[0-9]+,,removed,"));

    const QString before = hash();
    written("g.jsonl", entry("releaseGenomes", "hunters"));
    EXPECT_NE(hash(), before);
    session.undo();
    settle();
    EXPECT_EQ(hash(), before);
}

TEST_F(Export, ASlowStatisticIsMeasuredWhileAChartShowsIt)
{
    open("pond");
    const Address milling{frame().scenario->serialOf("fish"), "milling"};
    runTo(20);
    EXPECT_THAT(frame().history->series(milling), IsEmpty());
    auto& charts = find<ChartsPanel>({});
    Q_EMIT find<QMenu>({}, &charts).aboutToShow();
    for (QAction* action : charts.findChildren<QAction*>()) {
        if (action->text() == "fish: Milling") {
            action->trigger();
        }
    }
    runTo(60);
    ASSERT_THAT(frame().history->series(milling), testing::Not(IsEmpty()));
    EXPECT_GT(frame().history->series(milling).back(), 0);
}

} // namespace
} // namespace biotope
