#pragma once

#include "core/agents/kind_pointer.h"
#include "core/rules/kind/script.h"

namespace biotope::rules {

/// The kind that scripts make. They are an Agent or a Field and its traits, or else traits for the
/// built-in kind `plain`. That is null only where there are no traits. It throws a CompileError.
KindPointer kindOf(const Scripts& scripts, const KindPointer& plain);

} // namespace biotope::rules
