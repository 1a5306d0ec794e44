#pragma once

#include <QStringList>

#include <string>
#include <string_view>
#include <vector>

namespace biotope {

/// Reads a table of numbers as people save one: split by commas, semicolons, tabs or bars, with
/// decimal commas, quotes, spaces, blank rows and comments.
class CsvReader {
public:
    /// `text` has been through plainText(), and must outlive the reader.
    CsvReader(std::string_view text, QString source);

    /// The next row that is not blank, less any empty cells at its end. False at the end.
    bool next(std::vector<std::string>& cells);
    size_t line() const { return m_rowLine; }
    /// "agents.csv:14"
    QString place() const;

private:
    std::string readCell();
    void normaliseNumber(std::string& cell);

    std::string_view m_rest;
    QString m_source;
    char m_separator = ',';
    char m_decimalMark = 0;
    size_t m_line = 1;
    size_t m_rowLine = 1;
};

/// A cell that stays text: quoted as needed, and never taken for a formula by a spreadsheet.
QString csvText(const QString& text);

} // namespace biotope
