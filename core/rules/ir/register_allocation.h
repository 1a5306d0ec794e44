#pragma once

#include "core/rules/ir/program.h"

// The last passes over a method's code, whose registers are under `values`.

namespace biotope::rules {

/// The instructions that some effect depends on.
std::vector<Instruction> withoutUnused(const std::vector<Instruction>& code, size_t values);

/// Fills in a program's code with few registers, so that a batch stays in the nearest cache.
void allocate(std::vector<Instruction> code, size_t values, Program& program);

} // namespace biotope::rules
