#pragma once

// The statistics of those in one zone, and of how zones differ.

#include "core/agents/context.h"
#include "core/measure/statistics.h"

namespace biotope {

/// Each population's count and the means of its genes, in each zone. They are always measured.
StatisticNames namesByZone(const Scenario& scenario, size_t population);
std::vector<double> measureByZone(const World& world, const AgentStore& agents);

/// `whole` for each zone, as far as it can be had there, and the fixation indices. All are extras.
StatisticNames extraNamesByZone(const Scenario& scenario, const StatisticNames& whole);
/// For one of those. `measure` gives a statistic by its name without the zone.
double measureExtraByZone(const World& world, const StatisticName& name,
                          const std::function<double(const ViewContext&)>& measure);

} // namespace biotope
