#include "tests/cli/faults.h"
#include "ui/widgets/qt_text.h"

namespace biotope {
namespace {

TEST_F(Faults, TheExtinctHaveNoMeansInAnyOutput)
{
    const QJsonObject statistics = statisticsOf("dying.toml --steps 700 --every 700 --stats s.csv");
    for (const char* key : {"size_mean", "size_min", "size_max", "hidden_mean", "generation_max"}) {
        const std::string column = std::string("hunters.") + key;
        EXPECT_TRUE(statistics[toQt(column)].isNull()) << key;
        EXPECT_THAT(columnOf("s.csv", column), ElementsAre(testing::Ne(""), ""));
    }
    EXPECT_EQ(statistics["hunters.count"], 0);
    EXPECT_TRUE(contains(cli("run dying.toml --steps 700").out, "\nhunters.size_mean\n"));

    cli("sweep dying.toml --vary hunters.cost=0,15 --set hunters.cannibal=false --steps 700 --out "
        "w.csv");
    EXPECT_THAT(columnOf("w.csv", "hunters.size_mean"), ElementsAre(testing::Ne(""), ""));
    EXPECT_EQ(
        cli("run dying.toml --steps 700 --until 'hunters.size_mean<0.1' --json").json()["step"],
        700);
}

TEST_F(Faults, EveryKindsMeansHaveNoValueWhenItIsEmpty)
{
    writeFile(path("empty.toml"),
              "[flock]\ncount=0\n[fish]\nschools=0\n[slime]\ncount=0\n[breeders]\ncount=0");
    const QJsonObject statistics = statisticsOf("empty.toml --steps 1");
    for (const char* key : {"flock.order", "flock.axis_affinity", "flock.neighbours_mean",
                            "fish.hunger_mean", "slime.trail_contrast", "breeders.own_view_max"}) {
        EXPECT_TRUE(statistics[key].isNull()) << key;
    }
}

TEST_F(Faults, ARunThatStopsEarlyWritesItsLastRow)
{
    statisticsOf("dying.toml --until 'hunters.count<1' --every 60 --stats s.csv");
    EXPECT_THAT(toQt(columnOf("s.csv", "step")).last(2), ElementsAre("660", "668"));
    EXPECT_THAT(toQt(columnOf("s.csv", "hunters.count")).last(2), ElementsAre("1", "0"));
    statisticsOf("dying.toml --until 'hunters.count<1' --every 4 --stats s.csv");
    EXPECT_THAT(toQt(columnOf("s.csv", "step")).last(2), ElementsAre("664", "668"));
}

TEST_F(Faults, ARestartDoesNotHideAnExtinction)
{
    const QJsonObject summary = cli("run dying.toml --set hunters.restart=true --until "
                                    "'hunters.count<1' --steps 2000 --json")
                                    .json();
    EXPECT_EQ(summary["step"], 668);
    EXPECT_EQ(summary["stats"].toObject()["hunters.restarts"], 1);
}

TEST_F(Faults, EveryGeneHasStatisticsWhileItIsOn)
{
    writeFile(
        path("two.csv"),
        "x,y,genotype,individual,cadaver\n9,9,12345678,0,0\n90,90,32345678,9,0\n50,50,0,0,1\n");
    const QJsonObject breeders = statisticsOf("vivarium --place breeders=two.csv --steps 0");
    EXPECT_EQ(breeders.keys().filter("_mean").size(), 16);
    EXPECT_EQ(breeders["breeders.species_breeding_mass_mean"], 2);
    EXPECT_EQ(breeders["breeders.species_breeding_mass_min"], 1) << "a cadaver has no genes";
    EXPECT_EQ(breeders["breeders.own_caution_max"], 9);

    EXPECT_TRUE(statisticsOf("arena --steps 0")["hunters.rays_mean"].isNull());
    EXPECT_GT(statisticsOf("arena --steps 0 --set hunters.eye_genes=true")["hunters.rays_mean"]
                  .toDouble(),
              0);
}

TEST_F(Faults, ReleasedColumnsKeepTheirPlaces)
{
    statisticsOf(filled("'%1' --steps 0 --stats s.csv", dataPath("format-1/every-kind.toml")));
    const std::string released =
        before(std::string(contentsOf(dataPath("format-1/every-kind.stats.csv"))), '\n');
    EXPECT_TRUE(linesOf("s.csv").front().starts_with(released + ','));
}

TEST_F(Faults, ARimTakesNoTrail)
{
    const double laid =
        statisticsOf("trail.toml --steps 120 --save t.biotope")["slime.trail_total"].toDouble();
    EXPECT_GT(laid, 1000);
    EXPECT_EQ(statisticsOf("t.biotope --steps 600 --set slime.deposit=0")["slime.trail_total"],
              laid);
}

// Crowding counts in steps, as the manual says. Without it, the time step does not matter.
TEST_F(Faults, TrailIsLaidAndFadesBySeconds)
{
    const auto after10s = [this](int rate) {
        return statisticsOf(
                   filled("slime-dt.toml --set slime.crowding=0 --set world.dt=%1 --steps %2",
                          1.0 / rate, 10 * rate))["slime.trail_total"]
            .toDouble();
    };
    EXPECT_NEAR(after10s(240) / after10s(60), 1, 0.1);
}

TEST_F(Faults, TwoOnOneSpotPart)
{
    writeFile(path("fish.toml"), "[fish]\nschools=1");
    writeFile(path("twins.csv"), "x,y,vx,vy,hunger\n800,500,9,0,0.5\n800,500,9,0,0.5\n");
    for (const char* run : {"algae.toml --place algae=same-spot.csv --agents algae=out.csv",
                            "fish.toml --place fish=twins.csv --agents fish=out.csv"}) {
        statisticsOf(run + std::string(" --steps 120"));
        const Strings x = columnOf("out.csv", "x");
        const Strings y = columnOf("out.csv", "y");
        EXPECT_GT(
            std::hypot(
                parseNumber<double>(x[0]).value_or(0) - parseNumber<double>(x[1]).value_or(0),
                parseNumber<double>(y[0]).value_or(0) - parseNumber<double>(y[1]).value_or(0)),
            2)
            << run;
    }
}

TEST_F(Faults, TheChildrenOfIdZeroHaveAParentEvenAfterASave)
{
    statisticsOf(
        "id0.toml --steps 120 --place hunters=id0.csv --lineage hunters=l.csv --save a.biotope");
    EXPECT_THAT(toQt(columnOf("l.csv", "ancestor_list")).first(2), ElementsAre("[none]", "[0]"));
    EXPECT_EQ(std::ranges::count(columnOf("l.csv", "ancestor_list"), "[none]"), 1);
    statisticsOf("a.biotope --steps 0 --lineage hunters=again.csv --lineage hunters=l.nwk");
    EXPECT_EQ(linesOf("again.csv"), linesOf("l.csv"));
    EXPECT_THAT(linesOf("l.nwk").front(), testing::ContainsRegex(R"(^\(+0:[0-9]+,)"));
}

TEST_F(Faults, TooManyFishAreRefusedWithTheLimit)
{
    for (const char* command :
         {"run fish-product.toml",
          "sweep pond --vary fish.schools=1,300 --set fish.school_size=10000 --out w.csv"}) {
        const Result result = cli(command);
        EXPECT_EQ(result.status, 2);
        EXPECT_THAT(result.errors,
                    HasSubstr("fish: 3000000 agents are more than the limit of 2000000"));
    }
}

TEST_F(Faults, PlacedHuntersKeepTheirBrainsWithRelease)
{
    statisticsOf("arena --steps 30 --agents hunters=a.csv --genomes hunters=g.jsonl");
    EXPECT_THAT(cli("run arena --steps 0 --place hunters=a.csv").errors,
                HasSubstr("--release hunters=FILE"));
    const Result result = cli("run arena --seed 2 --steps 0 --place hunters=a.csv --release "
                              "hunters=g.jsonl --genomes hunters=again.jsonl");
    EXPECT_EQ(result.errors, "");
    EXPECT_EQ(linesOf("again.jsonl"), linesOf("g.jsonl"));
    EXPECT_THAT(cli("run evolution --release hunters=g.jsonl").errors,
                HasSubstr("g.jsonl: a brain with 16 inputs was adapted to the 56"));
    EXPECT_THAT(cli("run pond --genomes fish=f.jsonl").errors, HasSubstr("fish have no genes"));
}

} // namespace
} // namespace biotope
