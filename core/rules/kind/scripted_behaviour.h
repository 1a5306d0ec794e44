#pragma once

#include "core/behaviour/behaviour.h"
#include "core/rules/kind/script.h"

namespace biotope::rules {

/// Runs the scripts on a population. `host` has the rules of a built-in kind, and is otherwise
/// null.
std::unique_ptr<Rules> scriptedRules(Scripts scripts, std::unique_ptr<Rules> host);

/// Runs their `start`. What a file has given stays as it is.
void runStart(const Scripts& scripts, const ActContext& context, Rows rows,
              const biotope::Given& given);

} // namespace biotope::rules
