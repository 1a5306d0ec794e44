#pragma once

#include "core/run/queries/gene_pool.h"
#include "ui/widgets/figure.h"

class QCPAxis;
class QCPBars;
class QCPCurve;

namespace biotope {

/// What the histogram and the scatter plot share.
class GeneChart : public Figure {
    Q_OBJECT

public:
    GeneChart();

protected:
    void adoptPalette() override;
    void paintOn(QPaintDevice& device) override { paintPlot(device, *m_plot); }
    void fit(QCPAxis& axis, const GeneSpec& gene) const;

    QCustomPlot* m_plot;
    GenePool m_pool;
    size_t m_first = 0;
};

class GeneHistogram : public GeneChart {
    Q_OBJECT

public:
    GeneHistogram();
    void plot(const GenePool& pool, size_t gene);

private:
    std::unique_ptr<Figure> forPaper() const override;
    QString table() const override;
    void adoptPalette() override;

    QCPBars* m_bars;
};

class GeneScatter : public GeneChart {
    Q_OBJECT

public:
    GeneScatter();
    void plot(const GenePool& pool, size_t across, size_t up);

Q_SIGNALS:
    void chosen(biotope::Id creature);

private:
    std::unique_ptr<Figure> forPaper() const override;
    QString table() const override;
    void adoptPalette() override;

    void chooseAt(QPointF pixel);

    QCPCurve* m_dots;
    size_t m_second = 0;
    std::vector<Id> m_shown; ///< Of each dot.
};

} // namespace biotope
