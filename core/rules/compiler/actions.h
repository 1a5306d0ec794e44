#pragma once

#include "core/rules/translation/translation.h"

namespace biotope::rules {

/// Calls one of the methods that every agent, cell or class has, such as `near`, `move` or `spawn`.
/// Nothing if there is none of that name.
std::optional<Value> act(Translation& method, const Value& subject, Arguments call);

} // namespace biotope::rules
