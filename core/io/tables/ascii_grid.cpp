#include "core/base/no_value.h"
#include "core/io/tables/raster_formats.h"

#include <map>

namespace biotope {

namespace {

/// Reads what stands between white space.
class WordReader {
public:
    explicit WordReader(const DataFile& file) : m_name(file.name), m_rest(file.bytes) { advance(); }

    /// Empty at the end.
    std::string_view word() const { return m_word; }
    std::string place() const { return m_name + ':' + toText(m_line); }

    /// Some programs write the decimal mark of their user's language.
    std::optional<double> number() const { return parseNumber<double>(replaced(m_word, ',', '.')); }

    double takeNumber()
    {
        const auto value = number();
        if (!value) {
            throw m_word.empty()
                ? InputError("%1: %2", place(), Text::tr("the data ends too early"))
                : InputError(Text::tr("%1: \"%2\" is not a number"), place(),
                             firstLetters(m_word, 40));
        }
        advance();
        return *value;
    }

    void advance()
    {
        const size_t first = std::min(m_rest.find_first_not_of(" \t\n"), m_rest.size());
        m_line +=
            first < m_rest.size() ? size_t(std::ranges::count(m_rest.substr(0, first), '\n')) : 0;
        m_rest.remove_prefix(first);
        m_word = m_rest.substr(0, m_rest.find_first_of(" \t\n"));
        m_rest.remove_prefix(m_word.size());
    }

private:
    std::string m_name;
    std::string_view m_rest;
    std::string_view m_word;
    size_t m_line = 1;
};

} // namespace

Raster decodeAsciiGrid(const DataFile& file)
{
    const Strings keys{"ncols",     "nrows",    "xllcorner", "yllcorner", "xllcenter",
                       "yllcenter", "cellsize", "dx",        "dy",        "nodata_value"};
    WordReader words(file);
    std::map<std::string, double> header;
    while (containsName(keys, words.word())) {
        double& value = header[lowerCase(words.word())];
        words.advance();
        value = words.takeNumber();
    }
    const auto side = [&](const char* key) {
        if (!Range{1, 1e9}.contains(header[key])) {
            throw InputError(
                Text::tr(
                    "%1: an ASCII grid begins with its size, as in \"ncols 4\" and \"nrows 3\""),
                words.place());
        }
        return size_t(header[key]);
    };
    const size_t rows = side("nrows");
    Raster raster = blankRaster(file.name, rows, side("ncols"));
    const double missing = header.try_emplace("nodata_value", -9999).first->second;
    for (double& value : raster.values) {
        value = words.takeNumber();
        // The header may have more digits of a 32-bit float than the cells.
        value = value == missing || (missing < -1e30 && value < -1e30) ? noValue : value;
    }
    if (!words.word().empty()) {
        throw InputError(Text::tr("%1: there is more here than the size at the top allows"),
                         words.place());
    }
    return raster;
}

} // namespace biotope
