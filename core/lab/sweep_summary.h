#pragma once

#include "core/platform/files.h"

#include <optional>
#include <set>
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
    std::string leadOf(const Strings& cells) const;
    void writeSetting();

    OutputFile m_file;

    std::vector<ptrdiff_t> m_measured; ///< The columns that hold the step and the statistics.
    std::vector<ptrdiff_t> m_varied;
    std::set<std::string>
        m_seeds; ///< Of the present setting. One that comes again begins the next.
    std::string m_lead;

    std::vector<std::vector<double>> m_values;
};

} // namespace biotope
