#include "core/io/statistics_file.h"

#include "core/io/csv.h"
#include "core/io/files.h"
#include "core/world/world.h"

#include <QFile>

namespace biotope {

StatisticsFile::StatisticsFile(const StatisticNames& names, const QString& path)
    : m_path(path), m_draft(std::make_unique<OutputFile>(path)), m_rows("step,time")
{
    for (const StatisticName& name : names) {
        m_rows += ',' + csvText(name.key()).toUtf8();
    }
    m_rows += '\n';
}

StatisticsFile::~StatisticsFile() = default;

void StatisticsFile::addRow(const World& world, const std::vector<double>& values)
{
    if (std::exchange(m_lastStep, world.steps()) == world.steps()) {
        return;
    }
    QString row = toText(world.steps()) + ',' + toText(world.time());
    for (const double value : values) {
        row += ',' + cellOf(value);
    }
    m_rows += (row + '\n').toUtf8();
    // A published file waits for the next checkpoint, so that it ends where the snapshot does.
    if (constexpr qsizetype maxWaiting = 16 << 20; m_draft || m_rows.size() > maxWaiting) {
        write();
    }
}

void StatisticsFile::write()
{
    const QByteArray rows = std::exchange(m_rows, {});
    if (m_draft) {
        m_draft->write(rows);
        return;
    }
    QFile file(m_path);
    const qint64 whole = file.size();
    if (!file.open(QIODevice::Append | QIODevice::Unbuffered) || file.write(rows) != rows.size()) {
        const QString cause = whyWritingFailed(file);
        file.resize(whole);
        throw Error(Text::tr("%1: writing failed, and it ends at an earlier step: %2"), m_path,
                    cause);
    }
}

void StatisticsFile::publish()
{
    write();
    if (m_draft) {
        m_draft->commit();
        if (!isStream(m_path)) {
            m_draft.reset();
        }
    }
}

} // namespace biotope
