#include "core/lab/sweep_table.h"
#include "core/lab/run_log.h"

namespace biotope {

SweepTable::SweepTable(const std::string& path) : m_path(path), m_file(path, File::Mode::Read)
{
    RunLogReader log(path);
    m_header = log.header();
    const ptrdiff_t stoppedColumn = log.columnOf("stopped");
    while (const auto row = log.next()) {
        if (m_blocks.empty() || m_blocks.back().run != row->run ||
            m_blocks.back().lastStep >= row->step) {
            m_blocks.push_back({row->run, row->seed, row->line, row->begin});
        }
        m_blocks.back().lastStep = row->step;
        if (stoppedColumn >= 0) {
            m_blocks.back().stopped = !trimmed(itemAt(row->cells, stoppedColumn)).empty();
        }
        m_blocks.back().end = row->end;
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
