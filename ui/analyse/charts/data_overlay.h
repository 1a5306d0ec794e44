#pragma once

#include <QList>
#include <map>
#include <memory>
#include <string>

namespace biotope {

/// Observed values of a statistic, and the band of the runs that were fitted to them.
struct ObservedSeries {
    QList<double> times;
    QList<double> values;
    QList<double> bandTimes;
    QList<double> lows;
    QList<double> highs;
};

/// What charts show over the run, by the statistics' keys. It may be null.
using DataOverlay = std::shared_ptr<const std::map<std::string, ObservedSeries>>;

} // namespace biotope
