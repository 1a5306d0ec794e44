#include "core/lab/sweep_summary.h"
#include "core/base/no_value.h"
#include "core/lab/estimate.h"

namespace biotope {
namespace {

constexpr size_t firstKeyColumn = 2;

std::string leadOf(const Strings& cells, ptrdiff_t stepColumn)
{
    std::string lead;
    for (ptrdiff_t column = firstKeyColumn; column < stepColumn; ++column) {
        lead += cells[column] + ',';
    }
    return lead;
}

} // namespace

SweepSummary::SweepSummary(const std::string& header, const std::string& path) : m_file(path)
{
    const Strings names = split(trimmed(header), ',');
    m_stepColumn = indexOf(names, "step");
    std::string line = leadOf(names, m_stepColumn) + "runs";
    for (ptrdiff_t column = m_stepColumn; column < std::ssize(names); ++column) {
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

void SweepSummary::add(const std::string& lines)
{
    const Strings cells = split(afterLast(trimmed(lines), '\n'), ',');
    if (const std::uint64_t setting = parseNumber<std::uint64_t>(cells[0]).value_or(0) -
                                      parseNumber<std::uint64_t>(cells[1]).value_or(0);
        std::exchange(m_setting, setting) != setting) {
        writeSetting();
        m_lead = leadOf(cells, m_stepColumn);
    }
    ++m_runs;
    for (size_t index = 0; index < m_measured.size(); ++index) {
        if (const auto value = parseNumber<double>(cells[m_measured[index]])) {
            m_values[index].push_back(*value);
        }
    }
}

void SweepSummary::writeSetting()
{
    if (m_runs == 0) {
        return;
    }
    std::string line = toText(std::exchange(m_runs, 0));
    for (std::vector<double>& values : m_values) {
        const Estimate estimate = Estimate::of(values);
        for (const double figure :
             {estimate.mean, estimate.deviation, estimate.low, estimate.high}) {
            line += ',' + cellOf(std::isfinite(figure) ? figure : noValue);
        }
        values.clear();
    }
    m_file.write(m_lead + line + '\n');
}

void SweepSummary::commit()
{
    writeSetting();
    m_file.commit();
}

} // namespace biotope
