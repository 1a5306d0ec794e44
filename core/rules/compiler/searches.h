// The calls that find agents and cells.
#pragma once

#include "core/rules/translation/translation.h"

namespace biotope::rules {

/// `near` or `nearest`.
Value search(Translation& method, const Value& subject, const Arguments& call);

Value look(Translation& method, const Value& subject, const Arguments& call);
Value neighbours(Translation& method, const Value& subject, const Arguments& call);

/// `cell.agents(Sheep)`
Value tenants(Translation& method, const Value& cell, const Arguments& call);

} // namespace biotope::rules
