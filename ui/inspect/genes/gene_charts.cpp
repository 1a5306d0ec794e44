#include "ui/inspect/genes/gene_charts.h"
#include "core/base/random.h"
#include "core/io/codecs/csv.h"
#include "ui/widgets/qt_text.h"

#include <QAreaSeries>
#include <QBoxLayout>
#include <QChartView>
#include <QGraphicsLayout>
#include <QLineSeries>
#include <QScatterSeries>
#include <QValueAxis>

namespace biotope {

namespace {

/// A whole gene's bar, or its cloud of dots, is centred on its value.
Range extentOf(const GeneSpec& gene)
{
    return gene.whole ? Range{gene.range.low - 0.5, gene.range.high + 0.5}
                      : Range{std::floor(gene.range.low), gene.range.high};
}

} // namespace

GeneChart::GeneChart()
    : m_chart(new QChart), m_view(new QChartView(m_chart)), m_across(new QValueAxis(m_chart)),
      m_up(new QValueAxis(m_chart))
{
    m_chart->legend()->hide();
    m_chart->setLocalizeNumbers(true);
    m_chart->setMargins({0, 4, 4, 0});
    m_chart->layout()->setContentsMargins(0, 0, 0, 0);
    m_chart->setBackgroundRoundness(0);
    m_chart->setPlotAreaBackgroundVisible();
    m_chart->addAxis(m_across, Qt::AlignBottom);
    m_chart->addAxis(m_up, Qt::AlignLeft);
    m_view->setRenderHint(QPainter::Antialiasing);
    m_view->setFrameShape(QFrame::NoFrame);
    m_view->setFocusPolicy(Qt::NoFocus);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(0, 0, 0, 0);
    layout->addWidget(m_view);
    setMinimumSize(170, 120);
}

void GeneChart::adoptPalette()
{
    const QPalette colours = this->colours();
    m_chart->setBackgroundBrush(colours.window());
    m_chart->setPlotAreaBackgroundBrush(colours.base());
    QFont small = font();
    small.setPointSizeF(small.pointSizeF() * (isOnPaper() ? 1 : 0.85));
    if (isOnPaper()) {
        m_chart->setMargins({12, 16, 20, 8});
    }
    for (QValueAxis* axis : {m_across, m_up}) {
        axis->setLabelsFont(small);
        axis->setTitleFont(small);
        axis->setTruncateLabels(false);
        axis->setLabelsColor(colours.placeholderText().color());
        axis->setTitleBrush(colours.text());
        axis->setLinePenColor(colours.mid().color());
        axis->setGridLineColor(colours.alternateBase().color());
    }
}

void GeneChart::fit(QValueAxis& axis, const GeneSpec& gene) const
{
    axis.setTickType(QValueAxis::TicksDynamic);
    axis.setTickInterval(gene.whole ? (isOnPaper() ? 1 : 3)
                                    : extentOf(gene).high / (isOnPaper() ? 10 : 2));
    axis.setLabelFormat(gene.whole ? "%.0f" : "%.3g");
    axis.setRange(extentOf(gene).low, extentOf(gene).high * 1.03);
    axis.setTitleText(toQt(gene.label).toHtmlEscaped());
}

GeneHistogram::GeneHistogram() : m_bars(new QAreaSeries(new QLineSeries(this)))
{
    setAccessibleName(tr("Histogram"));
    m_chart->addSeries(m_bars);
    m_bars->attachAxis(m_across);
    m_bars->attachAxis(m_up);
    m_up->setTickCount(3);
    m_up->setLabelFormat("%.0f");
    m_up->setTitleText(tr("Creatures"));
    GeneHistogram::adoptPalette();
}

void GeneHistogram::adoptPalette()
{
    GeneChart::adoptPalette();
    m_bars->setBrush(colours().highlight());
    m_bars->setPen(colours().base().color());
}

void GeneHistogram::plot(const GenePool& pool, size_t gene)
{
    m_pool = pool;
    m_first = gene;
    const std::vector<int> counts = pool.histogram(gene);
    const auto [low, high] = extentOf(pool.genes[gene]);
    const double width = (high - low) / double(counts.size());
    QList<QPointF> outline;
    for (size_t bin = 0; bin < counts.size(); ++bin) {
        const double left = low + width * double(bin);
        outline << QPointF(left, 0) << QPointF(left, counts[bin])
                << QPointF(left + width, counts[bin]) << QPointF(left + width, 0);
    }
    m_bars->upperSeries()->replace(outline);
    fit(*m_across, pool.genes[gene]);
    m_up->setRange(0, 20 * (std::floor(std::ranges::max(counts) / 20.0) + 1));
}

std::unique_ptr<Figure> GeneHistogram::forPaper() const
{
    auto copy = std::make_unique<GeneHistogram>();
    copy->putOnPaper();
    copy->m_up->setTickCount(6);
    if (!m_pool.genes.empty()) {
        copy->plot(m_pool, m_first);
    }
    return copy;
}

QString GeneHistogram::table() const
{
    QString text = "from,to,count\n";
    if (!m_pool.genes.empty()) {
        const GeneSpec& gene = m_pool.genes[m_first];
        const std::vector<int> counts = m_pool.histogram(m_first);
        const auto edge = [&](size_t bin) {
            return float(
                gene.range.low +
                (gene.whole ? 1 : (gene.range.high - gene.range.low) / double(counts.size())) *
                    double(bin));
        };
        for (size_t bin = 0; bin < counts.size(); ++bin) {
            text += toQt(
                filled("%1,%2,%3\n", edge(bin), edge(gene.whole ? bin : bin + 1), counts[bin]));
        }
    }
    return text;
}

GeneScatter::GeneScatter() : m_dots(new QScatterSeries)
{
    setAccessibleName(tr("Scatter plot"));
    m_chart->addSeries(m_dots);
    m_dots->attachAxis(m_across);
    m_dots->attachAxis(m_up);
    m_dots->setMarkerSize(6);
    connect(m_dots, &QScatterSeries::pressed, this, [this](QPointF point) {
        if (const auto index = size_t(m_dots->points().indexOf(point)); index < m_shown.size()) {
            Q_EMIT chosen(m_shown[index]);
        }
    });
    GeneScatter::adoptPalette();
}

void GeneScatter::adoptPalette()
{
    GeneChart::adoptPalette();
    QColor colour = colours().link().color();
    colour.setAlpha(130);
    m_dots->setBrush(colour);
    m_dots->setPen(QPen(Qt::transparent, 0));
}

void GeneScatter::plot(const GenePool& pool, size_t across, size_t up)
{
    m_pool = pool;
    m_first = across;
    m_second = up;
    // Each dot is an item of its own, and thousands would slow the window.
    constexpr size_t maxDots = 500;
    const LaneNoise noise(Random(0, 0, 0, "jitter"));
    QList<QPointF> dots;
    m_shown.clear();
    for (size_t index = 0; index < pool.creatures.size();
         index += pool.creatures.size() / maxDots + 1) {
        const auto& [id, genes] = pool.creatures[index];
        // Clones would hide one another.
        const Vec2 jitter =
            (noise.uniforms(id) - Vec2{0.5F, 0.5F}) * (pool.genes[across].whole ? 0.7F : 0.025F);
        dots << QPointF(genes[across] + jitter.x, genes[up] + jitter.y);
        m_shown.push_back(id);
    }
    fit(*m_across, pool.genes[across]);
    fit(*m_up, pool.genes[up]);
    m_dots->replace(dots);
}

std::unique_ptr<Figure> GeneScatter::forPaper() const
{
    auto copy = std::make_unique<GeneScatter>();
    copy->putOnPaper();
    if (!m_pool.genes.empty()) {
        copy->plot(m_pool, m_first, m_second);
    }
    return copy;
}

QString GeneScatter::table() const
{
    if (m_pool.genes.empty()) {
        return "id\n";
    }
    QString text =
        toQt(filled("id,%1,%2\n", m_pool.genes[m_first].key, m_pool.genes[m_second].key));
    for (const auto& [id, genes] : m_pool.creatures) {
        text += toQt(filled("%1,%2,%3\n", id, float(genes[m_first]), float(genes[m_second])));
    }
    return text;
}

} // namespace biotope
