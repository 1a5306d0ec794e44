#include "core/platform/files.h"
#include "tests/cli/program.h"
#include "ui/widgets/qt_text.h"

#include <QDir>
#include <QThread>

namespace biotope {

namespace {

const std::string sweep = "sweep arena --set hunters.count=30 --vary hunters.cost=10:20:3 --vary "
                          "world.shape=box,torus --seeds 2 --steps 40 ";

TEST_F(Cli, RunReproducesAnyRowOfASweep)
{
    ASSERT_EQ(cli(sweep + "--every 25 --out a.csv").status, 0);
    const Strings lines = linesOf("a.csv");
    EXPECT_TRUE(
        lines[0].starts_with("run,seed,set.hunters.cost,set.world.shape,step,hash,hunters.count,"));
    ASSERT_EQ(lines.size(), 1 + 12 * 3);
    for (const ptrdiff_t line : {1, 17, 36}) {
        const Strings cells = split(lines[line], ',');
        EXPECT_EQ(hashOf(filled("arena --set hunters.count=30 --seed %1 --set hunters.cost=%2 "
                                "--set world.shape=%3 --steps %4",
                                cells[1], cells[2], cells[3], cells[4])),
                  cells[5]);
    }
    hashOf("arena --steps 9 --save a.biotope");
    cli("sweep a.biotope --set hunters.turn=2 --vary hunters.cost=11 --seeds 2 --steps 30 --out "
        "b.csv");
    EXPECT_EQ(
        toStd(toQt(linesOf("b.csv")[2]).section(',', 3, 4)),
        "39," + hashOf("a.biotope --seed 2 --set hunters.turn=2 --set hunters.cost=11 --steps 30"));
}

TEST_F(Cli, ASweepResumesFromAnyCutOrGap)
{
    cli(sweep + "--every 25 --out whole.csv");
    const std::string whole = contentsOf(path("whole.csv"));
    Strings gapped = linesOf("whole.csv");
    gapped.erase(gapped.begin() + 7, gapped.begin() + 13);
    for (const std::string& left :
         {std::string(), whole.substr(0, 20), whole.substr(0, whole.size() / 3), chopped(whole, 1),
          whole, joined(gapped, "\r\n")}) {
        writeFile(path("cut.csv"), left);
        EXPECT_EQ(cli(sweep + "--every 25 --out cut.csv --resume").errors, "");
        EXPECT_EQ(contentsOf(path("cut.csv")), whole);
    }
}

TEST_F(Cli, AKilledSweepLosesAndDoublesNothing)
{
    const std::string longer = "sweep arena --seeds 60 --steps 150 --out ";
    cli(longer + "whole.csv");
    QProcess process;
    start(process, longer + "a.csv --threads 1");
    while (!QFile::exists(toQt(path("a.csv"))) || linesOf("a.csv").size() < 4) {
        QThread::msleep(2);
    }
    process.kill();
    finish(process);
    EXPECT_EQ(cli(longer + "a.csv --resume").errors, "");
    EXPECT_EQ(linesOf("a.csv"), linesOf("whole.csv"));
}

TEST_F(Cli, ShardsUnderMpirunMergeIntoTheWhole)
{
    cli(sweep + "--out whole.csv");
    const Result launched = cli(sweep + "--shard auto --threads 1 --out 'part{shard}.csv'", {},
                                "mpirun --allow-run-as-root --oversubscribe -n 3");
    ASSERT_EQ(launched.status, 0) << launched.errors;
    EXPECT_EQ(linesOf("part1.csv").size(), 5);
    EXPECT_EQ(cli("sweep --merge part*.csv --out merged.csv").errors, "");
    EXPECT_EQ(contentsOf(path("merged.csv")), contentsOf(path("whole.csv")));
    EXPECT_THAT(cli("sweep --merge part0.csv part1.csv --out short.csv").errors,
                HasSubstr("missing: 2, 5, 8, 11"));
    cli(sweep + "--set hunters.turn=3 --shard 2/3 --out part2.csv");
    EXPECT_THAT(cli("sweep --merge part*.csv --out short.csv").errors,
                HasSubstr("part2.csv.json: this is from another sweep"));
    EXPECT_FALSE(QFile::exists(toQt(path("short.csv"))));
}

TEST_F(Cli, AJobArrayMayCountFromOne)
{
    cli(sweep + "--shard auto --out 'p{shard}.csv'",
        "SLURM_ARRAY_TASK_ID=4 SLURM_ARRAY_TASK_MIN=1 SLURM_ARRAY_TASK_MAX=4 "
        "SLURM_ARRAY_TASK_COUNT=4 SLURM_JOB_ID=7 SLURM_PROCID=0 SLURM_NTASKS=2");
    EXPECT_THAT(slice(linesOf("p3.csv"), 1),
                ElementsAre(testing::_, testing::_, testing::Truly([](const std::string& line) {
                                return line.starts_with("11,");
                            })));
}

TEST_F(Cli, ABadSweepIsRefusedBeforeAnyRun)
{
    cli(sweep + "--out old.csv");
    const std::string old = contentsOf(path("old.csv"));
    const std::map<std::string, const char*> cases{
        {"--vary hunters.cst=1,2", "did you mean \"hunters.cost\"?"},
        {"--vary hunters.turn=", "write KEY=a,b,c"},
        {"--vary hunters.turn=1:2:0", "a count from 1"},
        {"--vary hunters.turn=1,,2", "must be a number"},
        {"--vary hunters.turn=1,-2", "must be from"},
        {"--vary hunters.cost=1", "varied twice"},
        {"--vary hunters.max_count=1:2:9", "more than once"},
        {"--seeds 99999999999", "may have from 1 to 1000000"},
        {"--shard 3/3", "I from 0"},
        {"--shard auto", "none started"},
        {"--seed 4", "no --seed"},
        {"--resume --set hunters.turn=2", "old.csv:2: this is from another sweep"},
        {"--resume --steps 41", "another sweep"},
        {"--resume --seeds 1", "another sweep"},
        {"--resume --every 10", "another sweep"},
        {"--resume --vary hunters.turn=1", "old.csv:1:"}};
    for (const auto& [arguments, message] : cases) {
        const Result result = cli(sweep + "--out old.csv " + arguments);
        EXPECT_EQ(result.status, 2) << arguments;
        EXPECT_THAT(result.errors, HasSubstr(message));
    }
    EXPECT_EQ(contentsOf(path("old.csv")), old);
    EXPECT_EQ(toStd(QDir(toQt(path("."))).entryList(QDir::Files)),
              Strings({"old.csv", "old.csv.json"}));
}

TEST_F(Cli, HoldsAContest)
{
    hashOf("arena --steps 5 --save a.biotope");
    const QJsonObject result = cli("contest a.biotope --population hunters --against a.biotope "
                                   "--rounds 4 --steps 60 --json")
                                   .json();
    EXPECT_NEAR(result["share"].toDouble(), 0.5, 0.15);
    EXPECT_LT(result["low"].toDouble(), result["high"].toDouble());
    EXPECT_THAT(cli("contest evolution --population plants").errors,
                HasSubstr("plants have no brains"));
    EXPECT_THAT(cli("contest evolution --against a.biotope --rounds 1 --steps 1").errors,
                HasSubstr("a.biotope: a brain with 16 inputs was adapted"));
}

TEST_F(Cli, SaysWhyThereCanBeNoVideoOrLineage)
{
    const Result missing = cli("run arena --video a.mp4", "PATH=/nowhere");
    EXPECT_EQ(missing.status, 1);
    EXPECT_THAT(missing.errors, HasSubstr("needs the program ffmpeg"));
    EXPECT_THAT(cli("run arena --steps 99999999999 --video a.text").errors,
                HasSubstr("a.text: this is no video's name"));
    EXPECT_THAT(cli("run murmuration --lineage flock=a.csv").errors, HasSubstr("no lineage"));
    EXPECT_THAT(cli("run arena --lineage hunters=a.txt").errors,
                HasSubstr("must end in .csv or .nwk"));
    EXPECT_THAT(QDir(toQt(path("."))).entryList(QDir::Files), IsEmpty());
}

TEST_F(Cli, AContestTakesHandicapsAndKeepsOthers)
{
    for (const char* rivals : {"no-hidden", "blind:threat"}) {
        const Result result = cli(
            std::string("contest arms-race --keep-others --rounds 2 --steps 5 --json --against ") +
            rivals);
        EXPECT_EQ(result.json()["rounds"].toInt(), 2) << result.errors;
    }
    EXPECT_THAT(cli("contest arms-race --against blind:treat").errors,
                HasSubstr("did you mean \"threat\""));
}

} // namespace

} // namespace biotope
