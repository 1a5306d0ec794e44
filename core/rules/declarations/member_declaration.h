#pragma once

#include "core/rules/declarations/declaring.h"

namespace biotope::rules {

/// Nothing unless it is a call of param(), state() or gene().
std::optional<Member::Form> formOf(const Syntax& value);

/// `pos` is that of the call. It throws a CompileError.
Member readMember(Member::Form form, const Syntax& name, std::span<const Syntax> arguments,
                  SourcePos pos, const Declaring& declaring);

/// A gene, and how many of it make a list, if it is one.
std::pair<Member, std::optional<size_t>> readGene(const Syntax& name, const Syntax& call,
                                                  const Declaring& declaring);

} // namespace biotope::rules
