#include "core/lab/design.h"

#include "core/base/error.h"
#include "core/io/csv.h"
#include "core/io/files.h"

namespace biotope {
namespace {

/// Every key has a dot, and none is a number.
bool isKey(const QString& name)
{
    return name.contains('.') && !name.endsWith('.') && !parseNumber<double>(name);
}

/// Whatever stands above the header is a title. Leaves the first row of values in `cells`.
QStringList readHeader(CsvReader& reader, const QString& source, std::vector<std::string>& cells)
{
    constexpr size_t maxTitleRows = 100;
    for (size_t row = 0; row < maxTitleRows && reader.next(cells); ++row) {
        QStringList names;
        for (const std::string& cell : cells) {
            names << QString::fromStdString(cell);
        }
        if (std::ranges::any_of(
                names, [](const QString& name) { return isKey(name) && !name.contains(' '); })) {
            reader.next(cells);
            return names;
        }
        if (const QStringList above = reader.commentAbove();
            !above.isEmpty() && std::ranges::all_of(above, isKey)) {
            return above;
        }
    }
    throw InputError(Text::tr("%1: there is no header row with keys such as fish.speed"), source);
}

} // namespace

Design Design::parse(const QByteArray& bytes, const QString& source)
{
    const std::string text = plainText(bytes);
    CsvReader reader(text, source);
    std::vector<std::string> cells;
    QStringList header = readHeader(reader, source, cells);
    if (reader.beginsWithName(cells, header.size())) {
        header.prepend(QString());
    }
    for (QString& name : header) {
        // A data frame's index has no name, or this one once it has been read back.
        name = name.startsWith("Unnamed: ") || name == "X"      ? QString()
               : name.startsWith("set.") && name.count('.') > 1 ? name.mid(4)
                                                                : name;
    }
    Design design{source, header};
    design.keys.removeAll(QString());
    if (design.keys.size() > maxKeys) {
        throw InputError(Text::tr("%1: a design may have at most %2 keys"), source, maxKeys);
    }
    std::optional<std::pair<QString, std::string>> doubtful;
    for (const auto width = size_t(header.size()); !cells.empty(); reader.next(cells)) {
        reader.fit(cells, width);
        if (design.lines.size() == maxRows) {
            throw InputError(Text::tr("%1: a design may have at most %2 rows"), source, maxRows);
        }
        if (!doubtful && !reader.doubtful().empty()) {
            doubtful = {reader.place(), cells[reader.doubtful().front()]};
        }
        design.lines.push_back(reader.line());
        for (size_t index = 0; index < width; ++index) {
            if (!header[qsizetype(index)].isEmpty()) {
                design.cells.push_back(std::move(cells[index]));
            }
        }
    }
    if (doubtful && !reader.commaIsDecimal()) {
        throw InputError("%1: %2", doubtful->first, twoReadings(doubtful->second));
    }
    if (design.lines.empty()) {
        throw InputError(Text::tr("%1: has no row below its header"), source);
    }
    return design;
}

Design Design::read(const QString& path)
{
    return parse(readFile(path, 256 << 20), path);
}

QString Design::placeOf(size_t row) const
{
    return source + ':' + toText(lines[row]);
}

} // namespace biotope
