#include "core/history/chronicle.h"
#include "core/history/species_name.h"
#include "core/io/scenario/scenario_file.h"
#include "core/run/live/selection.h"
#include "core/run/live/stepper.h"
#include "core/run/queries/notables.h"
#include "tests/support/worlds.h"

#include <set>

namespace biotope {
namespace {

using Subject = ChronicleEntry::Subject;

class Story : public testing::Test {
protected:
    Story() { stepper.add(selection); }

    void open(const Scenario& scenario)
    {
        stepper.replace(std::make_unique<biotope::Run>(WorldState{scenario}, machine));
    }
    void open(const std::string& scenario, const std::string& hunters)
    {
        const TestWorld world(scenario, {{"hunters", hunters}});
        stepper.replace(std::make_unique<biotope::Run>(world.store(), machine));
    }
    void run(int steps)
    {
        for (int step = 0; step < steps; ++step) {
            stepper.step();
        }
    }
    const World& world() { return stepper.run().world(); }
    std::vector<ChronicleEntry> told(Subject subject)
    {
        const biotope::Run& now = stepper.run();
        auto entries = chronicleOf(now.world(), now.history(), now.ancestry(), now.names());
        std::erase_if(entries,
                      [&](const ChronicleEntry& entry) { return entry.subject != subject; });
        return entries;
    }

    Machine machine{2};
    Selection selection;
    Stepper stepper;
};

TEST(SpeciesNames, AreTwoWordsAndDoNotRepeat)
{
    std::set<std::string> names;
    for (Id hue = 0; hue < 20000; ++hue) {
        names.insert(speciesName(firstPopulation, hue * 25));
    }
    EXPECT_EQ(names.size(), 20000);
    EXPECT_EQ(occurrences(*names.begin(), ' '), 1);
    EXPECT_NE(speciesName(firstPopulation, 1), speciesName(secondPopulation, 1));

    Names given;
    given.set(Names::ofGroup(firstPopulation, 2), "Mine");
    EXPECT_EQ(nameOfGroup(given, firstPopulation, 2, 9, true), "Mine");
    EXPECT_EQ(nameOfGroup(given, firstPopulation, 3, 9, true), speciesName(firstPopulation, 9));
    EXPECT_EQ(nameOfGroup(given, firstPopulation, 3, 9, false), "");
}

TEST_F(Story, TheChronicleTellsOfARecordAnExtinctionAndAReturn)
{
    open(
        scenarioOf("[flock]\ncount=50\nregrowth=0\n[[events]]\nname='boom'\nat=60\nadd={flock=50}\n"
                   "[[events]]\nat=120\nremove={flock=100}\n[[events]]\nat=180\nadd={flock=5}"));
    run(240);
    EXPECT_EQ(told(Subject::Event).size(), 3);
    for (const auto& [subject, step, text] :
         {std::tuple{Subject::Record, 60, "A record for flock: 100 alive."},
          {Subject::Extinction, 120, "Died out: flock."},
          {Subject::Return, 180, "Back again: flock."}}) {
        ASSERT_EQ(told(subject).size(), 1) << text;
        EXPECT_EQ(told(subject)[0].text, text);
        EXPECT_EQ(told(subject)[0].step, step);
    }
    stepper.seek(100);
    EXPECT_THAT(told(Subject::Extinction), IsEmpty());
}

TEST_F(Story, WhatTheChronicleSaysOfSpeciesIsSoAtThatStep)
{
    open(preset("arena"));
    run(6000);
    const auto rises = told(Subject::Rise);
    const auto ends = told(Subject::Extinction);
    ASSERT_FALSE(rises.empty() || ends.empty());
    const auto membersThen = [&](const ChronicleEntry& entry) {
        stepper.seek(entry.step);
        const Groups& groups = world().population(0).groups();
        const auto row = groups.find(entry.group);
        return row ? groups.count(*row) : 0;
    };
    for (const ChronicleEntry& rise : rises) {
        EXPECT_THAT(rise.text, HasSubstr(std::to_string(membersThen(rise)) + " members"));
        EXPECT_TRUE(contains(rise.text, speciesName(firstPopulation, rise.group)));
    }
    for (const ChronicleEntry& end : ends) {
        EXPECT_EQ(membersThen(end), 0);
    }
}

TEST_F(Story, FollowingPassesToTheKiller)
{
    for (const bool followed : {false, true}) {
        open("[hunters]\ncount=0\nspeed=0\nreproduction_rate=0",
             "x,y,size\n300,300,1\n302,300,0.2");
        selection.setFollowed(followed);
        selection.pin(world(), AgentKey{firstPopulation, 2});
        run(3);
        EXPECT_EQ(selection.inspection()->key.id, followed ? 1 : 2);
        EXPECT_EQ(selection.obituary().has_value(), !followed);
        EXPECT_EQ(selection.handover(), followed ? "It killed #2, whom you were following." : "");
    }
}

TEST_F(Story, FollowingPassesToTheYoungestChild)
{
    open("[hunters]\ncount=0\ncannibal=false\ncost=0\nlifespan=2\nreproduction_rate=3",
         "x,y,health\n300,300,5000");
    selection.setFollowed(true);
    selection.pin(world(), AgentKey{firstPopulation, 1});
    while (selection.living() == AgentKey{firstPopulation, 1}) {
        run(1);
    }
    const AgentStore& hunters = world().population(0);
    Id youngest = 0;
    for (size_t row = 0; row < hunters.size(); ++row) {
        youngest = std::max(youngest, (*hunters.parents())[row] == 1 ? hunters.idAt(row) : 0);
    }
    EXPECT_EQ(selection.living(), (AgentKey{firstPopulation, youngest}));
}

TEST_F(Story, NotablesAndNamesBelongToTheLiving)
{
    open("[hunters]\ncount=0\nspeed=0\nreproduction_rate=0",
         "x,y,size,age\n300,300,0.9,1\n302,300,0.2,9\n700,300,0.3,5\n900,300,1,0");
    stepper.name(Names::ofCreature(firstPopulation, 2), "Lunch");
    stepper.name(Names::ofCreature(firstPopulation, 3), "Ada");
    run(3);
    std::map<std::string, Id> found;
    for (const Notable& notable : notablesOf(stepper.run(), {}, 32)) {
        found[notable.distinction] = notable.key.id;
    }
    EXPECT_EQ(found["The best hunter"], 1);
    EXPECT_EQ(found["The oldest"], 3);
    EXPECT_EQ(found["The largest"], 4);
    const std::vector<NameTag> tags = nameTagsOf(stepper.run(), {});
    ASSERT_EQ(tags.size(), 1);
    EXPECT_EQ(tags[0].name, "Ada");
    EXPECT_EQ(tags[0].place.x, 700);
}

TEST(Quartiles, LieBetweenTheNearestValues)
{
    const TestWorld world("[hunters]\ncount=0",
                          {{"hunters", "x,y,size\n9,9,0.9\n99,9,0.1\n199,9,0.5\n299,9,0.3"}});
    const auto values = measure(world, extrasAmong(world, {"hunters.size_q1", "hunters.size_q3"}));
    EXPECT_NEAR(values[values.size() - 2], 0.25, 1e-6);
    EXPECT_NEAR(values.back(), 0.6, 1e-6);
}

RC_GTEST_PROP(Notes, ComeBackFromAScenarioAsTheyWere, (const std::vector<std::uint8_t>& letters))
{
    const std::u32string alphabet = U"a. \n\t\"'\\#=[]é";
    Scenario scenario =
        scenarioOf("[notes]\nkind='hunters'\n[look]\nnotes={shape='hawk',charts=['kills','size']}");
    for (const std::uint8_t letter : letters) {
        scenario.notes += toUtf8(alphabet[letter % alphabet.size()]);
    }
    const Scenario read = scenarioOf(scenarioText(scenario, Detail::Changes));
    RC_ASSERT(read.notes == scenario.notes);
    RC_ASSERT(read.looks == scenario.looks);
}

TEST(Notes, BadLooksAndOverlongNotesAreRefusedWithTheirLine)
{
    for (const auto& [text, message] :
         {std::pair<std::string, const char*>{"[flock]\n[look]\nflock={shape='hwak'}", "hawk"},
          {"[flock]\n[look]\nflock={charts=['oder']}", "order"},
          {"[slime]\n[look]\nslime={shape='hawk'}", "shape"},
          {"[flock]\n[world]\nnotes='" + std::string(10001, 'a') + "'", "at most 10000"}}) {
        const std::string error = refusal([&, &written = text] { scenarioOf(written); });
        EXPECT_THAT(error, testing::AllOf(HasSubstr(":3:"), HasSubstr(message)));
    }
}

} // namespace
} // namespace biotope
