#pragma once

#include "core/run/headless/headless_plan.h"
#include "core/run/run.h"

namespace biotope {

/// How a headless run hears from, and speaks to, whoever started it.
struct Supervisor {
    const Interruption& interruption;
    /// Told the steps taken, before each one.
    std::function<void(std::uint64_t)> progress;
    std::function<void(const std::string&)> warn;
};

struct RunResult {
    const char* stopped = "signal"; ///< Or "steps", "until" or "rules".
    double seconds = 0;             ///< Of stepping alone.
    std::uint64_t agentSteps = 0;
    std::string accelerator;                   ///< Its name, if one has taken the world.
    std::vector<double> statistics;            ///< At the end. Empty if a step was left half done.
    Strings failures;                          ///< Of outputs, or of a step.
    std::map<std::string, std::string> traces; ///< By "POP=ID".
};

/// Runs a plan whose files have been checked, and writes all that can be written.
RunResult runHeadless(Run& run, const HeadlessPlan& plan, const Supervisor& supervisor);

} // namespace biotope
