#pragma once

#include "core/guide/chart_plan.h"
#include "core/io/codecs/json.h"

// What the page shows, as the JSON that web/src/messages.ts declares.
namespace biotope {

class PageRun;
class Run;
struct Frame;

/// All that changes only when the reader does something: texts, controls, legend and rules.
Json worldView(const PageRun& page);
/// What changes with every frame, beside its picture.
Json frameView(const PageRun& page, const Frame& frame);
/// The pinned creature, with its brain if `withBrain`. Null if there is none.
Json creatureView(const Frame& frame, bool withBrain);

std::vector<ChartPlan> chartPlans(const PageRun& page);
Json chartsView(const PageRun& page);
/// Every statistic of the run's history, as CSV.
std::string historyTable(const Run& run);

} // namespace biotope
