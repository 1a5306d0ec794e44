#pragma once

#include "core/rules/ir/program.h"

namespace biotope::rules {

/// An instruction on each line, indented by its nesting. A register's letter is its type.
std::string printed(const Program& program);

} // namespace biotope::rules
