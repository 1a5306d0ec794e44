#include "core/lab/sweep_table.h"

#include "core/lab/sweep.h"

namespace biotope {

SweepTable::SweepTable(const QString& path) : m_file(path)
{
    if (!m_file.open(QIODevice::ReadOnly)) {
        throw InputError(Text::tr("%1: cannot be read: %2"), path, m_file.errorString());
    }
    constexpr qint64 longestLine = 1 << 20;
    const QByteArray start = "run,seed,";
    QByteArray first = m_file.readLine(longestLine);
    if (first.startsWith("\xef\xbb\xbf")) {
        first.remove(0, 3);
    }
    if (!first.endsWith('\n') && m_file.atEnd() &&
        (first.startsWith(start) || start.startsWith(first))) {
        return;
    }
    const QList<QByteArray> columns = first.trimmed().split(',');
    const qsizetype stepColumn = columns.indexOf("step");
    const qsizetype stoppedColumn = columns.indexOf("stopped");
    if (!first.startsWith(start) || stepColumn < 0) {
        throw InputError(Text::tr("%1: this is not a sweep's file as Biotope wrote it"),
                         path + ":1");
    }
    m_header = first.trimmed() + '\n';

    for (size_t number = 2; !m_file.atEnd(); ++number) {
        const qint64 begin = m_file.pos();
        const QByteArray line = m_file.readLine(longestLine);
        if (line.trimmed().isEmpty() || (!line.endsWith('\n') && m_file.atEnd())) {
            continue;
        }
        const QList<QByteArray> cells = line.split(',');
        const auto run = parseNumber<size_t>(QString(cells.front()));
        const auto seed = parseNumber<std::uint64_t>(QString(cells.value(1)));
        const auto step = parseNumber<std::uint64_t>(QString(cells.value(stepColumn)));
        if (cells.size() != columns.size() || !run || *run >= Sweep::maxRuns || !seed || !step) {
            throw InputError(Text::tr("%1: this is not a sweep's file as Biotope wrote it"),
                             filled("%1:%2", path, number));
        }
        if (m_blocks.empty() || m_blocks.back().run != *run || m_blocks.back().lastStep >= *step) {
            m_blocks.push_back({*run, *seed, number, begin});
        }
        m_blocks.back().lastStep = *step;
        if (stoppedColumn >= 0) {
            m_blocks.back().stopped = !cells[stoppedColumn].trimmed().isEmpty();
        }
        m_blocks.back().end = m_file.pos();
    }
}

QByteArray SweepTable::text(const Block& block)
{
    m_file.seek(block.begin);
    QByteArray lines;
    for (const QByteArray& line : m_file.read(block.end - block.begin).split('\n')) {
        if (!line.trimmed().isEmpty()) {
            lines += line.trimmed() + '\n';
        }
    }
    return lines;
}

} // namespace biotope
