#include "core/run/live/stepper.h"
#include "core/base/scope_exit.h"

namespace biotope {

void Stepper::replace(std::unique_ptr<Run> run)
{
    run->keepTimeline(std::min(memoryLimit() / 16, Journal::usualBudget));
    run->keepBackups();
    run->measureAlso(m_extras);
    run->observe();
    m_run = std::move(run);
    m_undoStack = {};
    m_held.reset();
    if (m_offload) {
        m_offload->discard();
    }
    announce(&Observer::jumped);
}

const Run& Stepper::run()
{
    catchUp();
    return *m_run;
}

std::uint64_t Stepper::steps() const
{
    return m_run->world().steps() + (m_offload ? m_offload->lead() : 0);
}

void Stepper::step()
{
    if (m_held) {
        apply(*m_held, m_heldGesture);
    }
    if (offloaded([this] { m_offload->step(*m_run); })) {
        const auto needsIt = [this](const Observer* observer) {
            return observer->needsStep(steps());
        };
        if (m_offload->catchUpIsDue(*m_run) || std::ranges::any_of(m_observers, needsIt)) {
            catchUp();
        }
        return;
    }
    m_run->world().checkStatistics();
    const JournalPosition before = m_run->place();
    const bool extinction = m_run->step();
    const bool sampled = m_run->observe();
    const bool eventful = m_run->world().hasHeldEvents();
    // An extinction marks the timeline, an event changes values, and a step in the past repeats the
    // commands given there or starts a branch.
    if (extinction || eventful || m_run->place().moment.commands != before.moment.commands ||
        m_run->place().branch != before.branch) {
        announce(&Observer::changed);
    }
    announceStep({extinction, sampled});
    m_run->world().checkStatistics();
}

CommandResult Stepper::apply(const Command& command, Gesture gesture)
{
    CommandResult result;
    edit(&Observer::changed, [&] { result = m_undoStack.change(*m_run, command, gesture); });
    return result;
}

void Stepper::name(const Names::Key& key, const std::string& name)
{
    edit(&Observer::changed, [&] { m_undoStack.change(*m_run, Naming{key, name}, 0); });
}

void Stepper::restart(const WorldState& start)
{
    edit(&Observer::jumped, [&] {
        m_undoStack.restart(*m_run, start);
        m_held.reset();
        m_run->observe();
    });
}

void Stepper::restartInPlace(const WorldState& start)
{
    const Branch& former = run().branch();
    const Id blank = former.timeline.last == former.timeline.first() &&
                             former.timeline.log.empty() && former.name.empty() &&
                             former.bookmarks.empty()
                         ? former.id
                         : 0;
    restart(start);
    if (blank != 0) {
        removeBranch(blank);
    }
}

void Stepper::seek(std::uint64_t step, Id branch, const JumpProgress& progress)
{
    edit(&Observer::jumped, [&] {
        const Branch& target = branch != 0 ? m_run->journal()[branch] : m_run->branch();
        m_run->goTo({target.id, target.timeline.momentOf(step)}, progress);
    });
}

void Stepper::undo(const JumpProgress& progress)
{
    edit(&Observer::jumped, [&] { m_undoStack.undo(*m_run, progress); });
}

void Stepper::redo(const JumpProgress& progress)
{
    edit(&Observer::jumped, [&] { m_undoStack.redo(*m_run, progress); });
}

void Stepper::editJournal(const std::function<void(Journal&)>& change)
{
    edit(&Observer::changed, [&] { m_run->editJournal(change); });
}

void Stepper::removeBranch(Id branch)
{
    if (const Journal& journal = run().journal(); branch == m_run->place().branch) {
        if (journal.branches.size() == 1) {
            throw InputError(Text::tr("the only branch cannot be deleted"));
        }
        const Branch* parent = journal.find(m_run->branch().parent);
        const Branch& other = journal.branches[journal.branches.front().id == branch ? 1 : 0];
        seek(UINT64_MAX, parent != nullptr && parent->id != branch ? parent->id : other.id);
    }
    editJournal([branch](Journal& journal) { journal.remove(branch); });
}

void Stepper::edit(void (Observer::*tell)(const Run&), const std::function<void()>& action)
{
    catchUp();
    const ScopeExit telling([&] { announce(tell); });
    action();
}

void Stepper::announce(void (Observer::*tell)(const Run&)) const
{
    for (Observer* observer : m_observers) {
        (observer->*tell)(*m_run);
    }
}

void Stepper::announceStep(StepReport report) const
{
    for (Observer* observer : m_observers) {
        observer->stepped(*m_run, report);
    }
}

void Stepper::measureAlso(const std::vector<Address>& extras)
{
    m_extras = extras;
    if (m_run) {
        m_run->measureAlso(extras);
    }
}

void Stepper::useAccelerator(const std::shared_ptr<Accelerator>& accelerator)
{
    catchUp();
    m_offload.reset();
    if (accelerator) {
        m_offload.emplace(accelerator);
    }
}

bool Stepper::withAccelerator(const std::function<void(Accelerator&)>& use)
{
    return offloaded([&] {
        m_offload->load(*m_run);
        use(m_offload->accelerator());
    });
}

std::optional<double> Stepper::acceleratorSeconds() const
{
    return m_offload ? std::optional(m_offload->accelerator().stepSeconds()) : std::nullopt;
}

bool Stepper::offloaded(const std::function<void()>& action)
{
    if (!m_offload) {
        return false;
    }
    try {
        action();
        return true;
    } catch (const Error& error) {
        m_offload.reset();
        announce(&Observer::changed);
        if (m_acceleratorFailed) {
            m_acceleratorFailed(error.message());
        }
        return false;
    }
}

void Stepper::catchUp()
{
    bool moved = false;
    const Id branch = m_run ? m_run->place().branch : 0;
    offloaded([&] { moved = m_offload->catchUp(*m_run); });
    if (moved) {
        if (m_run->place().branch != branch) {
            announce(&Observer::changed);
        }
        announceStep({.sampled = true});
    }
}

} // namespace biotope
