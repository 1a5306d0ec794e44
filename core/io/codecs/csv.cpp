#include "core/io/codecs/csv.h"
#include "core/text/error.h"

#include <algorithm>

namespace biotope {

CsvReader::CsvReader(std::string_view text, std::string source, const RowTest& isFirstRow)
    : m_rest(text), m_source(std::move(source))
{
    std::string_view separators = ";\t|, ";
    if (text.starts_with("sep=") && text.size() > 5 && text[5] == '\n') {
        separators = text.substr(4, 1);
        m_separator = text[4];
        m_rest.remove_prefix(5);
    }
    std::tuple<bool, size_t, size_t> best;
    const CsvReader start = *this;
    for (const char separator : separators) {
        CsvReader trial = start;
        trial.m_separator = separator;
        try {
            const auto width = size_t(trial.readHeader(isFirstRow).size());
            const size_t earliness = SIZE_MAX - trial.m_rowLine;
            std::vector<std::string> cells;
            const bool agrees =
                !trial.nextRaw(cells) || trial.fits(cells, width) || trial.beginsWithName(cells);
            if (const std::tuple rank(agrees, earliness, width); width > 0 && rank > best) {
                best = rank;
                m_separator = separator;
                m_headerWidth = width;
            }
        } catch (const InputError&) {
            // If no other separator serves, reading meets this again.
            continue;
        }
    }
}

std::string CsvReader::place() const
{
    return m_source + ':' + toText(m_rowLine);
}

Strings CsvReader::readHeader(const RowTest& isHeader)
{
    const auto wordsOf = [](std::string line) {
        std::ranges::replace_if(
            line, [](char letter) { return contains("#,;|\"\t", letter); }, ' ');
        return splitSkippingEmpty(line, ' ');
    };
    std::vector<std::string> cells;
    for (size_t row = 0; row < maxTitleRows && !m_rest.empty(); ++row) {
        const std::string_view line = m_rest.substr(0, m_rest.find('\n'));
        // A column may be called "#".
        const bool commented = line.starts_with('#') &&
                               !line.substr(1).starts_with(m_separator == ' ' ? '\n' : m_separator);
        commented ? skipLine() : readRow(cells);
        const Strings names = commented ? wordsOf(std::string(line)) : cells;
        if (names.empty() || !isHeader(names)) {
            continue;
        }
        m_headerWidth = names.size();
        if (CsvReader ahead = *this; !commented || !(m_rest.starts_with("# ") ||
                                                     (ahead.nextRaw(cells) && isHeader(cells)))) {
            return names;
        }
    }
    return {};
}

bool CsvReader::next(std::vector<std::string>& cells)
{
    m_doubtful.clear();
    const bool found = nextRaw(cells);
    for (size_t column = 0; column < cells.size(); ++column) {
        // Those who separate by semicolons mark thousands with a dot.
        if (normaliseNumber(cells[column], m_separator == ';' && m_width > 1)) {
            m_doubtful.push_back(column);
        }
    }
    return found;
}

bool CsvReader::nextRaw(std::vector<std::string>& cells)
{
    cells.clear();
    while (cells.empty() && !m_rest.empty()) {
        if (m_rest.starts_with("# ") || m_rest.starts_with("#\n")) {
            skipLine();
            continue;
        }
        // A tag such as "#12" begins a row, and so does a spreadsheet's "#N/A".
        const bool mayBeComment =
            m_rest.starts_with('#') && (m_rest.size() < 2 || m_rest[1] < 'A' || m_rest[1] > 'Z');
        readRow(cells);
        if (mayBeComment && !fits(cells, m_headerWidth)) {
            cells.clear();
        }
    }
    return !cells.empty();
}

void CsvReader::skipLine()
{
    m_rowLine = m_line++;
    m_rest.remove_prefix(std::min(m_rest.find('\n'), m_rest.size() - 1) + 1);
}

void CsvReader::readRow(std::vector<std::string>& cells)
{
    cells.clear();
    m_rowLine = m_line++;
    m_beganQuoted = m_rest.starts_with('"');
    for (bool more = true; more;) {
        if (m_separator == ' ') {
            m_rest.remove_prefix(std::min(m_rest.find_first_not_of(' '), m_rest.size()));
        }
        if (constexpr size_t maxCells = 10000; cells.size() == maxCells) {
            throw InputError(Text::tr("%1: a row may have at most %2 values"), place(), maxCells);
        }
        cells.push_back(readCell());
        more = m_rest.starts_with(m_separator);
        m_rest.remove_prefix(m_rest.empty() ? 0 : 1);
    }
    m_width = cells.size();
    while (!cells.empty() && cells.back().empty()) {
        cells.pop_back();
    }
}

std::string CsvReader::readCell()
{
    std::string cell;
    bool quoted = false;
    for (; !m_rest.empty() && (quoted || (m_rest[0] != m_separator && m_rest[0] != '\n'));
         m_rest.remove_prefix(1)) {
        if (quoted && m_rest.starts_with("\"\"")) {
            cell += '"';
            m_rest.remove_prefix(1);
        } else if (m_rest[0] == '"' &&
                   (quoted || cell.find_first_not_of(' ') == std::string::npos)) {
            quoted = !quoted;
        } else {
            m_line += m_rest[0] == '\n' ? 1 : 0;
            cell += m_rest[0];
        }
    }
    if (quoted) {
        throw InputError(Text::tr("%1: a quotation mark is never closed"), place());
    }
    cell = replaced(cell, "\u00a0", ' ');
    cell.erase(0, cell.find_first_not_of(" \t"));
    cell.erase(cell.find_last_not_of(" \t") + 1);
    return cell;
}

bool CsvReader::normaliseNumber(std::string& cell, bool dotsMayGroup)
{
    cell = replaced(cell, "\u2212", '-');
    const size_t mark = cell.find_first_of(".,");
    if (mark == std::string::npos) {
        return false;
    }
    std::string pointed = cell;
    pointed[mark] = '.';
    if (!parseNumber<double>(pointed)) {
        return false;
    }
    // 1,234 is a thousand to some and about one to others; only the rest of the file can say.
    const size_t first = cell[0] == '-' ? 1 : 0;
    const bool doubtful =
        (cell[mark] == ',' || dotsMayGroup) && !(m_markIsDecimal && m_decimalMark == cell[mark]) &&
        cell.size() - mark == 4 && cell.find_first_of("eE") == std::string::npos && mark > first &&
        mark <= first + 3 && cell[first] != '0';
    const bool mixed = m_decimalMark != 0 && m_decimalMark != cell[mark];
    if (doubtful && (m_separator == ',' || mixed)) {
        throw InputError("%1: %2", place(), twoReadings(pointed, cell[mark]));
    }
    if (mixed) {
        throw InputError(Text::tr("%1: \"%2\" is ambiguous; use one decimal mark throughout, and "
                                  "no thousands separators"),
                         place(), cell);
    }
    m_decimalMark = cell[mark];
    m_markIsDecimal = !doubtful;
    cell = pointed;
    return doubtful;
}

bool isMissing(const std::string& cell)
{
    constexpr std::array marks{"", "NA", "nan", "NaN", "<NA>", "n/a", "N/A", "#N/A"};
    return std::ranges::any_of(marks, [&](const char* mark) { return cell == mark; });
}

std::string csvText(const std::string& text)
{
    const std::string cell = text.find_first_of("=+-@\t\r") == 0 ? '\'' + text : text;
    const bool plain = cell.find_first_of(",;\"\n\r\t") == std::string::npos;
    return plain ? cell : '"' + replaced(cell, '"', "\"\"") + '"';
}

} // namespace biotope
