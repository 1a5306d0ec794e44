#include "core/platform/files.h"
#include "tests/cli/program.h"
#include "ui/widgets/qt_text.h"

namespace biotope {
namespace {

TEST_F(Cli, AnEventOnTheCommandLineIsAChainOfRuns)
{
    const std::string timed = hashOf("hawks --set starlings.count=500 --steps 40 --at "
                                     "15:starlings.flees.hawks.radius=9 --at 30:hawks.cost=1");
    hashOf("hawks --set starlings.count=500 --steps 15 --save a.biotope");
    EXPECT_EQ(hashOf("a.biotope --steps 25 --set starlings.flees.hawks.radius=9 --at "
                     "30:hawks.cost=1 --save b.biotope"),
              timed);
    EXPECT_THAT(cli("run a.biotope --at 3:hawks.cost=1").errors,
                HasSubstr("--at: step 3 has passed"));
    EXPECT_THAT(cli("run hawks --at hawks.cost=1").errors, HasSubstr("STEP:KEY=VALUE"));

    const Result replay = cli("scenario b.biotope --replay");
    EXPECT_EQ(replay.errors, "");
    writeFile(path("told.toml"), replay.out);
    EXPECT_EQ(hashOf("told.toml --steps 40"), timed);
}

TEST_F(Cli, ZonesEventsAndCyclesCanBeSwept)
{
    const std::string source = dataPath("format-2/habitat.toml");
    const Result result = cli("sweep " + source +
                              " --at 5:plants.food=2 --vary cycles.1.period=20,30 --vary "
                              "events.3.at=5,50 --vary hunters.cost@seam=1 --steps 30 --out s.csv");
    ASSERT_EQ(result.status, 0) << result.errors;
    const Strings lines = linesOf("s.csv");
    ASSERT_EQ(lines.size(), 5);
    EXPECT_TRUE(contains(lines[0], ",hunters.size_mean@lake,"));
    EXPECT_EQ(itemAt(split(lines[4], ','), 6),
              hashOf(source + " --at 50:plants.food=2 --set cycles.1.period=30 --set "
                              "hunters.cost@seam=1 --steps 30"));
    EXPECT_NE(itemAt(split(lines[4], ','), 6), itemAt(split(lines[3], ','), 6));
}

TEST_F(Cli, NoScenarioIsPrintedThatWouldNotOpen)
{
    writeFile(path("east.toml"),
              "[plants]\nstart_in = 'east'\n[[zones]]\nname = 'east'\ndisc = [500, 50, 20]\n");
    EXPECT_EQ(cli("scenario east.toml").status, 0);
    EXPECT_THAT(cli("scenario east.toml --set world.width=300").errors,
                HasSubstr("nobody can start in the zone \"east\""));
}

TEST_F(Cli, ASnapshotHoldsItsPictures)
{
    QFile::copy(toQt(dataPath("format-2/habitat.toml")), toQt(path("habitat.toml")));
    QFile::copy(toQt(dataPath("format-2/habitat.png")), toQt(path("habitat.png")));
    const std::string whole = hashOf("habitat.toml --steps 30");
    hashOf("habitat.toml --steps 10 --save h.biotope");
    QFile::remove(toQt(path("habitat.png")));
    EXPECT_EQ(hashOf("h.biotope --steps 20"), whole);
}

} // namespace
} // namespace biotope
