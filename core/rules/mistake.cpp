#include "core/rules/mistake.h"

namespace biotope::rules {
namespace {

/// The line, or a long one's part around the column, with a mark below.
QString excerptOf(const Location& location)
{
    constexpr int width = 100;
    const int skipped = std::max(0, location.column - 1 - width + 20);
    const QString line = location.lineText.mid(skipped, width).replace('\t', ' ');
    return "    " + line + "\n    " + QString(location.column - 1 - skipped, ' ') + '^';
}

} // namespace

Location::Location(std::span<const RulesFile> files, Spot spot)
{
    const RulesFile& source = files[size_t(spot.file)];
    const QString before = QString::fromUtf8(source.text.toUtf8().left(spot.offset));
    file = source.name;
    line = int(before.count('\n')) + 1;
    column = int(before.size() - before.lastIndexOf('\n'));
    lineText = source.text.section('\n', line - 1, line - 1);
}

RulesError::RulesError(const Location& location, const QString& cause)
    : PlacedError("%1:%2:%3: %4\n%5", location.file, location.line, location.column, cause,
                  excerptOf(location)),
      m_location(location), m_cause(cause)
{
}

} // namespace biotope::rules
