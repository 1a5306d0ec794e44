#pragma once

#include "core/guide/chart_plan.h"

namespace biotope {

struct Lesson;
struct SceneRequest;
struct Summary;

/// The charts of a lesson that has been mended. A world without one gets its first `usual` ones.
std::vector<ChartPlan> lessonCharts(const Lesson& lesson, const Summary& world,
                                    const SceneRequest& view, size_t usual);

} // namespace biotope
