#include "core/lab/design.h"
#include "core/io/codecs/csv_table.h"
#include "core/lab/study_note.h"
#include "core/platform/files.h"
#include "core/text/encoding.h"
#include "core/text/error.h"
#include "core/text/regex.h"

namespace biotope {
namespace {

/// Every key has a dot, and none is a number.
bool isKey(const std::string& name)
{
    static const Regex form(R"(^[^\s,;|]+\.[^\s,;|]*[^\s,;|.]$)");
    return form.occursIn(name) && !parseNumber<double>(name);
}

} // namespace

Design Design::parse(const std::string& bytes, const std::string& source)
{
    const std::string text = plainText(bytes);
    CsvTable table(text, source, [](const Strings& names) {
        return std::ranges::any_of(names, isKey) || containsName(names, "seed");
    });
    const CsvReader& reader = table.reader();
    Design design{source, text.size() <= maxEmbeddedBytes ? text : std::string(), table.names()};
    if (design.empty()) {
        throw InputError(Text::tr("%1: there is no header row with keys such as fish.speed"),
                         source);
    }
    if (design.columns.size() > maxKeys) {
        throw InputError(Text::tr("%1: a design may have at most %2 keys"), source, maxKeys);
    }
    std::optional<std::pair<std::string, std::string>> doubtful;
    for (std::vector<std::string> cells; table.next(cells);) {
        if (design.lines.size() == maxRows) {
            throw InputError(Text::tr("%1: a design may have at most %2 rows"), source, maxRows);
        }
        if (!doubtful && !table.doubtful().empty()) {
            doubtful = {reader.place(), cells[table.doubtful().front()]};
        }
        design.lines.push_back(reader.line());
        std::ranges::move(cells, std::back_inserter(design.cells));
    }
    if (doubtful && reader.doubtfulMark() != 0) {
        throw InputError("%1: %2", doubtful->first,
                         twoReadings(doubtful->second, reader.doubtfulMark()));
    }
    if (design.lines.empty()) {
        throw InputError(Text::tr("%1: has no row below its header"), source);
    }
    return design;
}

Design Design::read(const std::string& path)
{
    return parse(readFile(path, 256 << 20), path);
}

std::string Design::placeOf(size_t row) const
{
    return source + ':' + toText(lines[row]);
}

} // namespace biotope
