#pragma once

#include "core/rules/ir/builder.h"

namespace biotope::rules {

/// A register that has the same bits as the instruction would give, for less work.
std::optional<Register> simplerFormOf(Builder& code, const Instruction& instruction);

} // namespace biotope::rules
