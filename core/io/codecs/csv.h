#pragma once

#include "core/text/encoding.h"

#include <functional>
#include <string>
#include <string_view>
#include <vector>

namespace biotope {

/// Reads a table of numbers as people save one: split by commas, semicolons, tabs, bars or spaces,
/// with decimal commas, quotes, spaces, blank rows and comments.
class CsvReader {
public:
    static constexpr size_t maxTitleRows = 1000;
    using RowTest = std::function<bool(const Strings& cells)>;

    /// `text` has been through plainText(), and must outlive the reader. The separator is the one
    /// with which a row passes as the table's first, and the row after it is as wide.
    CsvReader(std::string_view text, std::string source, const RowTest& isFirstRow);

    /// Reads past any title and returns the header, which NumPy writes as a comment. Empty if no
    /// row passes.
    Strings readHeader(const RowTest& isHeader);
    /// The next row that is not blank, less any empty cells at its end. False at the end.
    bool next(std::vector<std::string>& cells);
    /// Whether that row begins with one of R's row names, for which a header has no cell.
    bool beginsWithName(const std::vector<std::string>& cells) const
    {
        return m_beganQuoted && cells.size() == m_headerWidth + 1;
    }
    /// Whether that row has this many cells, counting those that are empty.
    bool fits(const std::vector<std::string>& cells, size_t width) const
    {
        return cells.size() <= width && m_width >= width;
    }

    /// The columns in which it had a number like "1,200", or "1.200" between semicolons. They were
    /// read as 1.2.
    const std::vector<size_t>& doubtful() const { return m_doubtful; }
    /// The mark of those numbers, or 0 once a number such as "1,5" has shown it to be decimal.
    char doubtfulMark() const { return m_markIsDecimal ? '\0' : m_decimalMark; }

    size_t line() const { return m_rowLine; }
    /// "agents.csv:14"
    std::string place() const;

private:
    /// The next that is neither blank nor a comment, as it is written.
    bool nextRaw(std::vector<std::string>& cells);
    void readRow(std::vector<std::string>& cells);
    void skipLine();
    std::string readCell();
    /// Returns whether the number is doubtful.
    bool normaliseNumber(std::string& cell, bool dotsMayGroup);

    std::string_view m_rest;
    std::string m_source;
    char m_separator = ',';
    char m_decimalMark = 0;
    bool m_markIsDecimal = false;
    bool m_beganQuoted = false;
    size_t m_width = 0;
    size_t m_headerWidth = 0;
    std::vector<size_t> m_doubtful;
    size_t m_line = 1;
    size_t m_rowLine = 1;
};

/// Empty, or what R, NumPy or pandas write for a missing value.
bool isMissing(const std::string& cell);

/// A cell that stays text: quoted as needed, and never taken for a formula by a spreadsheet.
std::string csvText(const std::string& text);

} // namespace biotope
