#include "core/rules/syntax/compile_error.h"

namespace biotope::rules {
namespace {

/// The line, or a long one's part around the column, with a mark below.
std::string excerptOf(const Location& location)
{
    constexpr int width = 100;
    const int skipped = std::max(0, location.column - 1 - width + 20);
    const std::string& whole = location.lineText;
    const std::string line = replaced(
        firstLetters(whole.substr(firstLetters(whole, size_t(skipped)).size()), width), '\t', ' ');
    return "    " + line + "\n    " + std::string(location.column - 1 - skipped, ' ') + '^';
}

} // namespace

Location::Location(std::span<const RulesFile> files, SourcePos pos)
{
    const RulesFile& source = files[size_t(pos.file)];
    const std::string before = source.text.substr(0, pos.offset);
    file = source.name;
    line = int(occurrences(before, '\n')) + 1;
    column = int(letterCount(afterLast(before, '\n')) + 1);
    lineText = itemAt(split(source.text, '\n'), line - 1);
}

RulesError::RulesError(const Location& location, const std::string& cause)
    : PlacedError("%1:%2:%3: %4\n%5", location.file, location.line, location.column, cause,
                  excerptOf(location)),
      m_location(location), m_cause(cause)
{
}

} // namespace biotope::rules
