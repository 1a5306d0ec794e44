#include "core/io/codecs/png_file.h"
#include "core/space/zones/area.h"
#include "tests/cli/faults.h"
#include "ui/widgets/qt_text.h"

#include <filesystem>

namespace biotope {
namespace {

class OwnFiles : public Faults {
protected:
    OwnFiles()
    {
        writeFile(path("m.rules"),
                  "class Moth(Agent):\n    count = param(1)\n    k = param(0.0, 0, 10)\n    e = "
                  "state(0.0)\n    def step(self):\n        self.e += self.k\n");
    }

    std::string contents(const std::string& name) const { return contentsOf(path(name)); }
    Strings partialFiles() const { return toStd(QDir(toQt(path("."))).entryList({"*.partial"})); }

    /// Ends a command with Ctrl-C once a file has so many lines.
    Result interruptAt(const std::string& arguments, const std::function<std::string()>& file,
                       int lines) const
    {
        QProcess process;
        start(process, arguments);
        for (int waits = 0; waits < 6000 && !(QFileInfo(toQt(path(file()))).isFile() &&
                                              occurrences(contents(file()), '\n') >= size_t(lines));
             ++waits) {
            QThread::msleep(10);
        }
        pressCtrlC(process);
        return finish(process);
    }
};

TEST_F(OwnFiles, NoOutputOfAnyCommandReplacesAFileThatWasRead)
{
    writeFile(path("map.png"), encodePicture({1, 1, {255}}));
    writeFile(path("s.toml"), "rules = ['m.rules']\n[moth]\n[hunters]\ncount = 2\n[slime]\ncount = "
                              "2\n[[zones]]\nname = 'z'\nimage = 'map.png'");
    writeFile(path("p.csv"), "x,y\n1,2");
    writeFile(path("d.csv"), "moth.k\n1");
    ASSERT_EQ(cli("run s.toml --steps 0 --genomes hunters=g.jsonl").status, 0);
    const std::string running =
        "run s.toml --steps 1 --place moth=p.csv --release hunters=g.jsonl ";
    const std::string sweeping = "sweep s.toml --steps 1 --design d.csv ";
    Strings commands{sweeping + "--out ", sweeping + "--out a.csv --summary "};
    for (const char* flag : {"--stats ", "--save ", "--image ", "--video ", "--events ",
                             "--agents moth=", "--genomes hunters=", "--field slime.trail0=",
                             "--track moth=", "--phylogeny hunters=", "--lineage hunters="}) {
        commands.push_back(running + flag);
    }
    Random random = randomFrom(1);
    int links = 0;
    for (const std::string& command : commands) {
        for (const std::string& input : concatenated(
                 Strings{"s.toml", "m.rules", "map.png"},
                 (command.starts_with("run") ? Strings{"p.csv", "g.jsonl"} : Strings{"d.csv"}))) {
            const std::string link = filled("link%1.csv", ++links);
            const size_t form = random.below(4);
            if (form == 0) {
                std::filesystem::create_hard_link(path(input), path(link));
            } else {
                QFile::link(toQt(path(input)), toQt(path(link)));
            }
            const std::string before = contents(input);
            const Result result =
                cli(command + Strings{link, link, "./" + input, path(input)}[size_t(form)]);
            EXPECT_EQ(result.status, 2);
            EXPECT_THAT(result.errors, HasSubstr("would overwrite the input")) << (command + input);
            EXPECT_EQ(contents(input), before);
        }
    }
}

TEST_F(OwnFiles, ARunThatGoesOnContinuesItsTables)
{
    const auto tables = [](const std::string& stem) {
        return filled(" --every 7 --stats %1s.csv --events %1e.csv --track hunters=%1t.csv "
                      "--phylogeny hunters=%1p.csv",
                      stem);
    };
    hashOf("arena --steps 400" + tables("whole-"));
    hashOf("arena --steps 140 --save c.biotope --checkpoint 50" + tables(""));
    hashOf("c.biotope --steps 110 --save c.biotope" + tables(""));
    hashOf("c.biotope --steps 150 --save c.biotope" + tables(""));
    for (const std::string name : {"s.csv", "e.csv", "t.csv", "p.csv"}) {
        EXPECT_EQ(contents(name), contents("whole-" + name)) << name;
    }
    hashOf("c.biotope --rewind 200 --steps 200 --every 7 --stats s.csv --events e.csv");
    EXPECT_EQ(contents("s.csv"), contents("whole-s.csv"));
    EXPECT_EQ(contents("e.csv"), contents("whole-e.csv"));

    EXPECT_THAT(cli("run c.biotope --stats s.csv --measure hunters.size_q1").errors,
                HasSubstr("s.csv: holds earlier steps of this run"));
    EXPECT_EQ(contents("s.csv"), contents("whole-s.csv"));
    hashOf("arena --seed 2 --steps 400 --stats s.csv");
    hashOf("c.biotope --steps 1 --stats s.csv");
    EXPECT_THAT(columnOf("s.csv", "step"), ElementsAre("400", "401"))
        << "another run's rows are not its past";
}

TEST_F(OwnFiles, AKilledRunLeavesNoGapAndKeepsOthersOutMeanwhile)
{
    QProcess first;
    start(first, "run m.rules --steps 1000000000 --stats s.csv --track moth=t.csv --save c.biotope "
                 "--checkpoint 50");
    awaitFile("c.biotope");
    EXPECT_THAT(cli("run m.rules --stats s.csv").errors, HasSubstr("s.csv: another run"));
    first.kill();
    finish(first);
    const int last = cli("run c.biotope --steps 3 --stats s.csv --track moth=t.csv --json")
                         .json()["step"]
                         .toInt();
    for (const char* table : {"s.csv", "t.csv"}) {
        const Strings steps = columnOf(table, "step");
        EXPECT_EQ(steps.size(), last + 1);
        EXPECT_EQ(steps.back(), toText(last));
    }
}

TEST_F(OwnFiles, TheSameSweepGoesOnAndAnotherWaitsUntilItIsComplete)
{
    const std::string slow = "sweep pond --seeds 40 --steps 200 --threads 1 --out ";
    ASSERT_EQ(cli(slow + "whole.csv").status, 0);
    EXPECT_EQ(interruptAt(slow + "a.csv", [] { return "a.csv"; }, 4).status, 130);
    // A run that is made again would lose this mark.
    Strings lines = linesOf("a.csv");
    lines[2] += '0';
    writeFile(path("a.csv"), (joined(lines, '\n') + '\n'));
    const std::string begun = contents("a.csv");

    const std::string other = "sweep pond --seeds 40 --steps 201 --threads 1 --out ";
    EXPECT_THAT(interruptAt(
                    other + "a.csv", [this] { return itemAt(partialFiles(), 0); }, 3)
                    .errors,
                HasSubstr("a.csv stays as it was"));
    EXPECT_EQ(contents("a.csv"), begun);
    ASSERT_EQ(cli(slow + "a.csv").status, 0);
    EXPECT_TRUE(contents("a.csv").starts_with(begun));
    EXPECT_EQ(columnOf("a.csv", "hash"), columnOf("whole.csv", "hash"));

    ASSERT_EQ(cli(other + "a.csv").status, 0);
    EXPECT_EQ(columnOf("a.csv", "step"), Strings(40, "201"));
    EXPECT_THAT(partialFiles(), IsEmpty());
}

TEST_F(OwnFiles, ASweepWithAnotherConditionIsNotResumed)
{
    const std::string moths = "sweep m.rules --vary moth.k=0,1 --steps 100 --out a.csv --until ";
    ASSERT_EQ(cli(moths + "'moth.e_mean>10'").status, 0);
    const std::string before = contents("a.csv") + contents("a.csv.json");
    EXPECT_EQ(cli(moths + "'moth.e_mean>50' --resume --seeds 2").status, 2);
    EXPECT_EQ(contents("a.csv") + contents("a.csv.json"), before);
    QFile::remove(toQt(path("a.csv.json")));
    EXPECT_EQ(cli(moths + "'moth.e_mean>50' --resume --seeds 2").status, 2);
}

TEST_F(OwnFiles, NoRoomIsAFailureWithItsCause)
{
    for (const std::string command : {"scenario evolution", "params evolution", "reference"}) {
        for (const auto& [result, cause] :
             {std::pair{cli(command + " >/dev/full"), "the disk is full"},
              {cli(command + " >out", "ulimit -f 1;"), "File too large"}}) {
            EXPECT_EQ(result.status, 1);
            EXPECT_THAT(result.errors, HasSubstr(cause));
        }
    }
    for (const char* blocks : {"1", "200"}) {
        const Result video =
            cli("run murmuration --steps 20 --video v.mp4", filled("ulimit -f %1;", blocks));
        EXPECT_EQ(video.status, 1);
        EXPECT_THAT(video.errors, HasSubstr("File too large"));
    }
}

} // namespace
} // namespace biotope
