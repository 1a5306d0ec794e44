// How large values can be. A check for overflow or NaN is left out where they cannot arise.

#pragma once

#include "core/rules/ir/builder.h"

namespace biotope::rules {

int widestMagnitude(RegisterType type);
int magnitudeOfConstant(RegisterType type, Word bits);
int magnitudeOfResult(const Builder& code, const Instruction& instruction, RegisterType type);

/// Of an Op::Select: a truth and a whole number give a whole number.
RegisterType typeOfChoice(const Builder& code, const Instruction& choice);

} // namespace biotope::rules
