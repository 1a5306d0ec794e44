#include "core/io/csv.h"

#include "core/base/error.h"

#include <QRegularExpression>
#include <algorithm>

namespace biotope {
namespace {

void replaceAll(std::string& text, std::string_view from, std::string_view to)
{
    for (size_t at = text.find(from); at != std::string::npos;
         at = text.find(from, at + to.size())) {
        text.replace(at, from.size(), to);
    }
}

/// Not "#N/A" and its like, which a spreadsheet leaves in place of a value.
bool isComment(std::string_view line)
{
    return line.starts_with('#') && (line.size() < 2 || line[1] < 'A' || line[1] > 'Z');
}

/// As numpy.savetxt and R's write.table write a row.
bool isSpacedNumbers(std::string_view line)
{
    static const QRegularExpression numbers(
        R"(^ *("[^"]*"|[-+.\deE]+|NA|nan)( +([-+.\deE]+|NA|nan))+ *$)");
    return numbers.match(QString::fromUtf8(line.data(), qsizetype(line.size()))).hasMatch();
}

/// The last rows decide, because a title above the header may hold any mark. A comma may be a
/// decimal mark, so the others come first.
char separatorOf(std::string_view text)
{
    while (!text.empty()) {
        const size_t start = text.find_last_of('\n') + 1;
        const std::string_view line = text.substr(start);
        if (!isComment(line)) {
            for (const char mark : {';', '\t', '|', ','}) {
                const size_t at = line.find(mark);
                if (at != std::string_view::npos &&
                    line.find_first_not_of(" \t", at) != std::string_view::npos) {
                    return mark;
                }
            }
            if (isSpacedNumbers(line)) {
                return ' ';
            }
        }
        text = text.substr(0, start == 0 ? 0 : start - 1);
    }
    return ',';
}

} // namespace

CsvReader::CsvReader(std::string_view text, QString source)
    : m_rest(text), m_source(std::move(source)), m_separator(separatorOf(text))
{
    if (text.starts_with("sep=") && text.size() > 5 && text[5] == '\n') {
        m_separator = text[4];
        m_rest.remove_prefix(5);
    }
}

QString CsvReader::place() const
{
    return m_source + ':' + toText(m_rowLine);
}

QStringList CsvReader::commentAbove() const
{
    static const QRegularExpression marks(R"([#,;|"\s]+)");
    return QString::fromUtf8(m_comment.data(), qsizetype(m_comment.size()))
        .split(marks, Qt::SkipEmptyParts);
}

bool CsvReader::next(std::vector<std::string>& cells)
{
    cells.clear();
    m_comment = {};
    while (cells.empty() && !m_rest.empty()) {
        m_rowLine = m_line++;
        if (isComment(m_rest)) {
            m_comment = m_rest.substr(0, m_rest.find('\n'));
            m_rest.remove_prefix(m_comment.size());
        }
        readRow(cells);
        m_width = cells.size();
        while (!cells.empty() && cells.back().empty()) {
            cells.pop_back();
        }
    }
    return !cells.empty();
}

void CsvReader::fit(std::vector<std::string>& cells, size_t headerWidth) const
{
    if (cells.size() > headerWidth || m_width < headerWidth) {
        throw InputError(Text::tr("%1: this row has %2 values, but the header has %3"), place(),
                         cells.size(), headerWidth);
    }
    cells.resize(headerWidth);
}

void CsvReader::readRow(std::vector<std::string>& cells)
{
    m_beganQuoted = m_rest.starts_with('"');
    m_doubtful.clear();
    for (bool more = true; more;) {
        if (m_separator == ' ') {
            m_rest.remove_prefix(std::min(m_rest.find_first_not_of(' '), m_rest.size()));
        }
        if (constexpr size_t maxCells = 10000; cells.size() == maxCells) {
            throw InputError(Text::tr("%1: a row may have at most %2 values"), place(), maxCells);
        }
        cells.push_back(readCell());
        if (normaliseNumber(cells.back())) {
            m_doubtful.push_back(cells.size() - 1);
        }
        more = m_rest.starts_with(m_separator);
        m_rest.remove_prefix(m_rest.empty() ? 0 : 1);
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
    replaceAll(cell, "\u00a0", " ");
    cell.erase(0, cell.find_first_not_of(" \t"));
    cell.erase(cell.find_last_not_of(" \t") + 1);
    return cell;
}

bool CsvReader::normaliseNumber(std::string& cell)
{
    replaceAll(cell, "\u2212", "-");
    const size_t mark = cell.find_first_of(".,");
    if (mark == std::string::npos) {
        return false;
    }
    std::string pointed = cell;
    pointed[mark] = '.';
    if (!parseNumber<double>(std::string_view(pointed))) {
        return false;
    }
    // 1,234 is a thousand to some and about one to others; only the rest of the file can say.
    const size_t first = cell[0] == '-' ? 1 : 0;
    const bool doubtful = cell[mark] == ',' && !m_commaIsDecimal && cell.size() - mark == 4 &&
                          mark > first && mark <= first + 3 && cell[first] != '0';
    if (doubtful && (m_separator == ',' || m_decimalMark == '.')) {
        throw InputError("%1: %2", place(), twoReadings(pointed));
    }
    if (m_decimalMark != 0 && m_decimalMark != cell[mark]) {
        throw InputError(Text::tr("%1: \"%2\" is ambiguous; use one decimal mark throughout, and "
                                  "no thousands separators"),
                         place(), QString::fromStdString(cell));
    }
    m_decimalMark = cell[mark];
    m_commaIsDecimal = m_decimalMark == ',' && !doubtful;
    cell = pointed;
    return doubtful;
}

bool isMissing(const std::string& cell)
{
    return cell.empty() || cell == "NA" || cell == "nan" || cell == "NaN" || cell == "<NA>";
}

QString csvText(const QString& text)
{
    const bool formula = !text.isEmpty() && QStringView(u"=+-@\t\r").contains(text.front());
    QString cell = formula ? '\'' + text : text;
    const bool plain = std::ranges::none_of(
        cell, [](QChar letter) { return QStringView(u",;\"\n\r\t").contains(letter); });
    return plain ? cell : '"' + cell.replace('"', "\"\"") + '"';
}

} // namespace biotope
