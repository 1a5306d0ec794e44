#include "core/io/scenario/scenario_file.h"
#include "core/rules/kind/compile.h"
#include "core/run/run.h"
#include "core/scenario/scenario_edits.h"
#include "tests/support/worlds.h"
#include "ui/widgets/qt_text.h"

namespace biotope {
namespace {

/// From all over Unicode, with plenty of what means something to TOML, JSON and Qt.
std::string anyText(Random& random)
{
    const Strings awkward{"\"",     "'",
                          "'''",    "\"\"\"",
                          "\\",     "\n",
                          "\r",     "\t",
                          "#",      "=",
                          ".",      "%1",
                          "[",      std::string(1, 0),
                          "\x1a",   "\x7f",
                          "\u0085", "\u2028",
                          "\ufeff", std::string(300, '.')};
    std::string text;
    for (size_t letters = random.below(8); letters > 0; --letters) {
        const auto code = char32_t(random.below(random.chance(0.8F) ? 0x3000 : 0x110000));
        text += random.chance(0.3F) || (code >= 0xd800 && code < 0xe000)
                    ? awkward[ptrdiff_t(random.below(size_t(awkward.size())))]
                    : toUtf8(code);
    }
    return text;
}

std::string anyName(Random& random)
{
    std::string name;
    while (letterCount(name) < 4) {
        const auto code = char32_t(random.below(random.chance(0.9F) ? 0x600 : 0x20000));
        name += isLetter(code) ? toUtf8(code) : std::string();
    }
    return name;
}

RC_GTEST_PROP(Saving, WhateverCanBeSavedOpensWithTheSameHash, (std::uint64_t seed))
{
    Random random = randomFrom(seed);
    const auto name = [&] { return anyName(random); };
    Scenario start = scenarioOf(
        "world = {width = 90, height = 60}\nplants = {count = 5}\nhunters = {count = 3}");
    start.title = anyText(random);
    start.description = anyText(random);
    start.notes = anyText(random);
    Machine machine(1);
    biotope::Run run(WorldState{start}, machine);
    run.keepTimeline(Journal::fileBudget);

    // What is refused is not saved either.
    size_t accepted = 0;
    const auto attempt = [&](const std::function<Command()>& make) {
        accepted += refusal([&] { run.apply(make()); }) == "no error" ? 1 : 0;
        run.step();
    };
    const std::string kind = "K" + name();
    const std::string parameter = name();
    const std::string trait = "T" + name();
    const std::string comment = replaced(replaced(anyText(random), '\n', ""), '\r', "");
    attempt([&] {
        const std::string rules =
            filled("class %1(Agent):\n    count = param(2)\n    %2 = param(0.5, "
                   "0, 1, \"%3\")\n    %4 = state(1.0)\n    %5 = gene(0, 1)\n",
                   kind, parameter, name(), name(), name()) +
            filled("class %1(Trait):\n    %2 = param(2.0)\n", trait, name());
        return SetRules{rules::compile({{anyText(random) + ".rules", rules}})};
    });
    attempt([&] {
        return SetRules{
            rules::compile({{"a.rules", (run.world().scenario().rules
                                             ? run.world().scenario().rules->files()[0].text
                                             : std::string()) +
                                            "# " + comment}})};
    });
    attempt([&] { return SetTraits{secondPopulation, {trait}}; });
    attempt([&] { return RenamePopulation{firstPopulation, name()}; });
    attempt([&] {
        Scenario changed = run.world().scenario();
        const std::string zone = name();
        const std::string key = changed.populations.size() > 2
                                    ? changed.populations[2].name + '.' + parameter
                                    : changed.populations[0].name + ".food";
        addZone(changed, {zone, {.points = {{0, 0}, {40, 40}}}, {{key, 0.25}}});
        changed.set(changed.populations[0].name + ".start_in", zone);
        addEvent(changed, {name(), 50, {{.key = key, .value = 0.75}}});
        addCycle(changed, {name(), key + '@' + zone, 0, 1});
        return SetHabitat{changed.habitat};
    });
    RC_ASSERT(accepted > 0U);
    run.name(Names::ofCreature(secondPopulation, 1), anyText(random));
    run.editJournal([&](Journal& journal) {
        journal.rename(run.branch().id, anyText(random));
        journal.bookmark(run.branch().id, 1, anyText(random));
    });

    Snapshot snapshot = run.snapshot();
    snapshot.editor.drafts = {{anyText(random), anyText(random)}};
    biotope::Run opened(decodeSnapshot(encodeSnapshot(snapshot, machine.pool), machine.pool),
                        machine);
    RC_ASSERT(opened.world().hash() == run.world().hash());
    RC_ASSERT(opened.editor().drafts == snapshot.editor.drafts);
    RC_ASSERT(opened.world().scenario().title == start.title);
    opened.rewind(3);
    run.rewind(3);
    RC_ASSERT(opened.world().hash() == run.world().hash());
    for (const Detail detail : {Detail::Changes, Detail::Explained}) {
        const Scenario& scenario = snapshot.world.scenario;
        RC_ASSERT(TestWorld(parseScenario(scenarioText(scenario, detail), "saved")).hash() ==
                  TestWorld(scenario).hash());
    }
}

TEST(Saving, KeysThatAnEarlierVersionLeftUnquotedAreRead)
{
    Machine machine(1);
    const biotope::Run run(WorldSource{dataPath("format-2/greek.biotope")}, machine);
    EXPECT_EQ(run.world().scenario().entry("host.β").value, 0.25);
    const Scenario typed =
        scenarioOf("title = 'größe = 1'\n[Füchse]\nkind = 'plants' # größe = \"\ncount = 3");
    EXPECT_EQ(typed.title, "größe = 1");
    EXPECT_EQ(typed.entry("füchse.count").value, 3);
}

} // namespace
} // namespace biotope
