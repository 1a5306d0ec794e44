#pragma once

#include "core/rules/kind/script.h"
#include "core/scenario/society.h"

namespace biotope::rules {

/// Runs the World, and then each class that takes turns, phase by phase. `all` has every class, in
/// the files' order. False if none of them takes turns.
bool takeTurns(const Scripts& all, Society& society);

} // namespace biotope::rules
