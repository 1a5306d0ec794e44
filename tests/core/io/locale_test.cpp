#include "core/io/export/agents_file.h"
#include "core/io/genome/genome_file.h"
#include "core/io/genome/network_file.h"
#include "core/io/scenario/scenario_file.h"
#include "core/lab/sweep.h"
#include "core/picture/network_drawing.h"
#include "core/run/run.h"
#include "tests/support/worlds.h"
#include "ui/widgets/qt_text.h"

#include <QLocale>
#include <QProcess>
#include <QTemporaryDir>
#include <clocale>

namespace biotope {

namespace {

std::string everyFile(const QTemporaryDir& folder)
{
    Machine machine(1);
    Run run(WorldSource{dataPath("format-1/every-kind.toml"), 1, {"hunters.cost=10.5"}}, machine);
    run.step();
    run.observe();
    const GenomeFile genome = readGenome(dataPath("format-1/hunter.genome"));
    std::string all = encodeSnapshot(run.snapshot(), machine.pool) +
                      scenarioText(run.world().scenario(), Detail::Explained) + genomeText(genome);
    writeAgents(run.world().population("hunters"), toStd(folder.filePath("a.csv")));
    writeNetwork(NetworkDrawing(*genome.heredity.brain), toStd(folder.filePath("a.svg")));
    const Sweep sweep({{"arena"}, {"hunters.cost=0.5:1.5:3"}, 1, 1});
    sweep.perform(
        3, std::identity(), 1, [&](const Sweep::Rows& rows) { all += sweep.lines(rows); },
        [](size_t) { return true; });
    return all + contentsOf(toStd(folder.filePath("a.csv"))) +
           contentsOf(toStd(folder.filePath("a.svg")));
}

TEST(Locale, AGermanOneChangesNoFile)
{
    const QTemporaryDir folder;
    const std::string usual = everyFile(folder);
    ASSERT_EQ(QProcess::execute("localedef",
                                {"-i", "de_DE", "-f", "ISO-8859-1", folder.filePath("de_DE")}),
              0);
    qputenv("LOCPATH", folder.path().toUtf8());
    ASSERT_NE(std::setlocale(LC_NUMERIC, "de_DE"), nullptr);
    QLocale::setDefault(QLocale("de"));
    EXPECT_EQ(std::to_string(1.5), "1,500000");
    EXPECT_TRUE(everyFile(folder) == usual);
    std::setlocale(LC_NUMERIC, "C");
    QLocale::setDefault(QLocale::c());
}

} // namespace

} // namespace biotope
