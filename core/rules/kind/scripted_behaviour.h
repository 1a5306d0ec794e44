#pragma once

#include "core/behaviour/behaviour.h"
#include "core/rules/kind/script.h"

namespace biotope::rules {

/// Runs the scripts on a population. `host` has the rules of a built-in kind, and is otherwise
/// null.
std::unique_ptr<Behaviour> scriptedRules(Scripts scripts, std::unique_ptr<Behaviour> host);

/// Runs their `start`. What a file has given stays as it is. A rehearsal, for agents that exist
/// already, changes nothing but their own columns.
void runStart(const Scripts& scripts, const ActContext& context, Rows rows,
              const ImportedValues& given, bool isRehearsal = false);

} // namespace biotope::rules
