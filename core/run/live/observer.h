#pragma once

#include <cstdint>

namespace biotope {

class Run;

struct StepReport {
    bool extinction = false; ///< A population has died out.
    bool sampled = false;    ///< The history has grown.
};

/// Hears from a Stepper of all that happens to its run.
class Observer {
public:
    virtual ~Observer() = default;

    /// After each step. With an accelerator, only when the run has caught up with it.
    virtual void stepped(const Run& /*run*/, StepReport /*report*/) {}
    /// After a command, a new name, or anything else that may have changed the scenario.
    virtual void changed(const Run& /*run*/) {}
    /// The run is a new one, or has moved along its timeline.
    virtual void jumped(const Run& run) { changed(run); }
    /// Whether the run must catch up with an accelerator at this step.
    virtual bool needsStep(std::uint64_t /*step*/) const { return false; }
};

} // namespace biotope
