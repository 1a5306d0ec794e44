#include "tests/cli/program.h"
#include "ui/widgets/qt_text.h"

namespace biotope {
namespace {

using Backend = Cli;

const std::string flock = "murmuration --set flock.count=2000 --backend gpu ";

TEST_F(Backend, NoOutputChangesARunOnTheCard)
{
    const Result plain = cli("run --json --steps 24 " + flock);
    const std::string card = plain.json()["card"].toString().toStdString();
    EXPECT_EQ(plain.errors.find(card + " is a software driver") != std::string::npos,
              card.starts_with("llvmpipe"));
    EXPECT_EQ(plain.json()["backend"].toString(), "gpu");
    EXPECT_NE(plain.json()["card"].toString(), "");
    EXPECT_EQ(plain.json()["agent_steps"].toInt(), 48000);
    const std::string hash = toStd(plain.json()["hash"].toString());
    EXPECT_NE(hash, hashOf("murmuration --set flock.count=2000 --steps 24"));
    EXPECT_EQ(hash, hashOf(flock + "--steps 24 --every 8 --stats s.csv --track flock=t.csv "
                                   "--image a.png --size 64x48 --save a.biotope --checkpoint 5"));
    EXPECT_EQ(linesOf("s.csv").size(), 1 + 4);
    EXPECT_EQ(linesOf("t.csv").size(), 1 + 4 * 2000);
    EXPECT_EQ(hash, hashOf("a.biotope --steps 0"));
    hashOf(flock + "--steps 11 --save half.biotope");
    EXPECT_EQ(hash, hashOf("half.biotope --backend gpu --steps 13"));
}

TEST_F(Backend, FilmsOnTheCardWithoutCopyingTheWorld)
{
    hashOf(flock + "--steps 12 --every 3 --size 64x48 --video a.apng");
    QProcess ffmpeg;
    ffmpeg.start("ffmpeg", {"-v", "error", "-i", toQt(path("a.apng")), "-f", "framecrc", "-"});
    Strings frames = toStd(toQt(split(std::string(finish(ffmpeg).out), '\n')).filter("0x"));
    for (std::string& frame : frames) {
        frame = afterLast(frame, ',');
    }
    removeDuplicates(frames);
    EXPECT_EQ(frames.size(), 5);
}

TEST_F(Backend, ConditionsAreTriedAtEachSample)
{
    const Result result =
        cli("run --json --until 'flock.neighbours_mean>11' --every 7 --steps 200 "
            "--checkpoint 2 --save a.biotope --set world.width=300 --set world.height=300 " +
            flock);
    EXPECT_EQ(result.json()["stopped"].toString(), "until");
    EXPECT_EQ(result.json()["step"].toInt() % 7, 0);
}

TEST_F(Backend, TheProcessorTakesOverAndSaysWhy)
{
    const auto check = [&](const std::string& world, const std::string& prefix,
                           const char* reason) {
        const Result result = cli("run --json --steps 3 --backend gpu " + world, prefix);
        EXPECT_EQ(result.status, 0);
        EXPECT_THAT(result.errors, HasSubstr(reason));
        EXPECT_EQ(result.json()["backend"].toString(), "cpu");
        EXPECT_EQ(toStd(result.json()["hash"].toString()), hashOf("--steps 3 " + world));
    };
    check("pond", "", "only a world of one flock or one slime mould");
    check("slime --events e.csv", "", "keeps no events");
    check("slime", "__EGL_VENDOR_LIBRARY_DIRS=.", "no graphics driver");
    check("slime", "MESA_GL_VERSION_OVERRIDE=3.3", "no compute shaders");
    EXPECT_THAT(cli("run slime --backend card").errors, HasSubstr("must be cpu or gpu"));
}

TEST_F(Backend, NoDriverIsLoadedUnlessAskedFor)
{
    const auto libraries = [&](const char* backend) {
        return cli(filled("run slime --steps 0 --backend %1", backend), "LD_DEBUG=files").errors;
    };
    EXPECT_THAT(libraries("gpu"), HasSubstr("libEGL"));
    EXPECT_THAT(libraries("cpu"), testing::Not(testing::ContainsRegex("lib(EGL|GL|OpenGL)")));
}

} // namespace
} // namespace biotope
