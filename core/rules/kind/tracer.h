#pragma once

#include "core/rules/kind/routine_run.h"

namespace biotope {
class Rulebook;
}

namespace biotope::rules {

/// Watches users' rules while a copy of a world repeats a step.
class Tracer {
public:
    Tracer(std::optional<AgentKey> agent, std::vector<Breakpoint> breakpoints)
        : m_agent(agent), m_breakpoints(std::move(breakpoints))
    {
    }

    /// Before a method runs.
    void observe(const RoutineRun& run, const Subjects& subjects);

    bool follows(const AgentStore& agents, Row row) const;
    /// A turn cannot be run twice, so this is run in its place. Nothing if it would be the same.
    std::optional<Program> instrument(const RoutineRun& run, bool notes) const;
    /// Such a program has reached a breakpoint.
    void reach(const RoutineRun& run, Row row, SourcePos pos);

    /// It has no files if nothing has run for the agent.
    Trace trace;
    std::optional<BreakpointHit> hit;

private:
    std::optional<AgentKey> m_agent;
    std::vector<Breakpoint> m_breakpoints;
};

/// Why a breakpoint would never pause a world with these rules. Nothing if it might.
std::optional<std::string> problemWith(const Breakpoint& breakpoint, const Rulebook& rules);

} // namespace biotope::rules
