#include "core/io/export/agents_file.h"
#include "core/io/snapshot/journal_file.h"
#include "core/life/registry.h"
#include "core/run/undo_stack.h"
#include "tests/support/worlds.h"

namespace biotope {
namespace {

const std::string smallWorld =
    "[world]\nwidth=200\nheight=200\n[flock]\ncount=12\n[hunters]\ncount=3\nmax_count=5";

/// A run with its undoing, as the window has them.
struct Lab {
    explicit Lab(double budgetBytes = 1e8) : budget(budgetBytes) { run->keepTimeline(budget); }
    void step(size_t steps)
    {
        for (; steps > 0; --steps) {
            run->step();
            run->observe();
        }
    }
    void change(const Command& command, Gesture gesture = 0)
    {
        undoStack.change(*run, command, gesture);
    }
    std::string saved() { return encodeSnapshot(run->snapshot(), machine.pool); }
    void open(Snapshot snapshot)
    {
        run = std::make_unique<Run>(std::move(snapshot), machine);
        run->keepTimeline(budget);
        undoStack = {};
    }
    void reopen() { open(decodeSnapshot(saved(), machine.pool)); }
    std::string hash() const { return run->world().hash(); }

    double budget;
    Machine machine{1};
    std::unique_ptr<Run> run = std::make_unique<Run>(WorldState{scenarioOf(smallWorld)}, machine);
    UndoStack undoStack;
};

Command randomCommand(const World& world, Random& random)
{
    const Vec2 place = world.arena().randomPlace(random);
    const AgentStore& hunters = world.population(secondPopulation);
    const AgentKey hunter{secondPopulation, hunters.size() > 0 ? hunters.idAt(0) : 0};
    const Heredity heredity = hunters.size() > 0 ? heredityOf(hunters, 0) : Heredity();
    const std::vector<Command> commands{
        SetParameter{{firstPopulation, "noise"}, random.uniform()},
        SetParameter{{firstPopulation, "count"}, double(random.below(20))},
        SetParameter{{noPopulation, "width"}, double(150 + random.below(99))},
        UseTool{firstPopulation, std::array{"wall", "unwall", "add", "erase"}[random.below(4)],
                place, place + random.inDisc(20), 4},
        SetLinks{{{secondPopulation, Verb::Flees, firstPopulation, 20, random.uniform()}}},
        RenamePopulation{firstPopulation, "birds" + toText(random.below(9))},
        AddPopulation{"moss", world.scenario().kinds.named("plants")},
        RemovePopulation{world.population(world.populationCount() - 1).serial() > secondPopulation
                             ? world.population(2).serial()
                             : noPopulation},
        PlaceAgents{firstPopulation,
                    std::make_shared<AgentRows>(parseAgents("x,y,vx\n5,5,\n9,9,3", "a.csv"))},
        EditAgents{secondPopulation, {{hunter.id, {{}, {{"size", 0.5}}}}}},
        ReleaseAgent{secondPopulation, heredity, place},
        CloneAgent{hunter},
        MoveAgent{hunter, place},
        RemoveAgent{hunter},
        SetSeed{random.bits()},
        SetHabitat{scenarioOf(smallWorld + filled("\n[[zones]]\nname='z'\ndisc=[90,90,%1]\n"
                                                  "current=[9,0]\n[[cycles]]\nkey='world.solid@z'\n"
                                                  "low=false\nhigh=true\nshape='square'\nperiod=14",
                                                  5 + random.below(40)))
                       .habitat}};
    return commands[random.below(commands.size())];
}

RC_GTEST_PROP(Journal, AMonkeyFindsEveryStateThatItEverSaw, (std::uint64_t seed))
{
    Random random = randomFrom(seed);
    Lab lab(random.chance(0.5F) ? 1e5 : 1e8);
    std::vector<std::pair<JournalPosition, std::string>> seen;
    for (int action = 0; action < 40; ++action) {
        const std::vector<Branch>& branches = lab.run->journal().branches;
        const Branch& any = branches[random.below(branches.size())];
        const std::vector<std::function<void()>> actions{
            [&] { lab.step(random.below(random.chance(0.2F) ? 400 : 20)); },
            [&] { lab.step(1); },
            [&] {
                refusal(
                    [&] { lab.change(randomCommand(lab.run->world(), random), random.below(3)); });
            },
            [&] { refusal([&] { lab.change(randomCommand(lab.run->world(), random)); }); },
            [&] {
                lab.run->goTo({any.id, any.timeline.momentOf(random.below(any.timeline.last + 2))});
            },
            [&] { lab.undoStack.undo(*lab.run); },
            [&] { lab.undoStack.redo(*lab.run); },
            [&] {
                if (random.chance(0.4F)) {
                    lab.undoStack.restart(*lab.run, WorldState{lab.run->nextScenario({})});
                } else if (random.chance(0.7F)) {
                    lab.reopen();
                } else if (const Id gone = any.id; gone != lab.run->place().branch) {
                    lab.run->editJournal([gone](Journal& journal) { journal.remove(gone); });
                    std::erase_if(seen,
                                  [gone](const auto& entry) { return entry.first.branch == gone; });
                }
            }};
        actions[random.below(actions.size())]();
        seen.emplace_back(lab.run->place(), lab.hash());
    }
    lab.reopen();
    for (size_t left = seen.size(); left > 0; --left) {
        std::swap(seen[left - 1], seen[random.below(left)]);
        lab.run->goTo(seen[left - 1].first);
        RC_ASSERT(lab.hash() == seen[left - 1].second);
    }
}

TEST(UndoStack, TakesAWholeStrokeOfWallBackInThePresent)
{
    Lab lab;
    lab.change(UseTool{{}, "wall", {10, 10}, {10, 10}, 3}, 7);
    lab.step(1);
    lab.change(UseTool{{}, "wall", {10, 10}, {90, 10}, 3}, 7);
    lab.step(50);
    EXPECT_EQ(lab.run->timeline()->marks.size(), 1);
    EXPECT_EQ(lab.undoStack.undoText(*lab.run), "the change of the walls");
    lab.undoStack.undo(*lab.run);
    EXPECT_THAT(lab.run->world().scenario().obstacles, IsEmpty());
    EXPECT_EQ(lab.run->world().steps(), 51);
    EXPECT_EQ(lab.undoStack.undoText(*lab.run), "");
    lab.undoStack.redo(*lab.run);
    EXPECT_EQ(lab.run->world().scenario().obstacles.size(), 2);
    lab.undoStack.undo(*lab.run);
    EXPECT_THAT(lab.run->world().scenario().obstacles, IsEmpty());
}

TEST(UndoStack, GoesBackBeforeWhatHasNoInverseAndKeepsTheRunSince)
{
    Lab lab;
    lab.step(10);
    const std::string before = lab.hash();
    lab.change(RemoveAgent{{firstPopulation, 1}});
    lab.step(20);
    const std::string after = lab.hash();
    EXPECT_EQ(lab.undoStack.undoText(*lab.run),
              "the change to a creature, by going back to step 10");
    lab.undoStack.undo(*lab.run);
    EXPECT_EQ(lab.hash(), before);
    lab.step(1);
    EXPECT_TRUE(lab.run->world().population(0).rowOf(1)) << "playing on does not repeat it";
    EXPECT_EQ(lab.run->journal().branches.size(), 2);
    lab.undoStack.redo(*lab.run);
    EXPECT_EQ(lab.hash(), after);
}

TEST(Journal, AJumpThatIsCancelledChangesNothing)
{
    Lab lab;
    lab.step(200);
    const std::string before = lab.hash();
    EXPECT_THROW(lab.run->seek(150,
                               [](double share) {
                                   if (share > 0.5) {
                                       throw Abandoned();
                                   }
                               }),
                 Abandoned);
    EXPECT_EQ(lab.hash(), before);
}

TEST(Journal, AProgramThatReplaysDifferentlyShowsOnlyTheStoredSteps)
{
    Lab lab;
    lab.step(240);
    const std::string stored = lab.hash();
    lab.step(20);
    lab.change(SetParameter{{firstPopulation, "noise"}, 0.5});
    lab.step(40);
    const std::string last = lab.hash();

    // A command that does something else stands for a model that has changed.
    Snapshot snapshot = lab.run->snapshot();
    auto& entry = snapshot.journal.branches[0].timeline.log[0];
    entry = std::make_shared<const Timeline::Entry>(
        Timeline::Entry{260, 0, SetParameter{{firstPopulation, "noise"}, 0.6}});
    lab.open(decodeSnapshot(encodeSnapshot(snapshot, lab.machine.pool), lab.machine.pool));
    EXPECT_THAT(refusal([&] { lab.run->seek(250); }),
                HasSubstr("stored whole can be shown: 240, 300"));
    EXPECT_EQ(lab.hash(), last);
    lab.run->seek(270);
    EXPECT_EQ(lab.hash(), stored);
    lab.step(1);
    EXPECT_EQ(lab.run->journal().branches.size(), 2) << "playing on from there is a branch";
}

TEST(Journal, FiftyBranchesOfAMillionStepsKeepTheirBudgets)
{
    constexpr double budget = 8 << 20;
    Lab lab(budget);
    lab.open({WorldState{scenarioOf("[plants]\ncount=40")},
              WorldState{scenarioOf("[plants]\ncount=40")}});
    for (int branch = 1; branch <= 50; ++branch) {
        lab.change(SetParameter{{firstPopulation, "food"}, double(branch + 100)});
        lab.step(20000);
        ASSERT_LE(lab.run->journal().bytes(), 1.01 * budget);
        lab.run->seek(lab.run->world().steps() - 5000);
    }
    EXPECT_LT(lab.saved().size(), budget / 2);
    lab.reopen();
    EXPECT_EQ(lab.run->journal().branches.size(), 50);
}

RC_GTEST_PROP(Journal, ADamagedOneIsRefusedOrCanBeWalked, (std::uint64_t seed))
{
    Random random = randomFrom(seed);
    Lab lab;
    for (int change = 0; change < 6; ++change) {
        refusal([&] { lab.change(randomCommand(lab.run->world(), random)); });
        lab.step(3);
        lab.run->seek(lab.run->world().steps() - random.below(2));
    }
    Snapshot snapshot = lab.run->snapshot();
    StoredJournal stored = storeJournal(snapshot.journal, snapshot.place);
    stored.index[random.below(stored.index.size())] ^= std::byte(1 << random.below(8));
    refusal([&] {
        std::tie(snapshot.journal, snapshot.place) = restoreJournal(stored, builtInKinds());
        if (snapshot.place.moment.step == snapshot.world.step) {
            lab.open(snapshot);
            for (const Branch& branch : snapshot.journal.branches) {
                lab.run->goTo({branch.id, branch.timeline.momentOf(random.below(20))});
                lab.step(2);
            }
        }
    });
    RC_ASSERT(World(lab.run->world().store(), lab.machine).hash() == lab.hash());
}

TEST(Journal, DamageIsNamed)
{
    Lab lab;
    lab.step(5);
    Snapshot snapshot = lab.run->snapshot();
    snapshot.journal.branches[0].timeline.last = 2;
    EXPECT_THAT(refusal([&] {
                    decodeSnapshot(encodeSnapshot(snapshot, lab.machine.pool), lab.machine.pool);
                }),
                HasSubstr("the journal is damaged: its parts do not fit together"));
}

TEST(Compatibility, Format2StillOpensWithItsBranches)
{
    Machine machine(1);
    biotope::Run run(WorldSource{dataPath("format-2/branches.biotope")}, machine);
    ASSERT_EQ(run.journal().branches.size(), 2);
    EXPECT_EQ(run.branch().fork, 30);
    EXPECT_EQ(run.world().scenario().entry("hunters.cost").value, 3);
    run.goTo({1, run.journal()[1].timeline.end()});
    EXPECT_EQ(run.world().steps(), 90);
    EXPECT_EQ(run.world().scenario().entry("hunters.cost").value, 7);
    EXPECT_EQ(run.history().steps().back(), 90);
}

TEST(Compatibility, Format2StillOpensWithEveryPartOfAJournal)
{
    Machine machine(1);
    biotope::Run run(WorldSource{dataPath("format-2/every-part.biotope")}, machine);
    const Branch& first = run.journal()[1];
    std::set<size_t> commands;
    for (const auto& entry : first.timeline.log) {
        commands.insert(entry->command.index());
    }
    EXPECT_EQ(commands.size(), 14);
    EXPECT_EQ(first.name, "Ünï");
    EXPECT_EQ(first.bookmarks.at(7), "Seven");
    EXPECT_EQ(first.names[Names::ofCreature(secondPopulation, 1)], "Ada");
    EXPECT_EQ(first.onRestart.at({noPopulation, "height"}), 321);
    EXPECT_TRUE(first.timeline.leapsTo(300));
    EXPECT_EQ(run.branch().parent, 0) << "it was restarted";
    for (const Timeline::Keyframe& keyframe : std::vector(first.timeline.keyframes)) {
        if (!keyframe.state->tables.empty()) {
            run.goTo({1, keyframe.moment});
            EXPECT_EQ(run.world().steps(), keyframe.moment.step);
        }
    }
    EXPECT_EQ(run.world().steps(), 310);
}

TEST(Compatibility, Format2StillOpensWithNotesShapesAndCharts)
{
    for (const char* file : {"format-2/told.toml", "format-2/told.biotope"}) {
        const Scenario scenario = settingsOf({dataPath(file)});
        EXPECT_EQ(scenario.notes, "Try <b>this</b>,\nand thät.");
        const Look& look = scenario.looks.at({firstPopulation});
        EXPECT_EQ(look.shape, Glyph::Pike);
        EXPECT_THAT(look.charts, ElementsAre("kills", "size"));
    }
}

TEST(Compatibility, Format2StillOpensWithAHabitatAndSwimmers)
{
    Machine machine(1);
    biotope::Run run(WorldSource{dataPath("format-2/built.biotope")}, machine);
    const auto& log = run.branch().timeline.log;
    ASSERT_EQ(log.size(), 3);
    EXPECT_EQ(std::get<AddRole>(log[0]->command).links.size(), 1);
    EXPECT_EQ(std::get<SetHabitat>(log[1]->command).habitat.zones.size(), 5);
    EXPECT_EQ(std::get<StartOver>(log[2]->command).settings.size(), 1);
    const Scenario& scenario = run.world().scenario();
    EXPECT_EQ(scenario.entry("hunters.cost@lake").value, 2);
    EXPECT_EQ(scenario.entry("cycles.1.period").value, 50);
    EXPECT_EQ(scenario.entry("events.storm.add.fish@lake").value, 5);
    EXPECT_EQ(scenario.entry("hunters.symmetric").value, 1);
    EXPECT_EQ(run.world().population(8).size(), 6) << "the swimmers";
    EXPECT_EQ(run.world().hash(), "a6f65447fce0d2ce3a5798d10eaf80b3");
}

} // namespace
} // namespace biotope
