#include "core/platform/file_lock.h"
#include "tests/cli/faults.h"
#include "ui/widgets/qt_text.h"

#include <csignal>

namespace biotope {
namespace {

const std::string smallSweep = "sweep dying.toml --seeds 8 --steps 2 ";

std::string probe(const std::string& path, const std::string& entries)
{
    QProcess process;
    process.start("ffprobe", {"-v", "error", "-count_frames", "-show_entries",
                              toQt("stream=" + entries), "-of", "csv=p=0", toQt(path)});
    process.waitForFinished();
    return toStd(process.readAllStandardOutput().trimmed());
}

TEST_F(Faults, NoOutputOverwritesAnInputOrAnotherOutput)
{
    hashOf("dying.toml --steps 1 --save a.biotope");
    cli(smallSweep + "--shard 0/1 --out part.csv");
    QFile::link("s.csv", toQt(path("dangling.csv")));
    QFile::link(".", toQt(path("here")));
    const auto contents = [this] {
        std::map<std::string, std::string> all;
        for (const QFileInfo& file : QDir(toQt(path("."))).entryInfoList(QDir::Files)) {
            all[toStd(file.fileName())] = contentsOf(toStd(file.filePath()));
        }
        return all;
    };
    const auto before = contents();
    for (const char* command :
         {"run dying.toml --save dying.toml", "run dying.toml --stats here/dying.toml",
          "run a.biotope --stats a.biotope",
          "run arena --place hunters=id0.csv --agents hunters=./id0.csv",
          "run arena --stats s.csv --agents hunters=dangling.csv",
          "run arena --stats s.csv --lineage hunters=here/s.csv",
          "brain draw sum.json --out sum.json", "sweep dying.toml --out dying.toml",
          "sweep --merge part.csv --out part.csv"}) {
        const Result result = cli(command);
        EXPECT_EQ(result.status, 2) << command;
        EXPECT_THAT(result.errors, testing::AnyOf(HasSubstr("would overwrite the input"),
                                                  HasSubstr("two outputs")));
    }
    EXPECT_TRUE(contents() == before);
    hashOf("a.biotope --steps 1 --save ./a.biotope");
    EXPECT_EQ(hashOf("a.biotope --steps 0"), hashOf("dying.toml --steps 2"));
}

TEST_F(Faults, EachOutputThatCanBeWrittenIs)
{
    EXPECT_EQ(cli("run arena --steps 9 --save /dev/full --checkpoint 4 --stats s.csv --agents "
                  "hunters=a.csv")
                  .status,
              1);
    EXPECT_EQ(linesOf("s.csv").size(), 11);
    EXPECT_GT(linesOf("a.csv").size(), 50);
    EXPECT_EQ(cli("run arena --steps 300 --stats /dev/full --save a.biotope").status, 1);
    EXPECT_EQ(hashOf("a.biotope --steps 0"), hashOf("arena --steps 300"));
}

TEST_F(Faults, TheSummaryGivesWayToAnOutputOnStdout)
{
    for (const char* redirection : {"/dev/stdout > s.csv", "/dev/fd/1 | cat > s.csv"}) {
        EXPECT_THAT(cli(std::string("run pond --steps 3 --stats ") + redirection).errors,
                    HasSubstr("hash"));
        EXPECT_THAT(columnOf("s.csv", "step"), ElementsAre("0", "1", "2", "3"));
    }
}

TEST_F(Faults, EverySignalToStopEndsARunInOrder)
{
    for (const int signal : {SIGHUP, SIGXCPU, SIGINT, SIGTERM}) {
        QFile::remove(toQt(path("a.biotope")));
        QProcess process;
        start(process, "run arena --steps 999999999 --save a.biotope --checkpoint 20 --stats s.csv "
                       "--every 1000000 --json");
        awaitFile("a.biotope");
        kill(pid_t(process.processId()), signal);
        const Result result = finish(process);
        EXPECT_EQ(result.status, 130);
        EXPECT_THAT(columnOf("s.csv", "step"),
                    ElementsAre("0", toText(result.json()["step"].toInt())));
    }
}

TEST_F(Faults, AKillLeavesTheStatisticsUpToTheCheckpointAndNoDraft)
{
    QDir(toQt(path("."))).mkdir("drafts");
    QProcess process;
    start(process,
          "run arena --steps 999999999 --save a.biotope --checkpoint 50 --stats s.csv --video "
          "a.mp4 --size 32x20",
          "TMPDIR=drafts");
    awaitFile("a.biotope");
    process.kill();
    finish(process);
    EXPECT_GE(columnOf("s.csv", "step").size(),
              cli("run a.biotope --steps 0 --json").json()["step"].toInt() + 1);
    EXPECT_THAT(QDir(toQt(path("drafts"))).entryList(QDir::AllEntries | QDir::NoDotAndDotDot),
                IsEmpty());
}

TEST_F(Faults, AVideoIsFinishedWhenEveryProcessOfAJobIsSignalled)
{
    QProcess process;
    start(process, "run arena --steps 999999999 --save a.biotope --checkpoint 30 --video a.mp4 "
                   "--size 64x40 --json");
    awaitFile("a.biotope");
    const std::string children =
        contentsOf(filled("/proc/%1/task/%1/children", process.processId()));
    ASSERT_GT(parseNumber<int>(children).value_or(0), 0);
    kill(parseNumber<int>(children).value_or(0), SIGTERM);
    QThread::msleep(100);
    process.terminate();
    const Result result = finish(process);
    EXPECT_EQ(result.status, 130) << result.errors;
    EXPECT_EQ(parseNumber<int>(probe(path("a.mp4"), "nb_read_frames")).value_or(0),
              result.json()["step"].toInt() + 1);
}

TEST_F(Faults, AnEndlessStepIsAbandonedAndTheWorldSavedAsItWas)
{
    for (const char* command : {"run slime-point-flees.toml --steps 1 --save a.biotope",
                                "sweep slime-point-flees.toml --out w.csv"}) {
        EXPECT_EQ(
            cli(command, {}, "timeout --preserve-status --signal=INT --kill-after=60 2").status,
            130);
    }
    EXPECT_EQ(hashOf("a.biotope --steps 0"), hashOf("slime-point-flees.toml --steps 0"));
}

TEST_F(Faults, AnEncoderThatComplainsLeavesTheOldVideoWhole)
{
    // On a full disk, ffmpeg 5 fails to write the end of a long video, and exits with 0.
    writeFile(path("ffmpeg"),
              "#!/bin/sh\n[ $(wc -c) -lt 5000 ] || echo 'No space left on device' >&2\n");
    QFile::setPermissions(toQt(path("ffmpeg")), QFile::ReadOwner | QFile::ExeOwner);
    writeFile(path("good.mp4"), "precious");
    const Result result =
        cli("run arena --steps 9 --size 32x20 --video good.mp4", "PATH=$PWD:$PATH");
    EXPECT_EQ(result.status, 1);
    EXPECT_THAT(result.errors, HasSubstr("No space left"));
    EXPECT_EQ(cli("run arena --steps 200 --video good.mp4", "ulimit -f 64;").status, 1);
    EXPECT_EQ(contentsOf(path("good.mp4")), "precious");
}

TEST_F(Faults, VideosAreTaggedAndGifsKeepTheirColours)
{
    writeFile(path("plain.toml"), "[plants]\ncount=0\n[look]\nbackground={colour='#c83214'}");
    for (const std::string name : {"a.mp4", "a.webm", "a.gif"}) {
        hashOf("plain.toml --plain --steps 2 --size 64x40 --video " + name);
        QProcess decoder;
        decoder.start("ffmpeg", {"-i", toQt(path(name)), "-vf", "crop=8:8", "-frames:v", "1",
                                 "-pix_fmt", "rgb24", "-f", "rawvideo", "-"});
        const std::string pixels = finish(decoder).out;
        ASSERT_EQ(pixels.size(), 3 * 64);
        for (size_t index = 0; index < pixels.size(); ++index) {
            EXPECT_NEAR(std::uint8_t(pixels[index]), (std::array{200, 50, 20}[size_t(index % 3)]),
                        name == "a.gif" ? 0 : 3);
        }
    }
    EXPECT_EQ(probe(path("a.mp4"), "color_space,color_primaries"), "bt709,bt709");
    for (const std::string name : {"a.m3u8", "a.png", "a.mpd"}) {
        EXPECT_EQ(cli("run arena --steps 99999999999 --video " + name).status, 2);
    }
}

TEST_F(Faults, AShardDoesNotReplaceAnother)
{
    ASSERT_EQ(cli(smallSweep + "--shard 0/4 --out part0.csv").status, 0);
    EXPECT_THAT(cli(smallSweep + "--shard 1/4 --out part0.csv").errors,
                HasSubstr("holds shard 0/4"));
    // Parts of the array 0-3, submitted again.
    for (const char* array : {"ID=2 SLURM_ARRAY_TASK_MIN=2 SLURM_ARRAY_TASK_COUNT=1",
                              "ID=1 SLURM_ARRAY_TASK_MIN=1 SLURM_ARRAY_TASK_COUNT=1",
                              "ID=2 SLURM_ARRAY_TASK_MIN=2 SLURM_ARRAY_TASK_COUNT=2"}) {
        EXPECT_EQ(cli(smallSweep + "--shard auto --out 'part{shard}.csv'",
                      std::string("SLURM_ARRAY_TASK_") + array)
                      .status,
                  2)
            << array;
    }
    EXPECT_THAT(columnOf("part0.csv", "run"), ElementsAre("0", "4"));
    EXPECT_EQ(cli(smallSweep + "--shard 0/4 --out part0.csv").status, 0);
}

TEST_F(Faults, OnlyALockThatIsHeldStopsASweep)
{
    writeFile(path("w.csv.lock"),
              "4242\nbiotope-cli\nanother-node\n0123456789abcdef\nanother-boot\n");
    EXPECT_EQ(cli(smallSweep + "--out w.csv --resume").errors, "");
    const FileLock held(path("w.csv.lock"));
    EXPECT_THAT(cli(smallSweep + "--out w.csv --resume").errors,
                HasSubstr("another sweep is writing it"));
}

#ifndef __SANITIZE_ADDRESS__ // It reserves terabytes of addresses.
TEST_F(Faults, ASweepOfCrowdsFitsUnderAMemoryCap)
{
    EXPECT_EQ(cli("sweep sweep-fail.toml --steps 1 --threads 2 --vary "
                  "world.width=100000,90000,1,80000 --out w.csv",
                  "ulimit -v 900000;")
                  .errors,
              "");
    EXPECT_THAT(columnOf("w.csv", "run"), ElementsAre("0", "1", "2", "3"));
}
#endif

} // namespace
} // namespace biotope
