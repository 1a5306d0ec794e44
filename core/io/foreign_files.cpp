#include "core/io/foreign_files.h"

#include "core/base/error.h"
#include "core/io/files.h"

#include <QRegularExpression>

namespace biotope {

void refuseForeignFile(const QByteArray& bytes, const QString& path)
{
    // None of these can be the first line of a scenario.
    const std::pair<const char*, QString> forms[]{
        {R"(^.?PNG$)", Text::tr("a picture, which a zone takes as its image")},
        {R"([\x00-\x08])", Text::tr("a binary file")},
        {R"(^x\s*=\s*\d+\s*,\s*y\s*=|^!|^[.O]+$)", Text::tr("a pattern for the Game of Life")},
        {R"(^(class \w+\(|def \w+\(|import \w|from \S+ import|"""))",
         Text::tr("Python; a file of rules must end in .rules")},
        {R"(^\{)", Text::tr("JSON, such as a genome for --release or a network")},
        {R"(^\()", Text::tr("a Newick tree")},
        {R"(^[^=\[#]*[,;\t|][^=]*$)", Text::tr("a table, which --place or --design takes")}};
    constexpr qsizetype enough = 1 << 14;
    for (const QString& written :
         QString::fromStdString(plainText(bytes.left(enough))).split('\n')) {
        const QString line = written.trimmed();
        if (line.isEmpty() || line.startsWith('#')) {
            continue;
        }
        for (const auto& [pattern, what] : forms) {
            if (QRegularExpression(pattern).match(line).hasMatch()) {
                throw InputError(
                    Text::tr("%1: this is no scenario, rules or snapshot; it seems to be %2"), path,
                    what);
            }
        }
        return;
    }
}

} // namespace biotope
