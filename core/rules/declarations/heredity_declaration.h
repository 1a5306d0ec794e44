#pragma once

// Each reads the Call after its name, and throws a CompileError.

#include "core/rules/declarations/declaring.h"

namespace biotope::rules {

Loci readLoci(const Syntax& name, const Syntax& call, const Declaring& declaring);
Mind readMind(const Syntax& name, const Syntax& call, const Declaring& declaring);

} // namespace biotope::rules
