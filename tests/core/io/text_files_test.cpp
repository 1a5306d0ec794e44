#include "core/io/codecs/csv.h"
#include "core/io/export/agents_file.h"
#include "core/io/scenario/scenario_file.h"
#include "core/platform/files.h"
#include "core/text/encoding.h"
#include "tests/support/worlds.h"
#include "ui/widgets/qt_text.h"

#include <QStringEncoder>

namespace biotope {
namespace {

std::string utf16(const std::string& text)
{
    return std::string(asText(std::as_bytes(std::span<const char16_t>(u'\ufeff' + toUtf16(text)))));
}

TEST(ScenarioFile, EveryPresetRoundTripsInEveryDetail)
{
    for (const std::string& name : presetNames()) {
        Scenario scenario = presetScenario(name);
        scenario.title = "\"Quoted\" \\ back\nslash \x01 ünï %1" + std::string(300, '.');
        scenario.seed = UINT64_MAX;
        if (!scenario.populations.empty()) {
            scenario.renamePopulation(firstPopulation, "Jäger");
        }
        for (const Detail detail : {Detail::Changes, Detail::Complete, Detail::Explained}) {
            EXPECT_TRUE(parseScenario(scenarioText(scenario, detail), name) == scenario) << name;
        }
    }
}

TEST(ScenarioFile, KeepsThePopulationsInTheOrderWritten)
{
    const Scenario scenario = scenarioOf("[zebras]\nkind='flock'\n[ants]");
    EXPECT_EQ(scenario.populations[0].name, "zebras");
    EXPECT_EQ(scenario.populations[1].kind->name, "ants");
}

TEST(ScenarioFile, ReadsAsEditorsSaveIt)
{
    const Scenario clean = scenarioOf("title='Café'\nlinks=['fish eats "
                                      "algae']\n[world]\nshape='torus'\n[fish]\nspeed=50\n[algae]");
    const std::string messy = "Title='Café'\r\nLINKS=['Fish  EATS "
                              "algae']\r\n\r\n[World]\r\nShape='Torus'\r\n[fish]\r\nSpeed='50'\r\n["
                              "algae]\r\nKind='Algae'\r\n";
    for (const std::string& bytes : {messy, "\xef\xbb\xbf" + messy, utf16(messy), messy}) {
        EXPECT_TRUE(parseScenario(bytes, "a.toml") == clean);
    }
}

TEST(TextFile, Windows1252HasItsOwnLetters)
{
    EXPECT_EQ(plainText("\x80 \x93\x9c\x94 \xe9"), "€ “œ” é");
}

TEST(ScenarioFile, ErrorsGiveTheFileTheLineAndTheCause)
{
    const std::map<std::string, const char*> cases{
        {"[fish]\n\nhungr = 1",
         R"(test.toml:3: unknown parameter "fish.hungr"; did you mean "fish.hunger"?)"},
        {"[fish]\nspeed = -1", "test.toml:2: fish.speed must be from 0"},
        {"[flock]\ncount = 1.5", "whole number"},
        {"[flock]\nspeed = nan", "must be from"},
        {"\nformat = 4\nnovelty = 1", "test.toml:2: format 4 is from a newer"},
        {"titel = 'a'", "did you mean \"title\"?"},
        {"[birds]\nkind = 'flok'", "test.toml:2: unknown kind"},
        {"[birds]\ncount = 3", "[birds] has no kind"},
        {"links = [\n'fish eats weed']\n[fish]", "test.toml:2: there is no population \"weed\""},
        {"[fish]\n[FISH]", "appears twice"},
        {"[world\n", "test.toml:1:"},
        {"", "is empty"},
        {"a" + repeated(std::string(".a"), 100000) + "=1", "dots"}};
    for (const auto& entry : cases) {
        EXPECT_THAT(refusal([&] { scenarioOf(entry.first); }), HasSubstr(entry.second));
    }
}

RC_GTEST_PROP(ScenarioFile, DamageIsRefusedOrReadsAsAScenarioThatRoundTrips, (std::uint64_t seed))
{
    Random random = randomFrom(seed);
    const std::string bytes = mangled(
        scenarioText(presetScenario(random.chance(0.5F) ? "foodweb" : "anthill"), Detail::Changes),
        random);
    Scenario read;
    const std::string problem = refusal([&] { read = parseScenario(bytes, "a.toml"); });
    RC_ASSERT(problem.starts_with("a.toml:") ||
              parseScenario(scenarioText(read, Detail::Complete), "b.toml") == read);
}

TEST(AgentsFile, ReadsAsSpreadsheetsSaveIt)
{
    const std::vector<std::string> forms{"\xef\xbb\xbfx,y\r\n1.5,2\r\n3,-4\r\n",
                                         "X;Y\n1,5;2\n\n;\n3;-4\n",
                                         "My agents, 2026\n\nx\ty\n1.5\t2\n3\t-4",
                                         "sep=;\nx;y;\n1,5;2;\n3;−4;\n",
                                         "\"x\", \"y\"\n\"1.5\", 2\n3 , -4\n# the end\n",
                                         ",x,y\n0,1.5,2\n1,3,-4\n",
                                         utf16("x\ty\r\n1,5\t2\r\n3\t-4\r\n")};
    for (const std::string& form : forms) {
        const AgentRows rows = parseAgents(form, "a.csv");
        EXPECT_EQ(rows.columns, Strings({"x", "y"})) << form.data();
        EXPECT_THAT(rows.cells, ElementsAre("1.5", "2", "3", "-4")) << form.data();
    }
}

TEST(AgentsFile, NamesWhatItCannotRead)
{
    const std::map<std::string, const char*> cases{
        {"a,b\n1,2", "no header row"},     {"x,y\n1,2,3", "a.csv:2: this row has 3 values"},
        {"x,y,X\n", "appears twice"},      {"x,y\n#N/A\n", "a.csv:2:"},
        {"x,y\n\"1,234\",2", "ambiguous"}, {"x;y\n1,5;1.234", "ambiguous"},
        {"x,y\n\"1,2", "never closed"}};
    for (const auto& entry : cases) {
        EXPECT_THAT(refusal([&] { parseAgents(entry.first, "a.csv"); }), HasSubstr(entry.second));
    }
}

TEST(AgentsFile, WhatIsWrittenPlacesTheSameAgentsInEveryKind)
{
    const QTemporaryDir folder;
    for (const char* name : {"evolution", "foodweb", "vivarium", "anthill", "slime-network"}) {
        TestWorld world(preset(name));
        world.run(40);
        for (const PopulationPlan& plan : world.scenario().populations) {
            const std::string path = toStd(folder.filePath(toQt(plan.name)));
            writeAgents(world.population(plan.name), path);
            TestWorld other(preset(name));
            other.place(plan.name, contentsOf(path));
            for (const std::string& column : readAgents(path).columns) {
                // Groups are numbered anew, and some kinds derive their velocity.
                const AnyColumn* stored = world.population(plan.name).table().find(column);
                if (stored != nullptr && stored != world.population(plan.name).membership()) {
                    EXPECT_EQ(other.column(plan.name, column), world.column(plan.name, column))
                        << column;
                }
            }
        }
    }
}

RC_GTEST_PROP(AgentsFile, DamageIsRefusedOrGivesAWorldThatRuns, (std::uint64_t seed))
{
    Random random = randomFrom(seed);
    TestWorld world("[hunters]\ncount=3");
    const std::string before = world.hash();
    const std::string problem = refusal([&] {
        world.place(
            "hunters",
            mangled("id,x,y,size,heading,generation\n1,10.5,20,0.5,1,3\n2,30,40.25,0.75,-2,4\n",
                    random));
    });
    RC_ASSERT(problem == "no error" ||
              (problem.starts_with("agents.csv") && world.hash() == before));
    world.step();
}

TEST(Csv, TextStaysText)
{
    EXPECT_EQ(csvText("=1+1"), "'=1+1");
    EXPECT_EQ(csvText("a, \"b\""), R"("a, ""b""")");
}

} // namespace

} // namespace biotope
