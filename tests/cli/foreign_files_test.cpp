#include "tests/cli/faults.h"

namespace biotope {
namespace {

TEST_F(Faults, ReadsNetworksAsNeatapticLeavesThem)
{
    EXPECT_EQ(cli("brain eval masked.json --inputs one.csv").out, "0.5\n");
    EXPECT_EQ(cli("brain eval old-name.json --inputs one.csv").out, "1\n");
    writeFile(path("merged.json"),
              replaced(contentsOf(path("masked.json")), R"("output": 1)", R"("output": 3)"));
    EXPECT_EQ(cli("brain eval merged.json --inputs one.csv").out, "0.5\n");
}

TEST_F(Faults, AMaskScalesAnOutputAndAGateButNotAState)
{
    writeFile(path("a.json"), R"({"nodes": [{"type": "input"},
        {"type": "output", "bias": 0, "squash": "IDENTITY", "mask": 0.25},
        {"type": "hidden", "bias": 6, "squash": "IDENTITY", "mask": 0.5}],
        "connections": [{"from": 0, "to": 1, "weight": 1, "gater": 2}, {"from": 1, "to": 1, "weight": 1}]})");
    writeFile(path("ones.csv"), "1\n1\n1\n");
    // The gain is 1 until its gater has run, and then 3. The states are 1, 4 and 7.
    EXPECT_EQ(cli("brain eval a.json --inputs ones.csv").out, "0.25\n1\n1.75\n");
}

TEST_F(Faults, WarnsOfPandasHeaderAndCanSkipIt)
{
    const Result taken = cli("brain eval sum.json --inputs pandas-header.csv");
    EXPECT_EQ(occurrences(taken.out, '\n'), 3);
    EXPECT_THAT(taken.errors,
                testing::AllOf(HasSubstr("pandas-header.csv:1"), HasSubstr("--skip-header")));

    writeFile(path("indexed.csv"), ",0,1\n0,0.5,0.25\n1,0.1,0.2\n");
    for (const char* inputs : {"pandas-header.csv --skip-header", "indexed.csv"}) {
        const Result skipped = cli(std::string("brain eval sum.json --inputs ") + inputs);
        EXPECT_EQ(skipped.out, "0.75\n1.05\n");
        EXPECT_EQ(skipped.errors, "");
    }
}

TEST_F(Faults, NamesBothReadingsOfANumberWhereBothArePossible)
{
    const std::string place =
        "run pond --steps 0 --place fish=thousands.tsv --agents fish=out.csv --set world.width=";
    const Result wide = cli(place + "1600");
    EXPECT_EQ(wide.status, 2);
    EXPECT_THAT(wide.errors,
                HasSubstr("thousands.tsv:2: \"1,200\" is ambiguous: it may be 1.2 or 1200"));

    EXPECT_EQ(cli(place + "1300").status, 0) << "1350 would be outside";
    EXPECT_THAT(columnOf("out.csv", "x"), ElementsAre("1.2", "1.35"));
    writeFile(path("thousands.tsv"), "x\ty\n1,200\t500\n7\t2,5\n");
    EXPECT_EQ(cli(place + "1600").status, 0) << "2,5 settles it";
    writeFile(path("in.csv"), "1,200;3\n");
    EXPECT_THAT(cli("brain eval sum.json --inputs in.csv").errors, HasSubstr("1.2 or 1200"));
}

TEST_F(Faults, PlacesAgentsFromPandasNumpyAndR)
{
    writeFile(path("savetxt.txt"),
              "# x y\n1.000000000000000000e+01 3.000000000000000000e+01\n2.0e+01 4.0e+01\n");
    writeFile(path("write-table.txt"), "\"x\" \"y\" \"vx\"\n\"1\" 10 30 NA\n\"2\" 20 40 1\n");
    writeFile(path("some-ids.csv"), "id,x,y,hunger\n2,10,30,nan\n,20,40,0.25\n");
    for (const std::string file :
         {"extra-columns.csv", "numpy-header.csv", "r-read-back.csv", "empty-cells.csv",
          "savetxt.txt", "write-table.txt", "some-ids.csv"}) {
        const Result result = cli("run pond --steps 0 --agents fish=out.csv --place fish=" + file);
        ASSERT_EQ(result.status, 0) << result.errors;
        EXPECT_THAT(concatenated(columnOf("out.csv", "x"), columnOf("out.csv", "y")),
                    ElementsAre("10", "20", "30", "40"))
            << file;
        EXPECT_EQ(occurrences(result.errors, "was skipped"), file.starts_with("extra") ? 2 : 0);
    }
}

TEST_F(Faults, AnEmptyCellGetsWhatANewAgentWould)
{
    writeFile(path("gaps.csv"), "x,y,size,health\n10,30,0.5,7\n20,40,0.5,\n");
    statisticsOf("arena --steps 0 --place hunters=gaps.csv --agents hunters=out.csv");
    EXPECT_THAT(columnOf("out.csv", "health"), ElementsAre("7", "50"));
    writeFile(path("gaps.csv"), "x,y\n10,\n");
    EXPECT_THAT(cli("run arena --place hunters=gaps.csv").errors,
                HasSubstr("gaps.csv:2: y has no value"));
}

#ifndef __SANITIZE_ADDRESS__ // It reserves terabytes of addresses.
TEST_F(Faults, RowsPastTheLimitAreRefusedBeforeTheyAreRead)
{
    writeFile(path("huge.csv"), "x,y\n" + repeated(std::string("1,1\n"), 20'000'000));
    const Result result =
        cli("run arena --threads 1 --place hunters=huge.csv", "ulimit -v 300000;");
    EXPECT_EQ(result.status, 2);
    EXPECT_THAT(result.errors, HasSubstr("huge.csv: has more agents than the limit of 1000000"));
}

TEST_F(Faults, ACrowdOnOneSpotFitsInLittleMemory)
{
    writeFile(path("spot.csv"), "x,y\n" + repeated(std::string("800,500\n"), 5000));
    const Result result =
        cli("run arena --threads 1 --steps 1 --place hunters=spot.csv --json", "ulimit -v 300000;");
    ASSERT_EQ(result.status, 0) << result.errors;
    EXPECT_GT(result.json()["stats"].toObject()["hunters.kills"].toInt(), 3000);
}
#endif

} // namespace
} // namespace biotope
