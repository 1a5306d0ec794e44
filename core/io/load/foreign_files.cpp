#include "core/io/load/foreign_files.h"
#include "core/platform/files.h"
#include "core/text/encoding.h"
#include "core/text/error.h"
#include "core/text/regex.h"

namespace biotope {

void refuseForeignFile(const std::string& bytes, const std::string& path)
{
    // None of these can be the first line of a scenario.
    const std::pair<const char*, std::string> forms[]{
        {R"(^.?PNG$)", Text::tr("a picture, which a zone takes as its image")},
        {R"([\x00-\x08])", Text::tr("a binary file")},
        {R"(^x\s*=\s*\d+\s*,\s*y\s*=|^!|^[.O]+$)", Text::tr("a pattern for the Game of Life")},
        {R"(^(class \w+\(|def \w+\(|import \w|from \S+ import|"""))",
         Text::tr("Python; a file of rules must end in .rules")},
        {R"(^\{)", Text::tr("JSON, such as a genome for --release or a network")},
        {R"(^\()", Text::tr("a Newick tree")},
        {R"(^[^=\[#]*[,;\t|][^=]*$)", Text::tr("a table, which --place or --design takes")}};
    constexpr size_t enough = 1 << 14;
    for (const std::string& written : split(plainText(bytes.substr(0, enough)), '\n')) {
        const std::string line = trimmed(written);
        if (line.empty() || line.starts_with('#')) {
            continue;
        }
        for (const auto& [pattern, what] : forms) {
            if (Regex(pattern).occursIn(line)) {
                throw InputError(
                    Text::tr("%1: this is no scenario, rules or snapshot; it seems to be %2"), path,
                    what);
            }
        }
        return;
    }
}

} // namespace biotope
