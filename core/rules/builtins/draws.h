#pragma once

// The functions of chance.

#include "core/rules/builtins/formula.h"

namespace biotope::rules {

/// `random` or `normal`.
Value drawn(const Formula& f);
Value wholeDraw(const Formula& f);
Value waitingTime(const Formula& f);
Value poissonDraw(const Formula& f);
Value binomialDraw(const Formula& f);

} // namespace biotope::rules
