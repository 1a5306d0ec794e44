#pragma once

#include "core/base/colour.h"
#include "core/history/muller_plot.h"
#include "core/history/names.h"
#include "ui/widgets/figure.h"

namespace biotope {

/// The groups' shares over time, each growing out of the one that it arose from.
class MullerView : public Figure {
    Q_OBJECT

public:
    struct Content {
        MullerPlot plot;
        Serial population = noPopulation;
        Names names;
        Palette palette;
        double secondsPerStep = 0;
        bool areSpecies = false;
    };

    MullerView();

    void show(Content content);
    const Content& content() const { return m_content; }

Q_SIGNALS:
    void chosen(biotope::Serial population, biotope::Id group);

private:
    std::unique_ptr<Figure> forPaper() const override;
    QString table() const override;
    std::optional<Range> wholeTime() const override;
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

    QRectF plotArea() const;
    QPointF pointOf(size_t sample, double share) const;
    size_t sampleAt(QPointF point) const;
    const MullerPlot::Band* bandAt(QPointF point) const;
    QString nameOf(const MullerPlot::Band& band) const;
    void paintNames(QPainter& painter) const;
    void paintAxes(QPainter& painter) const;
    void choose(Id group);

    Content m_content;
    Id m_chosen = 0;
};

} // namespace biotope
