#pragma once

// Joins a written brain to the rules that call it.

#include "core/rules/kind/script.h"
#include "core/rules/vm/thinking.h"

namespace biotope::rules {

/// Lets the inspector and Python see what the brain is given. It adds the kind's last columns.
void addSenses(KindSpec& kind, const std::shared_ptr<const Script>& script);

/// Lets the brains remember what they have thought.
void remember(AgentStore& agents, const Thoughts& thoughts);

} // namespace biotope::rules
