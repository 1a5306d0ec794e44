#include "core/base/no_value.h"
#include "core/io/codecs/csv.h"
#include "core/io/tables/raster_formats.h"

namespace biotope {

namespace {

std::optional<double> matrixValue(const std::string& cell)
{
    if (isMissing(cell)) {
        return noValue;
    }
    const auto number = parseNumber<double>(cell);
    const auto truth = number ? std::nullopt : parseTruth(cell);
    return truth ? std::optional(double(*truth)) : number;
}

bool isGivenValue(const std::string& cell)
{
    return !isMissing(cell) && matrixValue(replaced(replaced(cell, ',', '.'), "\u2212", '-'));
}

bool isRowOfValues(const Strings& cells)
{
    return std::ranges::any_of(cells, isGivenValue) &&
           std::ranges::all_of(cells, [](const std::string& cell) {
               return isMissing(cell) || isGivenValue(cell);
           });
}

/// Whether they are 0, 1, 2... or 1, 2, 3...
bool isNumbering(std::span<const std::string> cells)
{
    const size_t first = !cells.empty() && cells[0] == "1" ? 1 : 0;
    for (size_t index = 0; index < cells.size(); ++index) {
        if (cells[index] != toText(first + index)) {
            return false;
        }
    }
    return !cells.empty();
}

/// Where rows differ in length, their commas may have been taken for decimal marks.
bool isUnsplitRow(const std::string& cell)
{
    return contains(cell, ',') && isRowOfValues(split(cell, ','));
}

/// Leaves the reader before the first row of values. Says whether each row begins with its name.
bool skipHeadings(CsvReader& reader)
{
    bool hasNames = false;
    Strings cells;
    Strings next;
    for (CsvReader ahead = reader; ahead.next(cells); reader = ahead) {
        CsvReader(ahead).next(next);
        const bool hasCorner = cells[0].empty() && !next.empty() && !isMissing(next[0]);
        const bool isText = std::ranges::none_of(cells, isGivenValue) &&
                            !std::ranges::all_of(cells, isMissing) && !isUnsplitRow(cells[0]);
        const auto hasPoint = [](const std::string& cell) { return contains(cell, '.'); };
        // A data frame numbers its columns, and writes decimal numbers with their points.
        const bool isNumbered =
            hasCorner
                ? isNumbering(std::span(cells).subspan(1)) && isNumbering(std::span(next).first(1))
                : cells.size() > 1 && isNumbering(cells) && !next.empty() &&
                      std::ranges::all_of(next, hasPoint);
        if (!isText && (!isNumbered || hasNames)) {
            break;
        }
        hasNames = hasCorner || (next.size() == cells.size() + 1 && cells.size() > 1);
    }
    return hasNames;
}

} // namespace

Raster decodeMatrix(const DataFile& file)
{
    CsvReader reader(file.bytes, file.name, [](const Strings& cells) {
        return isRowOfValues(cells) || (cells.size() > 2 && isRowOfValues(slice(cells, 1)));
    });
    const size_t skipped = skipHeadings(reader) ? 1 : 0;
    Strings cells;
    size_t rows = 0;
    size_t width = skipped;
    for (CsvReader counter = reader; counter.next(cells); ++rows) {
        width = std::max(width, cells.size());
    }
    Raster raster = blankRaster(file.name, rows, width - skipped);
    std::string doubt;
    for (auto value = raster.values.begin(); reader.next(cells);) {
        if (!reader.fits(cells, width)) {
            throw InputError(Text::tr("%1: this row has %2 values, and another has %3"),
                             reader.place(), cells.size(), width);
        }
        if (doubt.empty() && !reader.doubtful().empty()) {
            doubt = reader.place() + ": " +
                    twoReadings(cells[reader.doubtful().front()], reader.doubtfulMark());
        }
        cells.resize(width);
        for (const std::string& cell : std::span(cells).subspan(skipped)) {
            const auto number = matrixValue(cell);
            if (!number) {
                throw InputError(Text::tr("%1: \"%2\" is not a number"), reader.place(), cell);
            }
            *value++ = *number;
        }
    }
    if (!doubt.empty() && reader.doubtfulMark() != 0) {
        throw InputError("%1", doubt);
    }
    return raster;
}

} // namespace biotope
