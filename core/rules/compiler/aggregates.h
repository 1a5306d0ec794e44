#pragma once

#include "core/rules/translation/translation.h"

namespace biotope::rules {

/// Calls a function that takes a group, such as sum or choice. Nothing for any other.
std::optional<Value> aggregate(Translation& method, const Syntax& name, const Syntax& call);

/// `wanted in group`
Register isMemberOf(Translation& method, const Value& wanted, const Value& group, SourcePos pos);

/// Gives what `work` gives. If `call` goes through a class, and nothing in it differs between
/// agents, only the first agent of a phase does the work.
Value workedOutOnce(Translation& method, const Syntax& call, const std::function<Value()>& work);

} // namespace biotope::rules
