#pragma once

#include <QStringList>

#include <string>
#include <string_view>
#include <vector>

namespace biotope {

/// Reads a table of numbers as people save one: split by commas, semicolons, tabs, bars or spaces,
/// with decimal commas, quotes, spaces, blank rows and comments.
class CsvReader {
public:
    /// `text` has been through plainText(), and must outlive the reader.
    CsvReader(std::string_view text, QString source);

    /// The next row that is not blank, less any empty cells at its end. False at the end.
    bool next(std::vector<std::string>& cells);
    /// Whether that row begins with one of R's row names, for which a header has no cell.
    bool beginsWithName(const std::vector<std::string>& cells, qsizetype headerWidth) const
    {
        return m_beganQuoted && qsizetype(cells.size()) == headerWidth + 1;
    }
    /// Gives it back its empty cells. An InputError if it is not as wide as the header.
    void fit(std::vector<std::string>& cells, size_t headerWidth) const;
    /// The words of a comment just above it, where NumPy puts a header.
    QStringList commentAbove() const;
    /// The columns in which it had a number like "1,200", which was read as 1.2.
    const std::vector<size_t>& doubtful() const { return m_doubtful; }
    /// Whether some number so far, such as "1,5", has shown that commas are decimal marks.
    bool commaIsDecimal() const { return m_commaIsDecimal; }
    size_t line() const { return m_rowLine; }
    /// "agents.csv:14"
    QString place() const;

private:
    void readRow(std::vector<std::string>& cells);
    std::string readCell();
    /// Returns whether the number is doubtful.
    bool normaliseNumber(std::string& cell);

    std::string_view m_rest;
    QString m_source;
    char m_separator = ',';
    char m_decimalMark = 0;
    bool m_commaIsDecimal = false;
    bool m_beganQuoted = false;
    size_t m_width = 0;
    std::string_view m_comment;
    std::vector<size_t> m_doubtful;
    size_t m_line = 1;
    size_t m_rowLine = 1;
};

/// Empty, or what R, NumPy or pandas write for a missing value.
bool isMissing(const std::string& cell);

/// A cell that stays text: quoted as needed, and never taken for a formula by a spreadsheet.
QString csvText(const QString& text);

} // namespace biotope
