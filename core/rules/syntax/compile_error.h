#pragma once

#include "core/base/rules_text.h"
#include "core/text/error.h"

#include <span>

namespace biotope::rules {

/// A place in the rules: a file, and an offset in its UTF-8.
struct SourcePos {
    int file = 0;
    int offset = 0;

    auto operator<=>(const SourcePos&) const = default;
};

/// What the compiler's stages throw. RulesError puts it into words.
struct CompileError {
    SourcePos pos;
    std::string cause;
};

template <typename... Values>
[[noreturn]] void refuse(SourcePos pos, const std::string& pattern, const Values&... values)
{
    throw CompileError{pos, filled(pattern, values...)};
}

/// A position as people count: from 1, and in letters.
struct Location {
    Location(std::span<const RulesFile> files, SourcePos pos);

    std::string file;
    int line = 1;
    int column = 1;
    std::string lineText;
};

/// Its message has the place, the cause, the line itself and a mark under the column.
class RulesError : public PlacedError {
public:
    RulesError(std::span<const RulesFile> files, const CompileError& compileError)
        : RulesError(Location(files, compileError.pos), compileError.cause)
    {
    }

    const Location& location() const { return m_location; }
    const std::string& cause() const { return m_cause; }

private:
    RulesError(const Location& location, const std::string& cause);

    Location m_location;
    std::string m_cause;
};

} // namespace biotope::rules
