#include "core/lab/sweep_summary.h"

#include "core/base/no_value.h"
#include "core/lab/estimate.h"

namespace biotope {
namespace {

constexpr qsizetype firstKeyColumn = 2;

QByteArray leadOf(const QList<QByteArray>& cells, qsizetype stepColumn)
{
    QByteArray lead;
    for (qsizetype column = firstKeyColumn; column < stepColumn; ++column) {
        lead += cells[column] + ',';
    }
    return lead;
}

} // namespace

SweepSummary::SweepSummary(const QByteArray& header, const QString& path) : m_file(path)
{
    const QList<QByteArray> names = header.trimmed().split(',');
    m_stepColumn = names.indexOf("step");
    QByteArray line = leadOf(names, m_stepColumn) + "runs";
    for (qsizetype column = m_stepColumn; column < names.size(); ++column) {
        if (names[column] != "hash" && names[column] != "stopped") {
            m_measured.push_back(column);
            for (const char* ending : {".mean", ".sd", ".low", ".high"}) {
                line += ',' + names[column] + ending;
            }
        }
    }
    m_values.resize(m_measured.size());
    m_file.write(line + '\n');
}

void SweepSummary::add(const QByteArray& lines)
{
    const QByteArray all = lines.trimmed();
    const QList<QByteArray> cells = all.mid(all.lastIndexOf('\n') + 1).split(',');
    if (const std::uint64_t setting = cells[0].toULongLong() - cells[1].toULongLong();
        std::exchange(m_setting, setting) != setting) {
        writeSetting();
        m_lead = leadOf(cells, m_stepColumn);
    }
    ++m_runs;
    for (size_t index = 0; index < m_measured.size(); ++index) {
        if (const auto value = parseNumber<double>(QString(cells[m_measured[index]]))) {
            m_values[index].push_back(*value);
        }
    }
}

void SweepSummary::writeSetting()
{
    if (m_runs == 0) {
        return;
    }
    QString line = toText(std::exchange(m_runs, 0));
    for (std::vector<double>& values : m_values) {
        const Estimate estimate = Estimate::of(values);
        for (const double figure :
             {estimate.mean, estimate.deviation, estimate.low, estimate.high}) {
            line += ',' + cellOf(std::isfinite(figure) ? figure : noValue);
        }
        values.clear();
    }
    m_file.write(m_lead + line.toLatin1() + '\n');
}

void SweepSummary::commit()
{
    writeSetting();
    m_file.commit();
}

} // namespace biotope
