#include "core/run/live/debugger.h"

namespace biotope {

void Debugger::showFault(const RulesFault& fault, const World& world,
                         const std::optional<AgentKey>& pinned)
{
    const PopulationPlan* plan = world.scenario().find(fault.population);
    m_view = std::make_shared<const DebugView>(
        DebugView{fault.headline(plan != nullptr ? shownName(plan->name) : std::string()),
                  fault.trace, fault});
    m_shown = pinned;
    m_isStale = false;
}

void Debugger::stepped(const Run& run, StepReport /*report*/)
{
    changed(run);
    if (m_request.breakpoints.empty() || !run.world().scenario().rules) {
        return;
    }
    try {
        m_hit = m_tracer.trace(run, std::nullopt, m_request.breakpoints).hit;
    } catch (const InputError&) {
        // A step that was only loaded, and not taken, has reached no line.
    }
    if (m_hit) {
        m_pause(m_hit->agent,
                filled(Text::tr("Paused, because %1 #%2 has reached line %3 of %4."),
                       shownName(run.world().scenario().plan(m_hit->agent.population).name),
                       m_hit->agent.id, m_hit->line, m_hit->file));
    } else {
        m_tracer.remember(run);
    }
}

void Debugger::changed(const Run& /*run*/)
{
    m_isStale = true;
    m_hit.reset();
}

void Debugger::jumped(const Run& run)
{
    changed(run);
    m_view.reset();
    m_tracer.forget();
    m_isPrepared = false;
}

void Debugger::renew(const Run& run, const AgentKey& agent)
{
    const std::string who =
        filled("%1 #%2", shownName(run.world().scenario().plan(agent.population).name), agent.id);
    DebugView view;
    try {
        Trace trace = m_tracer.trace(run, agent).trace;
        view.title = filled(trace.files ? Text::tr("%1 in step %2")
                                        : Text::tr("No rules ran for %1 in step %2."),
                            who, run.world().steps());
        view.trace = trace.files ? std::make_shared<const Trace>(std::move(trace)) : nullptr;
    } catch (const InputError& error) {
        view.title = who + ": " + error.message();
    }
    if (m_hit && m_hit->agent == agent) {
        view.hit = m_hit;
    }
    m_view = std::make_shared<const DebugView>(std::move(view));
}

std::shared_ptr<const DebugView> Debugger::view(const Run& run,
                                                const std::optional<AgentKey>& pinned, bool running)
{
    const bool isCurrent = !m_isStale && m_shown == pinned;
    if (m_view && m_view->fault && isCurrent) {
        return m_view;
    }
    if ((!m_request.showsPinned && !m_hit) || !run.world().scenario().rules) {
        m_isStale = true;
        m_isPrepared = false;
        if (m_request.breakpoints.empty()) {
            m_tracer.forget();
        }
        return m_view = nullptr;
    }
    const AgentStore* agents = pinned ? run.world().find(pinned->population) : nullptr;
    const bool isWritten =
        agents != nullptr && (agents->kind().written || !agents->kind().traits.empty());
    if (!isWritten || m_shown != pinned || (m_view && m_view->fault)) {
        m_view.reset();
        // Even while the world runs, a click is answered at once.
        if (isWritten) {
            m_view = std::make_shared<const DebugView>();
            m_nextRenewal = 0;
            m_isStale = true;
        }
        m_shown = pinned;
    }
    const double began = Interruption::now();
    if (running ? began < m_nextRenewal : isCurrent && (m_view || !isWritten)) {
        return m_view;
    }
    // A running world is copied in one frame and traced in the next, which repeats only the steps
    // between. The copy also makes a pause quick.
    if (running && !std::exchange(m_isPrepared, true)) {
        m_tracer.remember(run);
        m_copySeconds = Interruption::now() - began;
        return m_view;
    }
    if (isWritten) {
        renew(run, *pinned);
    }
    m_shown = pinned;
    m_isStale = m_isPrepared = false;
    constexpr double shareOfTheTime = 0.1;
    const double now = Interruption::now();
    m_nextRenewal = now + std::max(0.3, (now - began + m_copySeconds) / shareOfTheTime);
    return m_view;
}

} // namespace biotope
