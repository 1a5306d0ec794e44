#pragma once

#include "core/rules/translation/translation.h"

namespace biotope::rules {

/// Goes through a block as Python would run it, and has the code made on the way.
void runBlock(Translation& method, const Syntax& block);

} // namespace biotope::rules
