#pragma once

#include "core/rules/kind/script.h"
#include "core/scenario/scenario.h"

namespace biotope {
struct PopulationPlan;
}

namespace biotope::rules {

/// Throws a CompileError if a script that runs on `plan` names something that the scenario lacks.
void checkFit(const Script& script, const PopulationPlan& plan, const Scenario& scenario);

} // namespace biotope::rules
