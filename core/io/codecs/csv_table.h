#pragma once

#include "core/io/codecs/csv.h"

namespace biotope {

/// The named columns of a CSV file with a header. Those without a name are a data frame's index, or
/// a margin, and are left out.
class CsvTable {
public:
    /// `text` must outlive it.
    CsvTable(std::string_view text, const std::string& source, const CsvReader::RowTest& isHeader);

    /// None if there is no header.
    const Strings& names() const { return m_names; }
    /// A cell for each name. False at the end, and an InputError for a row of another width.
    bool next(std::vector<std::string>& cells);
    /// Those of that row's cells that CsvReader::doubtful() lists.
    const std::vector<size_t>& doubtful() const { return m_doubtful; }
    const CsvReader& reader() const { return m_reader; }

private:
    CsvReader m_reader;
    Strings m_names;
    std::vector<bool> m_isNamed;
    std::vector<size_t> m_doubtful;
    bool m_begun = false;
};

} // namespace biotope
