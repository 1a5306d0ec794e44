#include "core/lab/sweep_summary.h"
#include "core/base/no_value.h"
#include "core/lab/estimate.h"
#include "core/lab/run_log.h"

namespace biotope {
std::string SweepSummary::leadOf(const Strings& cells) const
{
    std::string lead;
    for (const ptrdiff_t column : m_varied) {
        lead += itemAt(cells, column) + ',';
    }
    return lead;
}

SweepSummary::SweepSummary(const std::string& header, const std::string& path) : m_file(path)
{
    const Strings names = cellsOfLine(header);
    const ptrdiff_t stepColumn = indexOf(names, "step");
    for (ptrdiff_t column = 0; column < stepColumn; ++column) {
        if (names[column].starts_with("set.")) {
            m_varied.push_back(column);
        }
    }
    std::string line = leadOf(names) + "runs";
    for (ptrdiff_t column = stepColumn; column < std::ssize(names); ++column) {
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
    const Strings cells = cellsOfLine(afterLast(trimmed(lines), '\n'));
    if (leadOf(cells) != m_lead || m_seeds.contains(cells[1])) {
        writeSetting();
        m_lead = leadOf(cells);
    }
    m_seeds.insert(cells[1]);
    for (size_t index = 0; index < m_measured.size(); ++index) {
        if (const auto value = parseNumber<double>(cells[m_measured[index]])) {
            m_values[index].push_back(*value);
        }
    }
}

void SweepSummary::writeSetting()
{
    if (m_seeds.empty()) {
        return;
    }
    std::string line = toText(std::exchange(m_seeds, {}).size());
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
