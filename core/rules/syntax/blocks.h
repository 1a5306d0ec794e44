#pragma once

#include "core/rules/syntax/syntax.h"

namespace biotope::rules {

/// One line of the grammar. A statement that opens a block has an empty Block as its last child,
/// unless the block stood on the same line.
struct Line {
    std::string indent;
    Syntax statement;
};

/// Nests the lines by their indentation, and joins `elif` and `else` to their `if`.
Syntax nest(std::vector<Line> lines);

} // namespace biotope::rules
