#pragma once

#include "core/scenario/scenario.h"

// Events and cycles are functions of the step. A scenario keeps the values from before any of them.

namespace biotope {

/// The scenario with the values that hold once `step` steps have been taken.
Scenario scenarioAt(Scenario scenario, std::uint64_t step);
/// Gives the keys that cycles drive their values at a step.
void driveCycles(Scenario& scenario, std::uint64_t step);
/// What a cycle gives a parameter at a step.
double valueAt(const Cycle& cycle, const Parameter& driven, std::uint64_t step);

struct ActionIndex {
    size_t event;
    size_t action;
};
/// The last action up to a step that sets a key.
std::optional<ActionIndex> latestSetting(const Habitat& habitat, const std::string& key,
                                         std::uint64_t step);

} // namespace biotope
