#include "core/lab/run_log.h"

#include "core/io/load/provenance.h"
#include "core/lab/study_note.h"
#include "core/platform/paths.h"

namespace biotope {

namespace {

constexpr size_t longestLine = 1 << 20;

} // namespace

std::string partialPath(const std::string& out, const std::string& identity)
{
    return filled("%1.%2.partial", resolvedPath(out), sha256Of(identity).substr(0, 8));
}

Strings cellsOfLine(std::string_view line)
{
    Strings cells(1);
    bool isQuoted = false;
    for (const char letter : trimmed(line)) {
        isQuoted = isQuoted != (letter == '"');
        if (letter == ',' && !isQuoted) {
            cells.emplace_back();
        } else {
            cells.back() += letter;
        }
    }
    return cells;
}

void RunLogWriter::add(const std::string& lines)
{
    if (!m_file.write(lines) || !m_file.flush()) {
        throw Error(
            Text::tr(
                "%1: writing failed; the same command will go on from the rows that it holds: %2"),
            m_path, m_file.failure());
    }
}

RunLogReader::RunLogReader(const std::string& path)
    : m_path(path), m_file(path, File::Mode::Read), m_size(m_file.isOpen() ? m_file.size() : 0)
{
    if (!m_file.isOpen()) {
        throw InputError(Text::tr("%1: cannot be read: %2"), path, m_file.failure());
    }
    const std::string start = "run,seed,";
    std::string first = m_file.readLine(longestLine);
    if (first.starts_with("\xef\xbb\xbf")) {
        first.erase(0, 3);
    }
    if (!first.ends_with('\n') && m_file.position() >= m_size &&
        (first.starts_with(start) || start.starts_with(first))) {
        return;
    }
    m_columns = cellsOfLine(first);
    if (!first.starts_with(start) || columnOf("step") < 0) {
        refuse();
    }
    m_header = trimmed(first) + '\n';
}

void RunLogReader::refuse() const
{
    throw InputError(Text::tr("%1: this is not a sweep's file as Biotope wrote it"),
                     filled("%1:%2", m_path, m_line));
}

std::optional<RunLogReader::Row> RunLogReader::next()
{
    while (m_file.position() < m_size) {
        ++m_line;
        const std::uint64_t begin = m_file.position();
        const std::string line = m_file.readLine(longestLine);
        if (line.empty() || (!line.ends_with('\n') && m_file.position() >= m_size)) {
            break;
        }
        if (trimmed(line).empty()) {
            continue;
        }
        Strings cells = cellsOfLine(line);
        const auto run = parseNumber<size_t>(cells.front());
        const auto seed = parseNumber<std::uint64_t>(itemAt(cells, 1));
        const auto step = parseNumber<std::uint64_t>(itemAt(cells, columnOf("step")));
        if (cells.size() != m_columns.size() || !run || *run >= maxStudyRuns || !seed || !step) {
            refuse();
        }
        return Row{*run, *seed, *step, std::move(cells), m_line, begin, m_file.position()};
    }
    return std::nullopt;
}

std::string hashesOfTable(const std::string& path)
{
    HashChain hashes;
    RunLogReader table(path);
    while (const auto row = table.next()) {
        hashes.add(row->run, row->step, itemAt(row->cells, table.columnOf("hash")));
    }
    return hashes.digest();
}

} // namespace biotope
