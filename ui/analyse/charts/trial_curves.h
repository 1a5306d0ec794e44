#pragma once

#include "core/guide/chart_plan.h"
#include "core/guide/trials.h"

#include <QPalette>

class QCustomPlot;

namespace biotope {

/// Adds a faint curve for each earlier trial, or a band for one of several runs. Each ends in its
/// trial's number.
void plotTrials(QCustomPlot& plot, const std::vector<LessonTrial>& trials,
                const std::vector<ChartPlan::Curve>& curves, double secondsPerStep,
                double lineWidth);

} // namespace biotope
