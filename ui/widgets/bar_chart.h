#pragma once

#include "core/space/histogram.h"
#include "ui/widgets/figure.h"

class QCPBars;
class QLabel;
class QLabel;

namespace biotope {

/// A titled row of bars.
class BarChart : public Figure {
    Q_OBJECT
public:
    struct Titles {
        QString whole;
        QString across;
        QString up;
    };

    BarChart(Titles titles, const QColor& colour);
    /// With a `top`, the scale ends there.
    void plot(const Histogram& bars, std::optional<double> top = {});

private:
    std::unique_ptr<Figure> forPaper() const override;
    void paintOn(QPaintDevice& device) override { paintPlot(device, *m_plot); }
    QString table() const override;
    void redraw() override;
    void adoptPalette() override { colourLikeTheTheme(*m_plot); }

    Titles m_titles;
    QLabel* m_heading = nullptr;
    QCustomPlot* m_plot;
    QCPBars* m_bars;
    Histogram m_shown;
    std::optional<double> m_top;
};

} // namespace biotope
