#pragma once

#include "core/io/files.h"

#include <QList>
#include <optional>
#include <vector>

namespace biotope {

/// For each setting of a sweep: how many runs it has, and the mean, deviation and 95% interval of
/// where they ended. It is made from the table's text, so a resumed or merged sweep has one too.
class SweepSummary {
public:
    SweepSummary(const QByteArray& header, const QString& path);

    /// The lines of one finished run. They must come in the order of the runs.
    void add(const QByteArray& lines);
    void commit();

private:
    void writeSetting();

    OutputFile m_file;
    qsizetype m_stepColumn;
    std::vector<qsizetype> m_measured; ///< The columns that hold the step and the statistics.
    /// A run's number less its seed, which is the same for all the runs of a setting.
    std::optional<std::uint64_t> m_setting;
    QByteArray m_lead;
    size_t m_runs = 0;
    std::vector<std::vector<double>> m_values;
};

} // namespace biotope
