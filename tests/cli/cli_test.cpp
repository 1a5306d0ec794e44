#include "core/platform/files.h"
#include "tests/cli/program.h"
#include "ui/widgets/qt_text.h"

#include <QDir>
#include <QtEndian>

namespace biotope {
namespace {

TEST_F(Cli, ListsPresetsAndParameters)
{
    EXPECT_EQ(occurrences(cli("presets").out, '\n'), presetNames().size() + lessonNames().size());
    const std::string table = cli("params evolution").out;
    EXPECT_TRUE(table.starts_with("key,value,min,max,unit,description\n"));
    EXPECT_TRUE(contains(table, "\nhunters.eat_ratio,1.3,1,100,,"));
}

TEST_F(Cli, APrintedScenarioRunsAsItsPreset)
{
    writeFile(path("a.toml"), cli("scenario evolution").out);
    EXPECT_EQ(hashOf("a.toml --steps 20"), hashOf("evolution --steps 20"));
    EXPECT_NE(hashOf("a.toml --steps 20 --seed 2"), hashOf("evolution --steps 20"));
}

TEST_F(Cli, ResumesFromASnapshotToTheSameHash)
{
    hashOf(
        "evolution --steps 50 --save a.biotope --seed 18446744073709551615 --set hunters.cost=10");
    EXPECT_EQ(
        hashOf("a.biotope --steps 50 --simd scalar"),
        hashOf(
            "--set hunters.cost=10 evolution --steps 100 --seed 18446744073709551615 --threads 7"));
    EXPECT_THAT(cli("run a.biotope --set world.width=100").errors, HasSubstr("restart"));
}

TEST_F(Cli, WritesEveryOutput)
{
    writeFile(path("in.csv"), "id,x,y\n5,10,20\n9,300,400\n");
    const QJsonObject summary =
        cli("run arena --steps 25 --place hunters=in.csv --agents hunters=out.csv --stats s.csv "
            "--every 10 --image a.png --size 320x200 --set hunters.reproduction_rate=0 --json")
            .json();
    EXPECT_EQ(toStd(summary.keys()),
              Strings({"agent_steps", "backend", "command", "events", "hash", "rules_engine",
                       "seconds", "seed", "seed_text", "settings", "simd", "source", "stats",
                       "step", "stopped", "threads", "time", "version"}));
    EXPECT_EQ(summary["agent_steps"].toInt(), 50);
    EXPECT_EQ(summary["stats"].toObject()["hunters.count"].toInt(), 2);
    EXPECT_TRUE(linesOf("out.csv")[0].starts_with(
        "id,x,y,vx,vy,heading,health,age,generation,parent,size,agility,sight"));
    EXPECT_TRUE(linesOf("out.csv")[2].starts_with("9,"));
    EXPECT_TRUE(linesOf("s.csv")[0].starts_with("step,time,hunters.count,"));
    EXPECT_EQ(linesOf("s.csv").size(), 4);
    EXPECT_TRUE(linesOf("s.csv")[3].starts_with("20,"));
    EXPECT_EQ(qFromBigEndian<quint32>(contentsOf(path("a.png")).substr(16).data()), 320);
}

TEST_F(Cli, StopsWhenAStatisticPassesAValue)
{
    const QJsonObject summary = cli("run arena --until 'hunters.births>9' --json").json();
    EXPECT_GT(summary["stats"].toObject()["hunters.births"].toInt(), 9);
    EXPECT_LE(cli(filled("run arena --json --steps %1", summary["step"].toInt() - 1))
                  .json()["stats"]
                  .toObject()["hunters.births"]
                  .toInt(),
              9);
}

TEST_F(Cli, EvaluatesABrain)
{
    const Result result =
        cli(filled("brain eval '%1' --inputs '%2'", dataPath("brains/brain0.json"),
                   dataPath("brains/brain0.inputs.csv")));
    EXPECT_EQ(occurrences(result.out, '\n'), 12);
    EXPECT_TRUE(result.out.starts_with("0.48429"));
}

TEST_F(Cli, RefusesBadInputWithStatus2AndTouchesNothing)
{
    writeFile(path("old.csv"), "precious");
    writeFile(path("bad.biotope"), "BIOTOPE\n");
    const std::map<std::string, const char*> cases{
        {"evolutoin", "did you mean \"evolution\"?"},
        {"missing.toml", "missing.toml: cannot be read"},
        {"bad.biotope", "bad.biotope: the snapshot is damaged"},
        {"arena --set hunters.sped=1", "did you mean \"hunters.speed\"?"},
        {"arena --set speed=1", "hunters.speed"},
        {"arena --set hunters.speed=fast", "must be a number"},
        {"arena --steps -1", "--steps"},
        {"arena --stpes 1", "did you mean \"--steps\"?"},
        {"arena --quite-unlike-any", "choose from --help, --"},
        {"arena --threads 0", "--threads"},
        {"arena --simd MMX", "choose from auto, scalar"},
        {"arena --until hunters.cont\\<1", "hunters.count"},
        {"arena --steps 99999999999 --save no/such/a.biotope",
         "no/such/a.biotope: cannot be written"},
        {"arena --image .", "cannot be written"},
        {"arena --agents foxes=a.csv", "no population"},
        {"arena --save old.csv", "two outputs"},
        {"arena --checkpoint 5", "needs --save"},
        {"arena --size 0x5", "--size"},
        {"murmuration --set flock.count=1e9", "would need 83.82 GiB"}};
    for (const auto& [arguments, message] : cases) {
        const Result result = cli("run --stats old.csv " + arguments);
        EXPECT_EQ(result.status, 2) << arguments;
        EXPECT_THAT(result.errors, HasSubstr(message));
        EXPECT_THAT(result.out, IsEmpty());
    }
    EXPECT_EQ(contentsOf(path("old.csv")), "precious");
    EXPECT_EQ(toStd(QDir(toQt(path("."))).entryList(QDir::Files)),
              Strings({"bad.biotope", "old.csv"}));
}

#ifndef __SANITIZE_ADDRESS__ // It reserves terabytes of addresses.
TEST_F(Cli, RefusesAWorldBeyondMemoryBeforeAllocating)
{
    const Result result =
        cli("run arena --threads 1 --set hunters.count=1000000", "ulimit -v 1000000;");
    EXPECT_EQ(result.status, 2);
    EXPECT_THAT(result.errors, HasSubstr("would need 2.802 GiB"));
}
#endif

TEST_F(Cli, AFailedWriteLeavesTheOldFileWhole)
{
    const std::string saved = hashOf("arena --steps 1 --save a.biotope");
    const Result result = cli("run evolution --steps 1 --save a.biotope", "ulimit -f 8;");
    EXPECT_EQ(result.status, 1);
    EXPECT_THAT(result.errors,
                testing::AllOf(HasSubstr("a.biotope: writing failed"), HasSubstr("too large")));
    EXPECT_THAT(cli("run arena --steps 1 --save /dev/full").errors, HasSubstr("the disk is full"));
    EXPECT_EQ(hashOf("a.biotope --steps 0"), saved);
}

TEST_F(Cli, AnInterruptedRunWritesItsOutputs)
{
    QProcess process;
    start(process,
          "run arena --steps 999999999 --save a.biotope --checkpoint 20 --stats s.csv --json");
    awaitFile("a.biotope");
    pressCtrlC(process);
    const Result result = finish(process);
    EXPECT_EQ(result.status, 130);
    EXPECT_EQ(hashOf("a.biotope --steps 0"), toStd(result.json()["hash"].toString()));
    EXPECT_EQ(linesOf("s.csv").size(), result.json()["step"].toInt() + 2);
}

TEST_F(Cli, RewindsASnapshotAndKeepsItsFuture)
{
    hashOf("arena --steps 300 --save a.biotope");
    const std::string last =
        hashOf("a.biotope --steps 50 --set hunters.cost=5 --seed 9 --save a.biotope");
    EXPECT_EQ(hashOf("a.biotope --rewind 100 --steps 20"), hashOf("arena --steps 120"));
    EXPECT_EQ(hashOf("a.biotope --rewind 320 --steps 30"), last);
    EXPECT_EQ(hashOf("a.biotope --rewind 290 --steps 20 --save b.biotope"),
              hashOf("arena --steps 310"));
    ThreadPool pool(1);
    EXPECT_EQ(load({path("b.biotope")}, pool).journal.branches.front().timeline.last, 350);

    EXPECT_THAT(cli("run a.biotope --rewind 351").errors,
                HasSubstr("a.biotope: its run has the steps 0 to 350, and not 351"));
    EXPECT_THAT(cli("run --rewind 60 " + dataPath("format-1/every-kind.biotope")).errors,
                HasSubstr("steps 120 to 120"));
}

} // namespace

} // namespace biotope
