// What passes between the window and the Debugger.

#pragma once

#include "core/agents/rules_fault.h"

namespace biotope {

struct DebugRequest {
    bool showsPinned = false;
    std::vector<Breakpoint> breakpoints;

    bool operator==(const DebugRequest&) const = default;
};

/// The pinned agent's last step, or the step that has ended in a fault.
struct DebugView {
    std::string title;                  ///< Whose it is, or why there is nothing to show.
    std::shared_ptr<const Trace> trace; ///< May be null.
    std::optional<RulesFault> fault;
    std::optional<BreakpointHit> hit; ///< The one that has paused the world.
};

/// What the arena shows of a trace.
struct TraceMarks {
    std::shared_ptr<const Trace> trace;
    Trace::Choice turns;
    std::optional<size_t> pointedAt; ///< One of its entries.

    bool operator==(const TraceMarks&) const = default;
};

} // namespace biotope
