#pragma once

#include "core/rules/vm/binding.h"

namespace biotope::rules {

/// A kernel's weighted sums over a field. It throws a FaultError if the kernel cannot be tabulated.
ValueSource convolutionOf(const Binding& binding, const Kernel& kernel, const AgentStore& field);

} // namespace biotope::rules
