#include "core/io/export/statistics_file.h"
#include "core/base/no_value.h"
#include "core/io/codecs/csv.h"
#include "core/world/world.h"

namespace biotope {
namespace {

std::string statisticsHeader(const StatisticNames& names)
{
    std::string header = "step,time";
    for (const StatisticName& name : names) {
        header += ',' + csvText(name.key());
    }
    return header + '\n';
}

} // namespace

StatisticsFile::StatisticsFile(const World& world, const StatisticNames& names,
                               const std::string& path, const std::optional<FileMark>& earlier)
    : m_table(path, statisticsHeader(names), earlier, world.steps())
{
}

void StatisticsFile::addRow(const World& world, const std::vector<double>& values)
{
    if (std::exchange(m_lastStep, world.steps()) == world.steps()) {
        return;
    }
    std::string row = toText(world.steps()) + ',' + toText(world.time());
    for (const double value : values) {
        row += ',' + cellOf(value);
    }
    m_table.add((row + '\n'));
}

} // namespace biotope
