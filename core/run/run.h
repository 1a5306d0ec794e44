#pragma once

#include "core/io/load/world_source.h"
#include "core/run/records.h"
#include "core/run/replay.h"

namespace biotope {

/// A world with all that a snapshot keeps beside it: how it started, its history and its branches.
class Run {
public:
    Run(const WorldSource& source, Machine& machine);
    /// From a start, as though it had never run.
    Run(const WorldState& start, Machine& machine);
    Run(Snapshot snapshot, Machine& machine);

    /// Good until the run goes elsewhere in its journal.
    const World& world() const { return *m_present.world; }
    const Ancestry& ancestry() const { return m_present.ancestry; }
    const Viewpoint& viewpoint() const { return m_viewpoint; }
    const EditorState& editor() const { return m_editor; }
    /// Whoever reads another file for it adds that.
    InputFiles& inputs() { return m_inputs; }
    const InputFiles& inputs() const { return m_inputs; }
    const Journal& journal() const { return m_journal; }
    JournalPosition place() const { return {m_branch, m_present.moment, m_leaving}; }
    const Branch& branch() const { return m_journal[m_branch]; }
    const WorldState& start() const { return *branch().start; }
    const History& history() const { return branch().history; }
    const Names& names() const { return branch().names; }
    const std::map<Address, double>& onRestart() const { return branch().onRestart; }
    /// Whether the world is still what its start makes.
    bool isAtStart() const { return m_atStart; }
    /// Null unless the run can go back.
    const Timeline* timeline() const;
    /// In any branch, since it was opened. Those that were only repeated do not count.
    std::uint64_t stepsTaken() const { return m_stepsTaken; }

    /// From now on, a step that fails or is abandoned leaves the world as it was.
    void keepBackups() { m_present.backup.emplace(); }
    /// From now on the world lists its events.
    void keepEvents() { m_present.world->keepEvents(); }
    /// From now on the history has these extra statistics, and no others.
    void measureAlso(std::vector<Address> extras) { m_extras = std::move(extras); }
    const std::vector<Address>& extras() const { return m_extras; }
    /// The settings in which it was made to differ from its source.
    const Entries& differences() const { return m_differences; }
    /// From now on the run can go back.
    void keepTimeline(double budgetBytes);

    /// In the past, this repeats the commands that were given there. Returns whether a population
    /// died out in a new step.
    bool step();
    /// Goes on from a later state that something else has worked out.
    void importState(const WorldState& state);
    /// After every step of a run whose past matters. Says whether the history has grown.
    bool observe();
    /// In the past, this starts a branch.
    CommandResult apply(const Command& command, Gesture gesture = 0);
    /// Keeps a setting that needs a restart for the next one. False for any other command.
    bool keepForRestart(const Command& command);
    /// Whether a user is putting a habitat together: no step has been taken, and no agent touched.
    bool isBeingBuilt() const;
    /// For such a world: makes its agents anew, as a restart would.
    void startOver(Gesture gesture);
    void name(const Names::Key& key, const std::string& name)
    {
        m_journal[m_branch].names.set(key, name);
    }

    /// To that place, or the nearest that can be had. If this throws, the run stays where it was.
    void goTo(JournalPosition place, const JumpProgress& progress = {});
    void seek(std::uint64_t step, const JumpProgress& progress = {})
    {
        goTo({m_branch, timeline()->momentOf(step)}, progress);
    }
    /// The same, but an InputError unless that very step can be had.
    void rewind(std::uint64_t step);
    /// The next step starts a branch, if there is a future that it would repeat.
    void leaveTheFuture() { m_leaving = inThePast(); }
    /// Begins a new branch from a start.
    void restart(const WorldState& start);
    /// For names and bookmarks, and for removing a branch that is not the present one.
    void editJournal(const std::function<void(Journal&)>& edit) { edit(m_journal); }

    /// What a restart would begin with.
    Scenario nextScenario(const Looks& looks) const;
    /// Makes the world as it is now the start: for agents that were placed before the first step.
    void startHere();
    Snapshot snapshot() const;
    /// Only the world, its charts and its families: no start, and no way back in time.
    Snapshot snapshotOfPresent() const;
    /// For a run that can go back.
    ReplayableRun past() const
    {
        return {branch().timeline, m_present.moment, names(), world().scenario(), world().hash()};
    }

private:
    static Run opened(const WorldSource& source, Machine& machine);
    void adapt(const WorldSource& source);
    bool inThePast() const { return timeline() != nullptr && m_present.moment < timeline()->end(); }
    Timeline& line() { return m_journal[m_branch].timeline; }
    void beginTimeline();
    /// Returns whether the steps up to there are known to be repeatable.
    bool fork(Moment moment, Names names);
    void branchOff();
    void keep(bool passed = true);
    void become(RunState present);
    Names namesOfTheBorn() const;

    RunState m_present;
    Viewpoint m_viewpoint;
    EditorState m_editor;
    InputFiles m_inputs;
    Journal m_journal;
    Id m_branch = 1;
    bool m_leaving = false;
    bool m_atStart = false; ///< The world is what its start makes.
    double m_budget = Journal::fileBudget;
    std::uint64_t m_stepsTaken = 0;
    std::vector<Address> m_extras;
    Entries m_differences;
};

/// A source's settings, with its assignments made, without starting its world.
Scenario settingsOf(const WorldSource& source);

void save(const Snapshot& snapshot, const std::string& path, ThreadPool& pool);

} // namespace biotope
