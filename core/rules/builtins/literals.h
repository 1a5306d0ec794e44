#pragma once

#include "core/rules/translation/translation.h"

namespace biotope::rules {

/// What a Number or a String stands for. A text such as "#ff8800" is a colour.
Value literal(Translation& method, const Syntax& syntax);

} // namespace biotope::rules
