#pragma once

#include "core/rules/ir/builder.h"

namespace biotope::rules {

/// Writes nested blocks out as a program's code, without what no effect depends on. Registers,
/// lists and labels are numbered in the order in which they appear.
void flatten(const Builder::Block& root, std::span<const RegisterType> types, Program& program);

} // namespace biotope::rules
