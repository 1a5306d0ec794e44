#pragma once

#include "core/guide/chart_plan.h"
#include "core/guide/trials.h"
#include "ui/analyse/charts/data_overlay.h"
#include "ui/widgets/figure.h"

#include <set>

class QCPGraph;
class QCustomPlot;
class QLabel;

namespace biotope {

struct Frame;

/// Statistics against time, with a cursor at the present, the marks of changes, and any branch,
/// trials or data that they are compared with. Its table ends at the present.
class TimeChart : public Figure {
    Q_OBJECT

public:
    explicit TimeChart(ChartPlan plan);

    void plot(const Frame& frame);
    /// The time of the latest sample that is drawn.
    double latest() const { return m_latest; }
    /// From now on a table can be dropped on it, and it shows this overlay.
    void showData(DataOverlay overlay);
    /// Then it ends with the overlay, however long the world runs on.
    void keepToData() { m_keepsToData = true; }
    /// It then reaches at least to `lastStep`.
    void showTrials(std::vector<LessonTrial> trials, std::uint64_t lastStep);
    void toggleCurve(size_t curve);

Q_SIGNALS:
    /// With the statistic of its first curve.
    void dataDropped(const QString& path, const biotope::StatisticName& charted);

private:
    std::unique_ptr<Figure> forPaper() const override;
    void paintOn(QPaintDevice& device) override { paintPlot(device, *m_plot); }
    QString table() const override;
    void adoptPalette() override { colourLikeTheTheme(*m_plot); }
    std::optional<Range> wholeTime() const override { return m_wholeTime; }
    void redraw() override;
    void addToMenu(QMenu& menu) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

    std::vector<ChartPlan::Curve> shownCurves() const;
    void showHeading();
    QCPGraph* addSeries(const History& history, const StatisticName& statistic,
                        double secondsPerStep);
    void plotCurve(const ChartPlan::Curve& curve);
    /// Returns the rectangle of times and values that it takes, if it has any of the curves.
    std::optional<QRectF> plotOverlay(const std::vector<ChartPlan::Curve>& curves);
    /// Of the first so many graphs.
    Range valuesWithin(Range time, int graphs) const;
    void scaleValues(Range values);
    void dressForPaper();

    ChartPlan m_plan;
    QCustomPlot* m_plot;
    QLabel* m_heading;
    std::shared_ptr<Frame> m_frame; ///< What was plotted of the last one.
    DataOverlay m_overlay;
    std::vector<LessonTrial> m_trials;
    std::uint64_t m_lastStep = 0;
    std::set<size_t> m_hidden;
    bool m_isLogarithmic = false;
    bool m_keepsToData = false;
    std::optional<Range> m_wholeTime;
    double m_latest = 0;
    double m_secondsPerStep = 0;
};

} // namespace biotope
