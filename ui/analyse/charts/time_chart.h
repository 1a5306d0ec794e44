#pragma once

#include "core/measure/statistics.h"
#include "ui/analyse/charts/data_overlay.h"
#include "ui/widgets/figure.h"

#include <QColor>

class QCustomPlot;

namespace biotope {

class History;
struct Cycle;
struct Frame;

/// What one chart shows.
struct ChartPlan {
    struct Curve {
        QString label;
        QColor colour;
        StatisticName middle;
        /// The lower and the upper edge of each, with the widest first.
        std::vector<std::array<StatisticName, 2>> bands;

        bool operator==(const Curve&) const = default;
    };

    QString id;
    QString title;
    QString axis; ///< What its values are, with their unit.
    std::vector<Curve> curves;
    bool isHistogram = false; ///< Then its id is its key, and its one curve gives only the colour.

    bool operator==(const ChartPlan&) const = default;
};

/// Statistics against time, with a cursor at the present, the marks of changes, and any branch that
/// is compared. Its table ends at the present.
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

Q_SIGNALS:
    /// With the statistic of its first curve.
    void dataDropped(const QString& path, const biotope::StatisticName& charted);

private:
    std::unique_ptr<Figure> forPaper() const override;
    void paintOn(QPaintDevice& device) override { paintPlot(device, *m_plot); }
    QString table() const override;
    void adoptPalette() override { colourLikeTheTheme(*m_plot); }

    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;
    void addGraphs();
    /// Returns the rectangle of times and values that it takes, if it has any of the curves.
    std::optional<QRectF> plotOverlay();
    void dressForPaper();
    void markMoments(const Frame& frame);
    /// A bar along the top wherever a limit has refused births to a population that is drawn.
    void markLimits(const History& history);
    void shadeHighSeasons(const Cycle& cycle, double lastStep);

    ChartPlan m_plan;
    QCustomPlot* m_plot;
    std::vector<StatisticName> m_statistics; ///< Of each graph of the present branch.
    std::shared_ptr<Frame> m_frame;          ///< What was plotted of the last one.
    DataOverlay m_overlay;
    bool m_keepsToData = false;
    double m_latest = 0;
    double m_secondsPerStep = 0;
};

} // namespace biotope
