#pragma once

#include "core/base/colour.h"
#include "core/guide/chart_plan.h"

namespace biotope {

struct ChromosomeSpec;
struct PopulationPlan;
struct SceneRequest;
struct Summary;

struct ChartOffer {
    ChartPlan plan;
    std::string group;  ///< The submenu that it is in.
    bool usual = false; ///< It is shown unless the user has chosen otherwise.
};

/// Every chart that a world can have, with those that tell its story first.
std::vector<ChartOffer> chartOffers(const Summary& world, const SceneRequest& view);

/// The frequencies of the sites that are followed.
ChartPlan sitesChart(const PopulationPlan& plan, const ChromosomeSpec& chromosome,
                     const Palette& palette);

/// Adds the statistics of a chart that are measured only for those who ask.
void addExtras(const ChartPlan& plan, std::vector<Address>& extras);

} // namespace biotope
