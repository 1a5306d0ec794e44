#pragma once

#include "core/rules/translation/translation.h"

namespace biotope::rules {

inline constexpr size_t maxCallDepth = 16;

/// Writes out a function's body for these arguments.
Value invoke(Translation& method, const Syntax& function, const Arguments& call);

/// One of the user's functions, or a built-in one of plain values.
Value callByName(Translation& method, const Syntax& name, const Arguments& arguments);

/// `call` is the Call that follows the name.
Value callFunction(Translation& method, const Syntax& name, const Syntax& call);
Value callMethod(Translation& method, const Value& subject, const Syntax& name, const Syntax& call);

} // namespace biotope::rules
