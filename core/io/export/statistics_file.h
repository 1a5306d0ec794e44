#pragma once

#include "core/io/export/step_table.h"
#include "core/measure/statistics.h"

namespace biotope {

/// Every statistic over time, as CSV.
class StatisticsFile {
public:
    StatisticsFile(const World& world, const StatisticNames& names, const std::string& path,
                   const std::optional<FileMark>& earlier);

    /// A step gets only one row.
    void addRow(const World& world, const std::vector<double>& values);
    void publish() { m_table.publish(); }

private:
    StepTable m_table;
    std::optional<std::uint64_t> m_lastStep;
};

} // namespace biotope
