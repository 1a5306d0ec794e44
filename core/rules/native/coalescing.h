#pragma once

#include "core/rules/native/proofs.h"

namespace biotope::rules {

/// Values that can be worked out right in the variable that they are then copied to. Where one such
/// variable is itself such a value, its own pair comes first.
std::vector<std::pair<Register, Register>> coalescedCopies(const Program& program,
                                                           const Proofs& proofs);

} // namespace biotope::rules
