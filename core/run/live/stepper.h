#pragma once

#include "core/run/live/observer.h"
#include "core/run/offload.h"
#include "core/run/undo_stack.h"

namespace biotope {

/// Owns a run, steps it on the processor or on an accelerator, and tells its observers. If the
/// accelerator fails, the processor takes over from the last state that was fetched.
class Stepper {
public:
    explicit Stepper(std::function<void(const std::string& reason)> acceleratorFailed = {})
        : m_acceleratorFailed(std::move(acceleratorFailed))
    {
    }

    /// It must outlive the stepper's last step or change.
    void add(Observer& observer) { m_observers.push_back(&observer); }

    /// Until there is one, only replace() and useAccelerator() may be called.
    bool hasRun() const { return m_run != nullptr; }
    void replace(std::unique_ptr<Run> run);
    /// Brings the run up to date first.
    const Run& run();
    /// Costs nothing, but may be some steps behind an accelerator.
    const Run& lastFetched() const { return *m_run; }
    std::uint64_t steps() const;

    void step();
    CommandResult apply(const Command& command, Gesture gesture = 0);
    /// Applies a tool before every step, until it is let go.
    void hold(const std::optional<UseTool>& tool, Gesture gesture = 0)
    {
        m_held = tool;
        m_heldGesture = gesture;
    }
    void name(const Names::Key& key, const std::string& name);
    void restart(const WorldState& start);
    /// The same, but a branch on which nothing has happened yet is not kept.
    void restartInPlace(const WorldState& start);
    /// To a step of a branch, or of the present one if that is 0.
    void seek(std::uint64_t step, Id branch = 0, const JumpProgress& progress = {});
    void undo(const JumpProgress& progress = {});
    void redo(const JumpProgress& progress = {});
    const UndoStack& undoStack() const { return m_undoStack; }
    void editJournal(const std::function<void(Journal&)>& change);
    /// If it is the present one, the run first goes to another.
    void removeBranch(Id branch);

    /// The history of this run and of later ones then has these extra statistics.
    void measureAlso(const std::vector<Address>& extras);

    /// With null, the processor steps the world.
    void useAccelerator(const std::shared_ptr<Accelerator>& accelerator);
    /// Calls `use` with the accelerator, which then holds the world. False if there is none, or if
    /// it has just failed.
    bool withAccelerator(const std::function<void(Accelerator&)>& use);
    /// Of a recent step on the accelerator, if there is one.
    std::optional<double> acceleratorSeconds() const;

private:
    bool offloaded(const std::function<void()>& action);
    void catchUp();
    /// Tells the observers even if `action` fails, since a window may be waiting to be corrected.
    void edit(void (Observer::*tell)(const Run&), const std::function<void()>& action);
    void announce(void (Observer::*tell)(const Run&)) const;
    void announceStep(StepReport report) const;

    std::unique_ptr<Run> m_run;
    std::optional<Offload> m_offload;
    UndoStack m_undoStack;
    std::vector<Address> m_extras;
    std::optional<UseTool> m_held;
    Gesture m_heldGesture = 0;
    std::vector<Observer*> m_observers;
    std::function<void(const std::string&)> m_acceleratorFailed;
};

} // namespace biotope
