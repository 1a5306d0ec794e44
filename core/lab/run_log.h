// The table that a sweep or a search keeps of its runs, and goes on from after an interruption.
// Its rows begin with `run` and `seed`, and have a `step` and a `hash`.
#pragma once

#include "core/platform/file.h"
#include "core/text/strings.h"

#include <optional>

namespace biotope {

inline constexpr size_t maxStudyRuns = 1000000;

/// Where a study grows that is not yet to replace `out`. Another `identity` gets another name, so
/// that none replaces what an interrupted one has left.
std::string partialPath(const std::string& out, const std::string& identity);

/// The cells of a line that Biotope has written, with their quotes.
Strings cellsOfLine(std::string_view line);

/// A kill loses none of the lines that it has been given.
class RunLogWriter {
public:
    explicit RunLogWriter(const std::string& path) : m_path(path), m_file(path, File::Mode::Append)
    {
    }
    void add(const std::string& lines);

private:
    std::string m_path;
    File m_file;
};

/// Reads a row at a time. A last line without an end was cut short, and is left out.
class RunLogReader {
public:
    struct Row {
        size_t run;
        std::uint64_t seed;
        std::uint64_t step;
        Strings cells;
        size_t line;
        std::uint64_t begin; ///< In the file.
        std::uint64_t end;
    };

    /// Both throw an InputError if the file is no such table.
    explicit RunLogReader(const std::string& path);
    std::optional<Row> next();

    /// Empty if the file was cut short within it.
    const std::string& header() const { return m_header; }
    /// -1 if there is none.
    ptrdiff_t columnOf(const std::string& name) const { return indexOf(m_columns, name); }

private:
    [[noreturn]] void refuse() const;

    std::string m_path;
    File m_file;
    std::uint64_t m_size;
    std::string m_header;
    Strings m_columns;
    size_t m_line = 1;
};

/// The HashChain of such a table.
std::string hashesOfTable(const std::string& path);

} // namespace biotope
