#include "core/run/stepper.h"

#include <QScopeGuard>

namespace biotope {

void Stepper::replace(std::unique_ptr<Run> run)
{
    run->keepTimeline(std::min(memoryLimit() / 16, Timeline::usualBudget));
    run->keepBackups();
    run->observe();
    m_run = std::move(run);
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
        apply(*m_held);
    }
    if (offloaded([this] { m_offload->step(*m_run); })) {
        const auto needsIt = [this](const Observer* observer) {
            return observer->needsStep(steps());
        };
        if (m_offload->catchUpIsDue() || std::ranges::any_of(m_observers, needsIt)) {
            catchUp();
        }
        return;
    }
    const size_t commandsBefore = m_run->commandsApplied();
    const bool extinction = m_run->step();
    const bool sampled = m_run->observe();
    // An extinction marks the timeline, and a step in the past repeats the commands given there.
    if (extinction || m_run->commandsApplied() != commandsBefore) {
        announce(&Observer::changed);
    }
    announceStep({extinction, sampled});
}

CommandResult Stepper::apply(const Command& command)
{
    CommandResult result;
    edit(&Observer::changed, [&] {
        if (!m_run->keepForRestart(command)) {
            result = m_run->apply(command);
        }
    });
    return result;
}

void Stepper::name(const Names::Key& key, const QString& name)
{
    edit(&Observer::changed, [&] { m_run->name(key, name); });
}

void Stepper::seek(std::uint64_t step)
{
    edit(&Observer::jumped, [&] { m_run->seek(step); });
}

void Stepper::undo()
{
    edit(&Observer::jumped, [&] { m_run->undo(); });
}

void Stepper::edit(void (Observer::*tell)(const Run&), const std::function<void()>& action)
{
    catchUp();
    const auto telling = qScopeGuard([&] { announce(tell); });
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
    offloaded([&] { moved = m_offload->catchUp(*m_run); });
    if (moved) {
        announceStep({.sampled = true});
    }
}

} // namespace biotope
