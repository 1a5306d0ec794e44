// Rules that are good Python, and would silently do something other than what was meant.

#pragma once

#include "core/rules/translation/translation.h"

namespace biotope::rules {

/// Throws a CompileError at the first. All methods that run have been translated.
void checkForTraps(const Module& module, const Compilation& compilation);

/// Whether an expression names a state that the class's `fed` assigns to.
bool readsWhatFedWrites(const Class& owner, const Syntax& expression);

} // namespace biotope::rules
