#pragma once

#include "core/rules/vm/vector_interpreter.h"

namespace biotope::rules {

/// Compiles each run of a program's arithmetic, branches and loops over neighbours to one vector
/// loop, whose values stay in the processor's registers. Empty where there is no machine code for
/// this target.
FusedRuns fusedRunsOf(const Binding& binding, Simd simd);

} // namespace biotope::rules
