#pragma once

#include "core/agents/kind_spec.h"
#include "core/rules/kind/script.h"

namespace biotope::rules {

/// How an Agent or a Field is drawn, and what others see and eat of it. It throws a CompileError.
void describeBody(KindSpec& kind, const std::shared_ptr<const Script>& script);
/// One for its `colour`, which goes first, and one for each gene and each state that is a truth.
void addColourModes(KindSpec& kind, const std::shared_ptr<const Script>& script);

} // namespace biotope::rules
