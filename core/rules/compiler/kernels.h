#pragma once

#include "core/rules/translation/translation.h"

namespace biotope::rules {

/// `cell.ring(Lenia.mass)`, where `kernel` is that method and `call` the Call.
Value applyKernel(Translation& method, const Value& cell, const Method& kernel, const Syntax& call);

/// Refuses a kernel's own program if it could differ between cells.
void checkKernel(const Class& owner, const Program& weight);

} // namespace biotope::rules
