#include "core/lab/sweep_table.h"
#include "core/lab/sweep.h"

namespace biotope {

SweepTable::SweepTable(const std::string& path) : m_path(path), m_file(path, File::Mode::Read)
{
    if (!m_file.isOpen()) {
        throw InputError(Text::tr("%1: cannot be read: %2"), path, m_file.failure());
    }
    constexpr size_t longestLine = 1 << 20;
    const auto atEnd = [this, size = m_file.size()] { return m_file.position() >= size; };
    const std::string start = "run,seed,";
    std::string first = m_file.readLine(longestLine);
    if (first.starts_with("\xef\xbb\xbf")) {
        first.erase(0, 3);
    }
    if (!first.ends_with('\n') && atEnd() &&
        (first.starts_with(start) || start.starts_with(first))) {
        return;
    }
    const Strings columns = split(trimmed(first), ',');
    const ptrdiff_t stepColumn = indexOf(columns, "step");
    const ptrdiff_t stoppedColumn = indexOf(columns, "stopped");
    if (!first.starts_with(start) || stepColumn < 0) {
        throw InputError(Text::tr("%1: this is not a sweep's file as Biotope wrote it"),
                         path + ":1");
    }
    m_header = trimmed(first) + '\n';

    for (size_t number = 2; !atEnd(); ++number) {
        const std::uint64_t begin = m_file.position();
        const std::string line = m_file.readLine(longestLine);
        if (line.empty()) {
            break;
        }
        if (trimmed(line).empty() || (!line.ends_with('\n') && atEnd())) {
            continue;
        }
        const Strings cells = split(line, ',');
        const auto run = parseNumber<size_t>(cells.front());
        const auto seed = parseNumber<std::uint64_t>(itemAt(cells, 1));
        const auto step = parseNumber<std::uint64_t>(itemAt(cells, stepColumn));
        if (cells.size() != columns.size() || !run || *run >= Sweep::maxRuns || !seed || !step) {
            throw InputError(Text::tr("%1: this is not a sweep's file as Biotope wrote it"),
                             filled("%1:%2", path, number));
        }
        if (m_blocks.empty() || m_blocks.back().run != *run || m_blocks.back().lastStep >= *step) {
            m_blocks.push_back({*run, *seed, number, begin});
        }
        m_blocks.back().lastStep = *step;
        if (stoppedColumn >= 0) {
            m_blocks.back().stopped = !trimmed(cells[stoppedColumn]).empty();
        }
        m_blocks.back().end = m_file.position();
    }
}

std::string SweepTable::text(const Block& block)
{
    m_file.seek(block.begin);
    std::string lines;
    for (const std::string& line : split(m_file.read(block.end - block.begin), '\n')) {
        if (!trimmed(line).empty()) {
            lines += trimmed(line) + '\n';
        }
    }
    return lines;
}

} // namespace biotope
