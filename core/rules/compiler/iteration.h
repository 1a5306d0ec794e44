#pragma once

#include "core/rules/compiler/translation.h"

namespace biotope::rules {

/// Makes a loop. `burnsFuel` is for one whose length the world does not limit.
void repeat(Translation& method, Register count, bool burnsFuel, SourcePos pos,
            const std::function<void(Register round)>& body);

/// Runs `visit` for each of a Crowd, Neighbours or a Range.
void iterate(Translation& method, const Value& items, SourcePos pos,
             const std::function<void(const Value&)>& visit);

/// Nothing unless the call is one of sum, any, all or len, or of min or max with one value.
std::optional<Value> aggregate(Translation& method, const Syntax& name, const Syntax& call);

} // namespace biotope::rules
