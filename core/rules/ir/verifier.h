#pragma once

#include "core/rules/ir/program.h"

namespace biotope::rules {

/// Throws a std::logic_error unless the types agree with the table of operations, every register is
/// written on all ways to its use, blocks nest, and nothing can fault once a column has been
/// stored.
void verify(const Program& program);

} // namespace biotope::rules
