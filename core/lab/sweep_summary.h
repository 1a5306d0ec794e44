#pragma once

#include "core/platform/files.h"

#include <optional>
#include <vector>

namespace biotope {

/// For each setting of a sweep: how many runs it has, and the mean, deviation and 95% interval of
/// where they ended. It is made from the table's text, so a resumed or merged sweep has one too.
class SweepSummary {
public:
    SweepSummary(const std::string& header, const std::string& path);

    /// The lines of one finished run. They must come in the order of the runs.
    void add(const std::string& lines);
    void commit();

private:
    void writeSetting();

    OutputFile m_file;
    ptrdiff_t m_stepColumn;
    std::vector<ptrdiff_t> m_measured; ///< The columns that hold the step and the statistics.
    /// A run's number less its seed, which is the same for all the runs of a setting.
    std::optional<std::uint64_t> m_setting;
    std::string m_lead;
    size_t m_runs = 0;
    std::vector<std::vector<double>> m_values;
};

} // namespace biotope
