#include "core/guide/colour_key.h"
#include "core/guide/preset_page.h"
#include "core/guide/trials.h"
#include "core/io/load/world_source.h"
#include "core/io/scenario/scenario_file.h"
#include "core/io/snapshot/snapshot.h"
#include "core/picture/scene.h"
#include "core/run/run.h"
#include "core/scenario/scenario_edits.h"
#include "tests/support/worlds.h"

#include <random>
#include <rapidcheck/gtest.h>

namespace biotope {
namespace {

const std::string twoIslands = R"(links = ["grazers eats grass"]
[grass]
kind = "plants"
count = 300
regrowth = 40
[grazers]
kind = "hunters"
count = 30
[[zones]]
name = "wet"
rect = [0, 0, 800, 1000]
[[zones]]
name = "dry"
rect = [800, 0, 1600, 1000]
[[events]]
name = "drought"
at = 20
until = 50
set = {"grass.regrowth@dry" = 0}
)";

const std::string lessonOfIslands = twoIslands + R"([lesson]
controls = ["Grazers.mutation_rate", {key = "events.drought.grass.regrowth@dry", label = "Rain"}, "world.width"]
charts = [["grazers.size_mean@wet", "grazers.size_mean@dry"], {title = "Food", curves = ["grass.count"]}]
[[lesson.pages]]
title = "Predict"
text = "Press **Play**."
until = 3600
)";

Strings keysOf(const Lesson& lesson)
{
    Strings keys;
    for (const Lesson::Control& control : lesson.controls) {
        keys.push_back(control.key);
    }
    for (const Lesson::Chart& chart : lesson.charts) {
        append(keys, chart.curves);
    }
    return keys;
}

TEST(LastingEvents, GiveTheAgentsOfTwoEventsThatSetAndSetBack)
{
    TestWorld lasting(replaced(twoIslands, "@dry\"", "\""));
    TestWorld pair(replaced(replaced(twoIslands, "@dry\"", "\""), "until = 50\n", "") +
                   "[[events]]\nat = 50\nset = {\"grass.regrowth\" = 40}\n");
    lasting.run(49);
    EXPECT_EQ(lasting.present().entry("grass.regrowth").value, 0);
    lasting.run(40);
    pair.run(89);
    EXPECT_EQ(lasting.hash(), pair.hash());
}

TEST(LastingEvents, LeaveAZoneFollowingTheRestAgain)
{
    TestWorld world(twoIslands);
    world.run(50);
    world.set("grass.regrowth=7");
    EXPECT_EQ(world.present().entry("grass.regrowth@dry").value, 7);
}

RC_GTEST_PROP(LastingEvents, ARestoredWorldGoesOnAlike, (std::uint64_t seed))
{
    std::mt19937_64 random(seed);
    Scenario scenario = scenarioOf(twoIslands);
    for (int event = 0; event < 3; ++event) {
        addEvent(scenario,
                 {.at = double(random() % 12),
                  .actions = {{.key = random() % 2 == 0 ? "grass.count" : "grass.count@dry",
                               .value = double(random() % 500)}},
                  .until = double(random() % 12)});
    }
    TestWorld world(scenario);
    const auto saved = int(random() % 12);
    world.run(saved);
    WorldState state = world.store();
    state.scenario = scenarioOf(scenarioText(state.scenario, Detail::Complete));
    TestWorld restored(state);
    for (int step = saved; step < 13; ++step) {
        RC_ASSERT(restored.hash() == world.hash());
        RC_ASSERT(TestWorld(world.store()).hash() == world.hash());
        world.run(1);
        restored.run(1);
    }
}

TEST(LastingEvents, AreKeptByTheJournal)
{
    Machine machine(1);
    biotope::Run run(WorldState{scenarioOf(twoIslands)}, machine);
    run.keepTimeline(1e8);
    Habitat longer = run.world().scenario().habitat;
    longer.events[0].until = 60;
    run.step();
    run.apply(SetHabitat{longer});
    for (int step = 0; step < 70; ++step) {
        run.step();
    }
    biotope::Run opened(decodeSnapshot(encodeSnapshot(run.snapshot(), machine.pool), machine.pool),
                        machine);
    opened.rewind(55);
    EXPECT_EQ(opened.world().present().entry("grass.regrowth@dry").value, 0);
}

TEST(Lessons, AreReadWithTheirKeysAsBiotopeSpellsThem)
{
    const Lesson lesson = scenarioOf(lessonOfIslands).lesson;
    EXPECT_THAT(keysOf(lesson),
                ElementsAre("grazers.mutation_rate", "events.drought.grass.regrowth@dry",
                            "world.width", "grazers.size_mean@wet", "grazers.size_mean@dry",
                            "grass.count"));
    EXPECT_EQ(lesson.pages.at(0), (Lesson::Page{"Predict", "Press **Play**.", 3600}));
    EXPECT_EQ(TestWorld(lessonOfIslands).hash(), TestWorld(twoIslands).hash());
}

TEST(Lessons, AreRefusedWithTheLineOfWhatIsWrong)
{
    for (const auto& [text, message] : std::map<std::string, std::string>{
             {"controls = [\n'grass.count',\n'grazers.cots']",
              ":23: unknown parameter \"grazers.cots\""},
             {"controls = [{label = 'x'}]", ":21: a control needs a key"},
             {"controls = ['grass.count', 'Grass.count']", ":21: \"grass.count\" appears twice"},
             {"controls = ['@pour']", ":21: there is no button"},
             {"charts = [\n['grazers.count@moon']]", ":22: unknown statistic"},
             {"charts = [[]]", ":21: a chart needs a statistic"},
             {"sliders = []", ":21: "},
             {"[[lesson.pages]]\nuntil = -1", ":22: until"}}) {
        EXPECT_THAT(refusal([&] { scenarioOf(twoIslands + "[lesson]\n" + text); }),
                    HasSubstr(message));
    }
    EXPECT_THAT(refusal([] { scenarioOf(replaced(twoIslands, "until = 50", "until = 10")); }),
                HasSubstr("would end before it begins"));
}

RC_GTEST_PROP(Lessons, ComeBackFromTheirText, (std::uint64_t seed))
{
    Scenario scenario = scenarioOf(lessonOfIslands);
    std::mt19937_64 random(seed);
    const auto words = [&] {
        const Strings pieces{"'", "'''", "\"", "\\", "\n", "\t", "ü", "</script>", " ", "\x01"};
        std::string text;
        for (size_t left = random() % 9; left > 0; --left) {
            text += pieces[random() % pieces.size()];
        }
        return text;
    };
    scenario.lesson.controls[0].label = words();
    scenario.lesson.charts[0].title = words();
    scenario.lesson.pages.push_back({words(), words()});
    RC_ASSERT(scenarioOf(scenarioText(scenario, Detail::Changes)).lesson == scenario.lesson);
}

TEST(Lessons, OpenFromFormat3)
{
    Machine machine(1);
    const std::string snapshot = contentsOf(dataPath("format-3/lesson.biotope"));
    for (const Scenario& stored : {decodeSnapshot(snapshot, machine.pool).world.scenario,
                                   scenarioOf(contentsOf(dataPath("format-3/lesson.toml")))}) {
        EXPECT_TRUE(stored.lesson == scenarioOf(lessonOfIslands).lesson);
    }
}

TEST(Lessons, LeaveAPopulationOfThatNameAlone)
{
    const Scenario scenario = scenarioOf("format = 2\n[lesson]\nkind = 'plants'\ncount = 7");
    EXPECT_EQ(scenario.entry("lesson.count").value, 7);
    EXPECT_TRUE(scenario.lesson.empty());
}

TEST(Lessons, FollowRenamesAndLoseWhatIsRemoved)
{
    Scenario scenario =
        editedScenario(scenarioOf(lessonOfIslands), RenamePopulation{firstPopulation, "moss"}, 0);
    Habitat habitat = scenario.habitat;
    habitat.renameZone(1, "east");
    scenario = editedScenario(scenario, SetHabitat{habitat}, 0);
    habitat.events[0].name = "summer";
    scenario = editedScenario(scenario, SetHabitat{habitat}, 0);
    scenario = editedScenario(scenario, RemovePopulation{secondPopulation}, 0);
    EXPECT_THAT(keysOf(scenarioOf(scenarioText(scenario, Detail::Changes)).lesson),
                ElementsAre("events.summer.moss.regrowth@east", "world.width", "moss.count"));
}

TEST(Lessons, NameAButtonByItsMethod)
{
    for (const char* key : {"@pour", "hand.pour"}) {
        EXPECT_EQ(ShownControl::of(preset("sandpile"), {key}).press.tool, "button_pour");
    }
}

std::shared_ptr<const History> historyOf(const TrialStart& start, std::uint64_t end)
{
    Machine machine(1);
    TrialRun run(start, {}, end, machine);
    while (run.step()) {
    }
    return run.history();
}

TEST(Trials, AreLabelledByWhatWasChanged)
{
    const Scenario scenario = scenarioOf(lessonOfIslands);
    Trials trials({scenario}, scenario.lesson);
    const auto history = historyOf(trials.next(), 150);
    trials.finish(history);
    trials.choose("events.drought.grass.regrowth@dry", 5, 120);
    trials.choose("world.width", 900, 120);
    EXPECT_TRUE(trials.waits());
    trials.finish(history);
    trials.finish(history);
    trials.choose("events.drought.grass.regrowth@dry", 6, 150);
    trials.finish(history);
    Strings labels;
    std::ranges::transform(trials.earlier(), std::back_inserter(labels), &LessonTrial::label);
    EXPECT_THAT(labels, ElementsAre("1: Nothing changed", "2: Rain = 5 from 0:02",
                                    "3: Rain = 5; World: Width = 900"));
}

TEST(Trials, ABandHoldsTheRunsOfOtherSeeds)
{
    const Scenario scenario = scenarioOf(lessonOfIslands);
    Trials trials({scenario}, scenario.lesson);
    const size_t trial = trials.beginRepeats();
    std::vector<double> sizes;
    for (size_t repeat = 0; repeat < 3; ++repeat) {
        trials.addRepeat(trial, historyOf(trials.next().repeated(repeat), 40));
        TestWorld plain("seed = " + toText(2 + repeat) + '\n' + twoIslands);
        plain.run(40);
        sizes.push_back(plain.statistic("grazers.size_mean"));
    }
    const LessonTrial::Band band = trials.earlier().at(0).bandOf({secondPopulation, "size_mean"});
    EXPECT_EQ(band.steps.back(), 40);
    EXPECT_EQ(band.low.back(), std::ranges::min(sizes));
    EXPECT_EQ(band.high.back(), std::ranges::max(sizes));
    EXPECT_LT(band.low.back(), band.high.back());
}

TEST(Trials, OfGivenCreaturesBeginWithThemAndWithLaterSettings)
{
    TestWorld evolved(lessonOfIslands);
    evolved.run(10);
    Machine machine(1);
    biotope::Run run(evolved.store(), machine);
    run.step();
    run.apply(SetParameter{{secondPopulation, "cost"}, 3});
    const Trials trials(startOfLesson(run, {}), evolved.scenario().lesson);
    const TestWorld begun(trials.next().state(machine));
    EXPECT_EQ(begun.steps(), 10);
    EXPECT_EQ(begun.column("grazers", "x"), evolved.column("grazers", "x"));
    EXPECT_EQ(begun.scenario().entry("grazers.cost").value, 3);
    EXPECT_EQ(trials.controls().size(), 2) << "the width needs a new world";
}

TEST(Presets, EachHasAPageWhoseSlidersExistAndALegendThatSaysSomething)
{
    for (const std::string& name : presetNames()) {
        const Scenario scenario = preset(name);
        const auto page = PresetPage::of(Annotations::of(scenario), scenario);
        ASSERT_TRUE(page) << name;
        EXPECT_THAT(page->question, testing::EndsWith("?")) << name;
        EXPECT_EQ(std::set(page->trials.begin(), page->trials.end()).size(), 3) << name;
        for (const std::string& trial : page->trials) {
            const Strings parts = split(trial, "**");
            for (size_t bold = 1; bold < parts.size(); bold += 2) {
                EXPECT_TRUE(std::ranges::any_of(
                    page->sliders,
                    [&](const std::string& key) {
                        return asMarkdown(scenario.entry(key).parameter->label) == parts[bold];
                    }))
                    << name << ": " << trial;
            }
        }
        for (const KeyLine& line : colourKeyOf(scenario, {.looks = scenario.looks})) {
            EXPECT_TRUE(!line.colours.empty() || contains(line.before, ": "))
                << name << ": " << line.before;
        }
    }
}

TEST(Presets, EachReadyLessonHasPupilsPredictTryAndExplain)
{
    EXPECT_EQ(lessonNames().size(), 6);
    for (const std::string& name : lessonNames()) {
        const std::vector<Lesson::Page> pages = preset(name).lesson.pages;
        EXPECT_THAT((Strings{pages.at(0).title, pages.at(1).title, pages.back().title}),
                    ElementsAre("Predict", "Try", "Explain"));
    }
}

} // namespace
} // namespace biotope
