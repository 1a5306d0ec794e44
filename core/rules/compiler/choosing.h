// Picking from a group: by lot, by weight, or the best.
#pragma once

#include "core/rules/compiler/iteration.h"

namespace biotope::rules {

/// Nothing unless it is choice, or min or max of one group.
std::optional<Value> chooseFrom(Translation& method, const Syntax& name, const Syntax& call);

Value shuffledOf(Translation& method, const Syntax& group);

} // namespace biotope::rules
