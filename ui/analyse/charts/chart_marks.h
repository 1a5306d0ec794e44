#pragma once

#include "core/guide/chart_plan.h"

#include <QCoreApplication>
#include <QPalette>

class QCustomPlot;

namespace biotope {

class History;
struct Cycle;
struct Event;
struct Frame;
struct Scenario;

/// Marks on a chart against time what has been done to its world: changes, events, seasons and
/// limits.
struct ChartMarks {
    QCustomPlot& plot;
    QPalette colours;
    double secondsPerStep;

    void markChanges(const Frame& frame) const;
    /// With their names, as far as there is room.
    void markEvents(const Scenario& scenario, double lastStep) const;
    /// A bar along the top wherever a limit has refused births to a population that is drawn.
    void markLimits(const std::vector<ChartPlan::Curve>& curves, const History& history) const;
    void markPresent(std::uint64_t step) const;

private:
    Q_DECLARE_TR_FUNCTIONS(biotope::ChartMarks)

private:
    void line(double step, const QPen& pen, double top) const;
    void shade(double fromStep, double toStep) const;
    void shadeHighSeasons(const Cycle& cycle, double lastStep) const;
};

} // namespace biotope
