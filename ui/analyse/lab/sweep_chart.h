#pragma once

#include "core/lab/estimate.h"
#include "core/lab/sweep.h"
#include "ui/widgets/figure.h"

class QCPColorScale;

namespace biotope {

/// A sweep's results so far, by run.
struct SweepResults {
    std::shared_ptr<const Sweep> sweep;
    std::map<size_t, Sweep::Row> rows;
};

/// A statistic's mean with its 95% band against one parameter, or as a heat map over two.
class SweepChart : public Figure {
    Q_OBJECT

public:
    SweepChart();

    void plot(const SweepResults& results, size_t statistic);

Q_SIGNALS:
    /// The first run of the combination that was clicked.
    void chosen(size_t run);

private:
    std::unique_ptr<Figure> forPaper() const override;
    void paintOn(QPaintDevice& device) override { paintPlot(device, *m_plot); }
    QString table() const override;
    void adoptPalette() override;
    void draw();
    void plotBand();
    void plotMap();
    double placeOf(size_t run, size_t axis) const;
    void choose(QPointF pixel);

    QCustomPlot* m_plot;
    QCPColorScale* m_scale = nullptr;
    std::shared_ptr<const Sweep> m_sweep;
    QString m_statistic;
    QString m_label;
    std::map<size_t, std::vector<double>> m_values; ///< By each combination's first run.
};

} // namespace biotope
