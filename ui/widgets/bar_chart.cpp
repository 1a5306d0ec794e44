#include "ui/widgets/bar_chart.h"
#include "ui/widgets/qt_text.h"
#include "ui/widgets/widgets.h"

#include <QLabel>
#include <QToolButton>
#include <QVBoxLayout>
#include <qcustomplot.h>

namespace biotope {

BarChart::BarChart(Titles titles, const QColor& colour)
    : m_titles(std::move(titles)), m_plot(new QCustomPlot),
      m_bars(new QCPBars(m_plot->xAxis, m_plot->yAxis))
{
    setAccessibleName(m_titles.whole);
    m_bars->setPen(Qt::NoPen);
    m_bars->setBrush(colour);
    m_plot->xAxis->ticker()->setTickCount(4);
    m_plot->yAxis->ticker()->setTickCount(3);
    m_plot->axisRect()->setMinimumMargins({4, 6, 14, 4});
    m_plot->setMinimumSize(leastPlotSize);
    m_plot->setAttribute(Qt::WA_NoMousePropagation, false);

    m_heading = plainLabel(m_titles.whole);
    m_heading->setFont(boldOf(m_heading->font()));
    m_heading->setWordWrap(true);
    auto* top = new QHBoxLayout;
    top->addWidget(m_heading, 1);
    top->addWidget(makeButtons(12), 0, Qt::AlignTop);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(4, 2, 0, 0);
    layout->setSpacing(0);
    layout->addLayout(top);
    layout->addWidget(m_plot, 1);
    colourLikeTheTheme(*m_plot);
}

void BarChart::redraw()
{
    m_heading->setText(title().isEmpty() ? m_titles.whole : title());
}

void BarChart::plot(const Histogram& bars, std::optional<double> top)
{
    m_shown = bars;
    m_top = top;
    m_bars->data()->clear();
    double highest = 1;
    for (size_t bin = 0; bin < bars.counts.size(); ++bin) {
        m_bars->addData((bars.edge(bin) + bars.edge(bin + 1)) / 2, bars.counts[bin]);
        m_bars->setWidth((bars.counts.size() > 100 ? 1 : 0.85) * (bars.edge(1) - bars.edge(0)));
        highest = std::max(highest, bars.counts[bin]);
    }
    m_plot->xAxis->setRange(bars.extent.low, bars.extent.high);
    m_plot->yAxis->setRange(0, top.value_or(1.08 * highest));
    m_plot->replot(QCustomPlot::rpQueuedReplot);
}

std::unique_ptr<Figure> BarChart::forPaper() const
{
    auto copy = std::make_unique<BarChart>(m_titles, m_bars->brush().color().darker(140));
    copy->putOnPaper();
    copy->plot(m_shown, m_top);
    copy->m_plot->xAxis->setLabel(m_titles.across);
    copy->m_plot->yAxis->setLabel(m_titles.up);
    copy->dressPlotForPaper(*copy->m_plot, m_titles.whole, false);
    return copy;
}

QString BarChart::table() const
{
    std::string text = m_top ? "from,to,value\n" : "from,to,count\n";
    for (size_t bin = 0; bin < m_shown.counts.size(); ++bin) {
        text += filled("%1,%2,%3\n", m_shown.edge(bin), m_shown.edge(bin + 1), m_shown.counts[bin]);
    }
    return toQt(text);
}

} // namespace biotope
