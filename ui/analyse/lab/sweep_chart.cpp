#include "ui/analyse/lab/sweep_chart.h"
#include "core/agents/inspection.h"
#include "core/io/codecs/csv.h"
#include "ui/widgets/qt_text.h"
#include "ui/widgets/theme.h"

#include <qcustomplot.h>

namespace biotope {

namespace {

void label(QCPAxis& axis, const Sweep::Axis& varied, bool byPosition)
{
    axis.setLabel(toQt(varied.title));
    if (!byPosition) {
        axis.setTicker(QSharedPointer<QCPAxisTicker>::create());
        axis.ticker()->setTickCount(4);
        return;
    }
    const auto ticker = QSharedPointer<QCPAxisTickerText>::create();
    for (size_t index = 0; index < varied.values.size(); index += (varied.values.size() + 4) / 5) {
        const double value = varied.values[index];
        ticker->addTick(double(index), toQt(varied.parameter->type == ValueType::Real
                                                ? roughly(value)
                                                : varied.parameter->text(value)));
    }
    axis.setTicker(ticker);
    axis.setRange(-0.5, double(varied.values.size()) - 0.5);
}

bool isNamed(const Sweep::Axis& axis)
{
    return !axis.parameter->words().empty();
}

} // namespace

SweepChart::SweepChart() : m_plot(new QCustomPlot)
{
    setAccessibleName(tr("Results"));
    setMinimumSize(200, 190);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(0, 0, 0, 0);
    layout->addWidget(m_plot);
    m_plot->axisRect()->setMinimumMargins({4, 8, 8, 4});
    connect(m_plot, &QCustomPlot::mousePress, this,
            [this](QMouseEvent* event) { choose(event->position()); });
    colourLikeTheTheme(*m_plot);
}

void SweepChart::adoptPalette()
{
    colourLikeTheTheme(*m_plot);
    if (m_scale != nullptr) {
        m_scale->axis()->setTickLabelColor(colours().placeholderText().color());
    }
}

double SweepChart::placeOf(size_t run, size_t axis) const
{
    const size_t position = m_sweep->positionOf(run, axis);
    return m_sweep->axes().size() > 1 || isNamed(m_sweep->axes()[axis])
               ? double(position)
               : m_sweep->axes()[axis].values[position];
}

void SweepChart::plot(const SweepResults& results, size_t statistic)
{
    m_sweep = results.sweep;
    m_statistic = toQt(m_sweep->statisticNames()[statistic].key());
    const StatisticName& name = m_sweep->statisticNames()[statistic];
    m_label = toQt(shownName(name.population) + ": " + name.label);
    m_values.clear();
    for (const auto& [run, row] : results.rows) {
        if (hasValue(row.statistics[statistic])) {
            m_values[run - run % m_sweep->plan().seeds.count].push_back(row.statistics[statistic]);
        }
    }
    draw();
}

std::unique_ptr<Figure> SweepChart::forPaper() const
{
    auto copy = std::make_unique<SweepChart>();
    copy->putOnPaper();
    if (m_sweep) {
        copy->m_sweep = m_sweep;
        copy->m_label = m_label;
        copy->m_values = m_values;
        copy->draw();
        copy->dressPlotForPaper(*copy->m_plot,
                                filled(m_sweep->axes().size() > 1
                                           ? tr("%1. Means of %2 seeds.")
                                           : tr("%1. Means of %2 seeds, with 95% intervals."),
                                       m_label, m_sweep->plan().seeds.count),
                                false);
    }
    return copy;
}

void SweepChart::draw()
{
    m_plot->clearPlottables();
    if (m_scale != nullptr) {
        m_plot->plotLayout()->remove(std::exchange(m_scale, nullptr));
        m_plot->plotLayout()->simplify();
    }
    if (m_sweep->axes().size() > 1) {
        plotMap();
    } else {
        plotBand();
    }
    adoptPalette();
}

void SweepChart::plotBand()
{
    QColor colour = colours().link().color();
    QCPGraph* low = m_plot->addGraph();
    QCPGraph* high = m_plot->addGraph();
    QCPGraph* mean = m_plot->addGraph();
    for (const auto& [run, values] : m_values) {
        const Estimate estimate = Estimate::of(values);
        mean->addData(placeOf(run, 0), estimate.mean);
        if (values.size() > 1) {
            low->addData(placeOf(run, 0), estimate.low);
            high->addData(placeOf(run, 0), estimate.high);
        }
    }
    mean->setPen(QPen(colour, 1.5));
    mean->setScatterStyle(QCPScatterStyle(QCPScatterStyle::ssDisc, 6));
    colour.setAlpha(55);
    low->setPen(colour);
    high->setPen(colour);
    high->setBrush(colour);
    high->setChannelFillGraph(low);
    m_plot->rescaleAxes();
    m_plot->xAxis->scaleRange(1.08);
    m_plot->yAxis->scaleRange(1.1);
    label(*m_plot->xAxis, m_sweep->axes()[0], isNamed(m_sweep->axes()[0]));
    m_plot->yAxis->setTicker(QSharedPointer<QCPAxisTicker>::create());
    m_plot->yAxis->setLabel(m_label);
}

void SweepChart::plotMap()
{
    // A map needs two cells a side, so there is a spare one out of view.
    const int columns = int(m_sweep->axes()[0].values.size()) + 1;
    const int rows = int(m_sweep->axes()[1].values.size()) + 1;
    auto* map = new QCPColorMap(m_plot->xAxis, m_plot->yAxis);
    map->setInterpolate(false);
    map->data()->setSize(columns, rows);
    map->data()->setRange({0, double(columns - 1)}, {0, double(rows - 1)});
    map->data()->fillAlpha(0);
    std::optional<QCPRange> range;
    for (const auto& [run, values] : m_values) {
        const double mean = Estimate::of(values).mean;
        map->data()->setCell(int(placeOf(run, 0)), int(placeOf(run, 1)), mean);
        map->data()->setAlpha(int(placeOf(run, 0)), int(placeOf(run, 1)), 255);
        range = range.value_or(QCPRange(mean, mean)).expanded(mean);
    }
    QCPColorGradient gradient;
    for (int stop = 0; stop <= 4; ++stop) {
        gradient.setColorStopAt(stop / 4.0, toQColor(scaleColour(float(stop) / 4)));
    }
    m_scale = new QCPColorScale(m_plot);
    m_scale->setBarWidth(8);
    m_plot->plotLayout()->addElement(0, 1, m_scale);
    map->setColorScale(m_scale);
    map->setGradient(gradient);
    const QCPRange shown = range.value_or(QCPRange(0, 1));
    map->setDataRange(shown.size() > 0 ? shown : QCPRange(shown.lower - 1, shown.upper + 1));
    label(*m_plot->xAxis, m_sweep->axes()[0], true);
    label(*m_plot->yAxis, m_sweep->axes()[1], true);
}

void SweepChart::choose(QPointF pixel)
{
    std::optional<std::pair<double, size_t>> nearest;
    for (const auto& [run, values] : m_values) {
        const QPointF place(
            m_plot->xAxis->coordToPixel(placeOf(run, 0)),
            m_sweep->axes().size() > 1 ? m_plot->yAxis->coordToPixel(placeOf(run, 1)) : pixel.y());
        const std::pair candidate{QLineF(pixel, place).length(), run};
        nearest = std::min(nearest.value_or(candidate), candidate);
    }
    if (nearest) {
        Q_EMIT chosen(nearest->second);
    }
}

QString SweepChart::table() const
{
    QString text;
    for (size_t axis = 0; m_sweep && axis < m_sweep->axes().size(); ++axis) {
        text += toQt(csvText("set." + m_sweep->axes()[axis].key) + ',');
    }
    text += "statistic,runs,mean,low,high\n";
    for (const auto& [run, values] : m_values) {
        const Estimate estimate = Estimate::of(values);
        text +=
            toQt(m_sweep->lead(run)).section(',', 2) +
            toQt(filled("%1,%2,%3,%4\n", csvText(toStd(m_statistic)), values.size(), estimate.mean,
                        values.size() > 1 ? filled("%1,%2", estimate.low, estimate.high) : ","));
    }
    return text;
}

} // namespace biotope
