#pragma once

#include "core/run/live/debug_view.h"
#include "core/run/live/observer.h"
#include "core/run/step_tracer.h"

namespace biotope {

/// Keeps a DebugView up to date, and watches for breakpoints. Unless it is asked for one of those,
/// it does nothing.
class Debugger final : public Observer {
public:
    using Pause = std::function<void(const AgentKey& agent, const std::string& reason)>;

    explicit Debugger(Pause pause) : m_pause(std::move(pause)) {}

    void setRequest(const DebugRequest& request) { m_request = request; }
    /// Until the world or the pinned agent changes.
    void showFault(const RulesFault& fault, const World& world,
                   const std::optional<AgentKey>& pinned);

    void stepped(const Run& run, StepReport report) override;
    void changed(const Run& run) override;
    void jumped(const Run& run) override;

    /// The same object for as long as nothing has changed; null if there is nothing to show. While
    /// the world runs, it is renewed only now and then.
    std::shared_ptr<const DebugView> view(const Run& run, const std::optional<AgentKey>& pinned,
                                          bool running);

private:
    void renew(const Run& run, const AgentKey& agent);

    Pause m_pause;
    DebugRequest m_request;
    StepTracer m_tracer;
    std::shared_ptr<const DebugView> m_view;
    std::optional<AgentKey> m_shown;
    std::optional<BreakpointHit> m_hit;
    bool m_isStale = true;
    bool m_isPrepared = false; ///< The tracer knows a recent state.
    double m_nextRenewal = 0;
    double m_copySeconds = 0;
};

} // namespace biotope
