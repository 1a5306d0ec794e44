#pragma once

#include "core/world/statistics.h"

#include <memory>
#include <optional>
#include <vector>

namespace biotope {

class OutputFile;

/// Every statistic over time, as CSV.
class StatisticsFile {
public:
    StatisticsFile(const StatisticNames& names, const QString& path);
    ~StatisticsFile();
    StatisticsFile(const StatisticsFile&) = delete;
    StatisticsFile& operator=(const StatisticsFile&) = delete;

    /// A step gets only one row.
    void addRow(const World& world, const std::vector<double>& values);
    /// Makes the rows so far safe from a kill. The first time, this replaces any older file.
    void publish();

private:
    void write();

    QString m_path;
    std::unique_ptr<OutputFile> m_draft; ///< Until it is published.
    QByteArray m_rows;                   ///< Those that have not been written.
    std::optional<std::uint64_t> m_lastStep;
};

} // namespace biotope
