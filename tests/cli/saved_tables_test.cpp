#include "tests/cli/faults.h"
#include "ui/widgets/qt_text.h"

namespace biotope {
namespace {

class SavedTables : public Faults {
protected:
    SavedTables()
    {
        writeFile(path("m.rules"), "class A(Agent):\n    count = param(0)\n    sick = "
                                   "state(False)\n    bodyMass = state(1.0)\n");
    }

    Result place(const std::string& table) const
    {
        writeFile(path("p.csv"), table);
        return cli("run m.rules --steps 0 --place a=p.csv --agents a=out.csv");
    }
};

TEST_F(SavedTables, AreReadWhole)
{
    for (const char* table :
         {"tag,x,y\n#1,1.5,3\n#2,20,4\n# the end, at last, now\n#done\n",
          "\"\",\"X\",\"x\",\"y\"\n\"1\",1,1.5,3\n\"2\",2,20,4\n",
          "X.1,X,x,y\n1,1,1.5,3\n2,2,20,4\n", "x,y,note\n1.5,3,seen\n20,4,tagged; released|kept\n",
          "Birds by x and y\nx;y;note\n1,5;3;a, b, c\n20;4;d\n", "#,x,y\n1,1.5,3\n2,20,4\n",
          "x;y\n1.500;3.25\n20;4\n"}) {
        ASSERT_EQ(place(table).status, 0) << table;
        EXPECT_THAT(columnOf("out.csv", "x"), ElementsAre("1.5", "20")) << table;
    }
}

TEST_F(SavedTables, AreContinuedFromFormat3)
{
    QFile::copy(toQt(dataPath("format-3/marked.csv")), toQt(path("marked.csv")));
    QFile::copy(toQt(dataPath("format-3/marked.biotope")), toQt(path("marked.biotope")));
    const Result continued = cli("run marked.biotope --steps 20 --every 10 --stats marked.csv");
    EXPECT_THAT(continued.out, HasSubstr("7390fa8c8fc5eac33b6db505c95a6e4f"));
    EXPECT_THAT(columnOf("marked.csv", "step"), ElementsAre("0", "10", "20", "30", "40"));
}

TEST_F(SavedTables, MayHoldTruthAndCapitals)
{
    EXPECT_EQ(place("x,y,sick,BodyMass\n1,2,True,9\n1,2,FALSE,9\n1,2,WAHR,9\n").errors, "");
    EXPECT_THAT(concatenated(columnOf("out.csv", "sick"), columnOf("out.csv", "bodyMass")),
                ElementsAre("1", "0", "1", "9", "9", "9"));
    EXPECT_EQ(place("x,y\nTrue,2\n").status, 2);
}

TEST_F(SavedTables, AreRefusedWhereADotMayMarkThousands)
{
    EXPECT_THAT(place("x;y\n1.200;500\n").errors,
                HasSubstr("p.csv:2: \"1.200\" is ambiguous: it may be 1.2 or 1200"));
    EXPECT_EQ(place("x,y\n1.200,500\n").status, 0);
    writeFile(path("d.csv"), "fish.speed;fish.sight\n1.200;50\n");
    EXPECT_THAT(cli("sweep pond --design d.csv --out a.csv").errors, HasSubstr("1.2 or 1200"));
    EXPECT_THAT(cli("sweep pond --vary fish.speed=1,000,2,500 --out a.csv").errors,
                HasSubstr("\"1,000\" looks like one number"));
}

TEST_F(SavedTables, OfOneColumnMayHaveDecimalCommas)
{
    writeFile(path("d.csv"), "\"fish.speed\"\n47,5\n71,25\n");
    ASSERT_EQ(cli("sweep pond --steps 0 --design d.csv --out a.csv").errors, "");
    EXPECT_THAT(columnOf("a.csv", "set.fish.speed"), ElementsAre("47.5", "71.25"));
}

TEST_F(SavedTables, AndOtherFilesAreNamedWhenGivenAsAWorld)
{
    for (const auto& [text, what] :
         {std::pair{"x,y\n1,2\n", "a table"},
          {"#N Glider\nx = 3, y = 3, rule = B3/S23\nbob$2bo$3o!\n", "Game of Life"},
          {"class A(Agent):\n  pass\n", "must end in .rules"},
          {"{\"format\": 1}", "JSON"}}) {
        writeFile(path("a.txt"), text);
        EXPECT_THAT(cli("run a.txt").errors, HasSubstr(what));
    }
    EXPECT_THAT(cli("run pond --set seed=3").errors, HasSubstr("--seed"));
    EXPECT_THAT(cli("run pond --set fish.colour=3").errors,
                testing::Not(HasSubstr("did you mean")));
}

TEST_F(Faults, LimitsAreCheckedOnceTheSettingsApply)
{
    writeFile(path("g.rules"), "class G(Field):\n    cell = param(0.1)\n    v = state(0.0)\n");
    writeFile(path("far.toml"),
              "[plants]\nstart_in = 'far'\n[[zones]]\nname = 'far'\ndisc = [3000, 50, 20]\n");
    EXPECT_EQ(cli("run g.rules --steps 1").status, 2);
    for (const char* command :
         {"run g.rules --set world.width=10 --set world.height=10",
          "sweep g.rules --out a.csv --vary world.width=5,10 --set world.height=10",
          "run far.toml --set world.width=4000"}) {
        EXPECT_EQ(cli(command + std::string(" --steps 1")).errors, "");
    }
}

} // namespace
} // namespace biotope
