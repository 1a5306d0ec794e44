#pragma once

#include "core/rules/translation/translation.h"

namespace biotope::rules {

Value evaluate(Translation& method, const Syntax& expression);
/// The same for one whose value is noted by the caller. It may be the result of a request.
Value evaluateQuietly(Translation& method, const Syntax& expression);
/// The first `count` links of a Chain.
Value evaluateChain(Translation& method, const Syntax& chain, size_t count);
/// Where only its truth counts, so that `and` and `or` may join anything.
Register conditionOf(Translation& method, const Syntax& expression);

/// `items[index]`
Value subscript(Translation& method, const Value& items, const Value& index, SourcePos pos);

/// Refuses the result of a request.
const Value& usable(const Value& value, SourcePos pos);
/// A local, a constant, a class or a built-in value.
std::optional<Value> findName(Translation& method, const Syntax& name);

} // namespace biotope::rules
