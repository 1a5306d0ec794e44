#pragma once

#include "core/rules/compiler/translation.h"

namespace biotope::rules {

/// Calls one of the methods that every agent or cell has, such as `near` or `move`. Nothing if
/// there is none of that name.
std::optional<Value> act(Translation& method, const Arguments& call);

} // namespace biotope::rules
