#include "core/io/tables/raster_formats.h"
#include "core/text/regex.h"

namespace biotope {

namespace {

[[noreturn]] void refuseLetter(const DataFile& file, size_t line, std::string_view rest)
{
    throw InputError(Text::tr("%1:%2: \"%3\" has no meaning in a pattern"), file.name, line + 1,
                     firstLetters(rest, 1));
}

/// Nothing for a letter that is no cell. Rules with more states than two number them from A.
std::optional<double> stateOfLetter(char letter)
{
    if (letter == 'b' || letter == '.' || letter == 'o') {
        return letter == 'o' ? 1 : 0;
    }
    return letter >= 'A' && letter <= 'X' ? std::optional<double>(letter - 'A' + 1) : std::nullopt;
}

} // namespace

Raster decodeRunLengths(const DataFile& file)
{
    static const Regex sizeForm(R"((?i)^\s*x\s*=\s*(\d{1,9})\s*,\s*y\s*=\s*(\d{1,9}))");
    const Strings lines = split(file.bytes, '\n');
    const auto isComment = [](const std::string& line) {
        return trimmed(line).starts_with('#') || trimmed(line).empty();
    };
    size_t line = size_t(std::ranges::find_if_not(lines, isComment) - lines.begin());
    const Strings size = sizeForm.find(itemAt(lines, ptrdiff_t(line)));
    if (size.empty()) {
        throw InputError(Text::tr("%1:%2: a pattern begins with its size, as in \"x = 3, y = 3\""),
                         file.name, line + 1);
    }
    Raster raster = blankRaster(file.name, std::stoull(size[2]), std::stoull(size[1]));
    size_t row = 0;
    size_t column = 0;
    size_t count = 0;
    while (++line < lines.size()) {
        const std::string text = isComment(lines[line]) ? std::string() : simplified(lines[line]);
        for (size_t place = 0; place < text.size(); ++place) {
            const char letter = text[place];
            if (letter == '!') {
                return raster;
            }
            if (letter >= '0' && letter <= '9') {
                count = std::min<size_t>(10 * count + size_t(letter - '0'), UINT32_MAX);
            } else if (letter == '$') {
                row += std::max<size_t>(std::exchange(count, 0), 1);
                column = 0;
            } else if (const auto state = stateOfLetter(letter)) {
                const size_t run = std::max<size_t>(std::exchange(count, 0), 1);
                if (row >= raster.rows || column + run > raster.columns) {
                    throw InputError(
                        Text::tr("%1: there is more here than the size at the top allows"),
                        file.name + ':' + toText(line + 1));
                }
                std::fill_n(&raster.values[row * raster.columns + column], run, *state);
                column += run;
            } else if (letter != ' ') {
                refuseLetter(file, line, text.substr(place));
            }
        }
    }
    throw InputError(Text::tr("%1:%2: the pattern is cut short, for it has no \"!\" at its end"),
                     file.name, lines.size());
}

Raster decodeCells(const DataFile& file)
{
    const Strings lines = split(file.bytes, '\n');
    Strings rows;
    size_t filledRows = 0;
    size_t width = 0;
    for (size_t line = 0; line < lines.size(); ++line) {
        const std::string text = trimmed(lines[line]);
        if (text.starts_with('!') || (text.empty() && rows.empty())) {
            continue;
        }
        if (const size_t stray = text.find_first_not_of(".Oo*"); stray != std::string::npos) {
            refuseLetter(file, line, text.substr(stray));
        }
        rows.push_back(text);
        filledRows = text.empty() ? filledRows : rows.size();
        width = std::max(width, text.size());
    }
    Raster raster = blankRaster(file.name, filledRows, width);
    for (size_t row = 0; row < filledRows; ++row) {
        std::ranges::transform(rows[row], &raster.values[row * width],
                               [](char letter) { return letter == '.' ? 0 : 1; });
    }
    return raster;
}

} // namespace biotope
