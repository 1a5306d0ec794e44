// What to say of a name that stands for nothing.

#pragma once

#include "core/rules/translation/translation.h"

namespace biotope::rules {

/// `dotted` says that a dot follows it.
[[noreturn]] void refuseUnknownName(Translation& method, const Syntax& name, bool dotted = false);
[[noreturn]] void refuseUnknownAttribute(const Class& owner, const std::string& name,
                                         SourcePos pos);
/// `owner` is the subject's class, or null.
[[noreturn]] void refuseUnknownMethod(const Value& subject, const Class* owner, const Syntax& name,
                                      SourcePos callPos);

} // namespace biotope::rules
