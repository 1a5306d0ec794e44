// The notes and stops that a debugger has asked for. Without one, these add nothing.

#pragma once

#include "core/rules/translation/translation.h"

namespace biotope::rules {

/// Before a statement, or at the head of a function or an `else`.
void noteLine(Translation& method, SourcePos pos, int end);
/// A value that has been read. Those that say nothing, such as `self`, are left out.
void noteValue(Translation& method, SourcePos pos, const std::string& name, const Value& value);
/// What an assignment has given to `target`, or, without one, what a line has come to.
void noteResult(Translation& method, SourcePos pos, const std::string& target, const Value& value);
void noteLoop(Translation& method, SourcePos pos);
void noteTurn(Translation& method, SourcePos pos);

/// Such as "prey.distance" or "self.near(…)", for a Name or a Chain.
std::string shortFormOf(const Syntax& syntax);

} // namespace biotope::rules
