#pragma once

#include "core/history/timeline.h"
#include "core/io/source.h"
#include "core/run/backup.h"

namespace biotope {

/// A world with all that a snapshot keeps beside it: how it started, and its history.
class Run {
public:
    Run(const Source& source, Machine& machine);
    /// From a start, as though it had never run.
    Run(const WorldState& start, Machine& machine);

    /// Good until the next seek() or undo().
    const World& world() const { return *m_world; }
    const WorldState& start() const { return m_start; }
    const History& history() const { return m_history; }
    const Viewpoint& viewpoint() const { return m_viewpoint; }
    const Ancestry& ancestry() const { return m_ancestry; }
    const Names& names() const { return m_names; }

    void name(const Names::Key& key, const QString& name) { m_names.set(key, name); }

    /// From now on, a step that fails or is abandoned leaves the world as it was.
    void keepBackups() { m_backup = std::make_unique<Backup>(); }
    /// From now on the run can go back. Null until then.
    void keepTimeline(double budgetBytes);
    const Timeline* timeline() const { return m_timeline.get(); }
    size_t commandsApplied() const { return m_now.commands; }
    /// To the state that the run had at a step, or the nearest that it has had.
    void seek(std::uint64_t step);
    /// Back to just before the latest gesture, which is forgotten with all that followed it.
    void undo();

    /// Within the timeline, this repeats the commands that were given there. Beyond it, it returns
    /// whether a population died out.
    bool step();
    /// Goes on from a later state that something else has worked out.
    void importState(const WorldState& state);
    /// After every step of a run whose past matters. Says whether the history has grown.
    bool observe();
    /// Within the timeline, this branches: the old future is forgotten.
    CommandResult apply(const Command& command);
    /// Keeps a setting that needs a restart for the next one. False for any other command.
    bool keepForRestart(const Command& command);
    const std::map<Address, double>& onRestart() const { return m_onRestart; }
    /// What a restart would begin with.
    Scenario nextScenario(const Looks& looks) const;
    /// Makes the world as it is now the start: for agents that were placed before the first step.
    void startHere() { m_start = m_world->store(); }

    Snapshot snapshot() const;

private:
    Run(Snapshot snapshot, const Source& source, Machine& machine);

    void goTo(Timeline::Moment target);
    void forgetFuture();
    void replaceWorld(const WorldState& state);
    void stepWorld();
    CommandResult execute(const Command& command);

    Names namesOfTheBorn() const;

    std::unique_ptr<World> m_world;
    std::unique_ptr<Timeline> m_timeline;
    std::unique_ptr<Backup> m_backup;
    Timeline::Moment m_now;
    WorldState m_start;
    History m_history;
    Viewpoint m_viewpoint;
    Ancestry m_ancestry;
    Names m_names;
    std::map<Address, double> m_onRestart;
};

/// A source's settings, with its assignments made, without starting its world.
Scenario settingsOf(const Source& source);

void save(const Snapshot& snapshot, const QString& path, ThreadPool& pool);

} // namespace biotope
