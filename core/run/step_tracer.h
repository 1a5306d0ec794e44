#pragma once

#include "core/run/run.h"
#include "core/trace/trace.h"

namespace biotope {

/// What users' rules did in a run's last step.
struct TracedStep {

    Trace trace; ///< It has no entries if no rules ran for the agent.
    std::optional<BreakpointHit> hit;
};

/// Repeats a run's last step on a copy of its world, and so changes nothing.
class StepTracer {
public:
    /// The run must keep its timeline. An InputError if its last step cannot be repeated.
    TracedStep trace(const Run& run, const std::optional<AgentKey>& agent,
                     const std::vector<Breakpoint>& breakpoints = {});

    /// Keeps the present, so that a later step need not be reached from a keyframe.
    void remember(const Run& run);
    /// For another run, or one whose past has changed.
    void forget() { m_known.reset(); }

private:
    struct Known {
        Id branch;
        Moment moment;
        WorldState state;
    };

    std::optional<Known> m_known;
};

/// One agent's or cell's last step, as text. An InputError if no rules ran for it.
std::string traceText(const Run& run, const std::string& population, Id agent);

} // namespace biotope
