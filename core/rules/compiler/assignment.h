#pragma once

#include "core/rules/translation/translation.h"

namespace biotope::rules {

/// For a statement with = or an operator such as +=.
void assign(Translation& method, const Syntax& statement);

/// Gives the names after a `for` their values.
void bindNames(Translation& method, const Syntax& target, const Value& item);

} // namespace biotope::rules
