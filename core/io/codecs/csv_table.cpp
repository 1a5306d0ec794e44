#include "core/io/codecs/csv_table.h"
#include "core/text/error.h"
#include "core/text/regex.h"

namespace biotope {

CsvTable::CsvTable(std::string_view text, const std::string& source,
                   const CsvReader::RowTest& isHeader)
    : m_reader(text, source, isHeader), m_names(m_reader.readHeader(isHeader))
{
    // What pandas and R call an index that they have read back, unless the table needs that name.
    static const Regex index(R"(^(#|Unnamed: .*|X(\.\d+)?|\.\.\.\d+)$)");
    for (std::string& name : m_names) {
        if (index.occursIn(name) &&
            (!name.starts_with('X') || std::ranges::count(m_isNamed, true) == 0)) {
            const std::string former = std::exchange(name, std::string());
            name = isHeader(m_names) ? std::string() : former;
        }
        m_isNamed.push_back(!name.empty());
    }
    std::erase(m_names, std::string());
}

bool CsvTable::next(std::vector<std::string>& cells)
{
    if (!m_reader.next(cells)) {
        return false;
    }
    if (!std::exchange(m_begun, true) && m_reader.beginsWithName(cells)) {
        m_isNamed.insert(m_isNamed.begin(), false);
    }
    if (!m_reader.fits(cells, m_isNamed.size())) {
        throw InputError(Text::tr("%1: this row has %2 values, but the header has %3"),
                         m_reader.place(), cells.size(), m_isNamed.size());
    }
    cells.resize(m_isNamed.size());
    m_doubtful.clear();
    size_t kept = 0;
    for (size_t column = 0; column < cells.size(); ++column) {
        if (m_isNamed[column]) {
            if (std::ranges::binary_search(m_reader.doubtful(), column)) {
                m_doubtful.push_back(kept);
            }
            cells[kept++].swap(cells[column]);
        }
    }
    cells.resize(kept);
    return true;
}

} // namespace biotope
