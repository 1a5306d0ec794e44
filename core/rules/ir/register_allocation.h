#pragma once

#include "core/rules/ir/program.h"

namespace biotope::rules {

/// The same code in few registers, so that a batch of agents stays in the nearest cache. No output
/// shares its register with an input of the same instruction.
Code withSharedRegisters(Code code);

} // namespace biotope::rules
