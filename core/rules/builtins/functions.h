#pragma once

#include "core/rules/translation/translation.h"

namespace biotope::rules {

/// Calls a built-in function of plain values. Nothing if there is none of that name.
std::optional<Value> callBuiltIn(Translation& method, const Arguments& call);
/// Such as `tau`, `dt` or `True`.
std::optional<Value> builtInValue(Translation& method, const std::string& name, SourcePos pos);
} // namespace biotope::rules
