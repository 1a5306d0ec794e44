#pragma once

#include "core/guide/chart_plan.h"
#include "core/guide/trials.h"
#include "ui/analyse/charts/data_overlay.h"

#include <QScrollArea>

class QGridLayout;

namespace biotope {

class BarChart;
class Figure;
class Session;

/// Charts of the running world, side by side for as many as fit.
class ChartGrid : public QScrollArea {
    Q_OBJECT

public:
    explicit ChartGrid(Session& session);

    /// Plots the latest frame. A chart that was there before keeps its title, its zoom and its
    /// hidden curves.
    void show(const std::vector<ChartPlan>& plans);
    void showData(const DataOverlay& overlay);
    /// The charts then reach at least to `lastStep`.
    void showTrials(const std::vector<LessonTrial>& trials, std::uint64_t lastStep);

Q_SIGNALS:
    void dataDropped(const QString& path, const biotope::StatisticName& charted);

private:
    void resizeEvent(QResizeEvent* event) override;
    void rebuild(const std::vector<ChartPlan>& plans);
    Figure* makeChart(const ChartPlan& plan);
    void plotHistogram(BarChart& chart, const std::string& key);
    void arrange();

    Session& m_session;
    QGridLayout* m_grid;
    std::vector<ChartPlan> m_plans;
    std::vector<Figure*> m_charts;
    std::optional<DataOverlay> m_overlay;
    std::vector<LessonTrial> m_trials;
    std::uint64_t m_lastStep = 0;
    std::shared_ptr<const History> m_plotted;
    std::uint64_t m_plottedStep = 0;
};

} // namespace biotope
