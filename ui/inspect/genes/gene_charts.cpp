#include "ui/inspect/genes/gene_charts.h"
#include "core/base/random.h"
#include "core/io/codecs/csv.h"
#include "ui/widgets/qt_text.h"

#include <QBoxLayout>
#include <qcustomplot.h>

namespace biotope {

namespace {

/// A whole gene's bar, or its cloud of dots, is centred on its value.
Range extentOf(const GeneSpec& gene)
{
    return gene.whole ? Range{gene.range.low - 0.5, gene.range.high + 0.5}
                      : Range{std::floor(gene.range.low), gene.range.high};
}

} // namespace

GeneChart::GeneChart() : m_plot(new QCustomPlot)
{
    m_plot->axisRect()->setMinimumMargins({4, 8, 12, 4});
    m_plot->setFocusPolicy(Qt::NoFocus);
    m_plot->setAttribute(Qt::WA_NoMousePropagation, false);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(0, 0, 0, 0);
    layout->addWidget(m_plot);
    setMinimumSize(170, 120);
}

void GeneChart::adoptPalette()
{
    colourLikeTheTheme(*m_plot);
    for (QCPAxis* axis : {m_plot->xAxis, m_plot->yAxis}) {
        axis->setLabelFont(axis->tickLabelFont());
        axis->setLabelPadding(2);
    }
}

void GeneChart::fit(QCPAxis& axis, const GeneSpec& gene) const
{
    const auto [low, high] = extentOf(gene);
    const auto ticker = QSharedPointer<QCPAxisTickerFixed>::create();
    ticker->setTickStep(gene.whole ? 1 : high / (isOnPaper() ? 10 : 2));
    ticker->setTickCount(isOnPaper() ? 12 : 3);
    ticker->setScaleStrategy(gene.whole ? QCPAxisTickerFixed::ssMultiples
                                        : QCPAxisTickerFixed::ssNone);
    axis.setTicker(ticker);
    axis.setNumberPrecision(gene.whole ? 9 : 3);
    axis.setRange(low, high + 0.03 * (high - low));
    axis.setLabel(toQt(gene.label));
    m_plot->replot(QCustomPlot::rpQueuedReplot);
}

GeneHistogram::GeneHistogram() : m_bars(new QCPBars(m_plot->xAxis, m_plot->yAxis))
{
    setAccessibleName(tr("Histogram"));
    m_plot->yAxis->ticker()->setTickCount(2);
    m_plot->yAxis->setLabel(tr("Creatures"));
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
    m_bars->data()->clear();
    m_bars->setWidth(width);
    for (size_t bin = 0; bin < counts.size(); ++bin) {
        m_bars->addData(low + width * (double(bin) + 0.5), counts[bin]);
    }
    m_plot->yAxis->setRange(0, 20 * (std::floor(std::ranges::max(counts) / 20.0) + 1));
    fit(*m_plot->xAxis, pool.genes[gene]);
}

std::unique_ptr<Figure> GeneHistogram::forPaper() const
{
    auto copy = std::make_unique<GeneHistogram>();
    copy->putOnPaper();
    copy->dressPlotForPaper(*copy->m_plot, accessibleName(), false);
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

GeneScatter::GeneScatter() : m_dots(new QCPCurve(m_plot->xAxis, m_plot->yAxis))
{
    setAccessibleName(tr("Scatter plot"));
    m_dots->setLineStyle(QCPCurve::lsNone);
    m_dots->setPen(Qt::NoPen);
    connect(m_plot, &QCustomPlot::mousePress, this, [this](const QMouseEvent* event) {
        if (event->button() == Qt::LeftButton) {
            chooseAt(event->position());
        }
    });
    GeneScatter::adoptPalette();
}

void GeneScatter::chooseAt(QPointF pixel)
{
    std::optional<Id> nearest;
    double least = 8; // Pixels.
    for (int dot = 0; dot < m_dots->dataCount(); ++dot) {
        if (const double distance = QLineF(pixel, m_dots->dataPixelPosition(dot)).length();
            distance < least) {
            least = distance;
            nearest = m_shown[size_t(dot)];
        }
    }
    if (nearest) {
        Q_EMIT chosen(*nearest);
    }
}

void GeneScatter::adoptPalette()
{
    GeneChart::adoptPalette();
    QColor colour = colours().link().color();
    colour.setAlpha(130);
    m_dots->setScatterStyle({QCPScatterStyle::ssCircle, QPen(Qt::NoPen), QBrush(colour), 6});
}

void GeneScatter::plot(const GenePool& pool, size_t across, size_t up)
{
    m_pool = pool;
    m_first = across;
    m_second = up;
    // Thousands would hide one another, and slow the window.
    constexpr size_t maxDots = 500;
    const LaneNoise noise(Random(0, 0, 0, "jitter"));
    m_dots->data()->clear();
    m_shown.clear();
    for (size_t index = 0; index < pool.creatures.size();
         index += pool.creatures.size() / maxDots + 1) {
        const auto& [id, genes] = pool.creatures[index];
        // Clones would hide one another.
        const Vec2 jitter =
            (noise.uniforms(id) - Vec2{0.5F, 0.5F}) * (pool.genes[across].whole ? 0.7F : 0.025F);
        m_dots->addData(genes[across] + jitter.x, genes[up] + jitter.y);
        m_shown.push_back(id);
    }
    fit(*m_plot->xAxis, pool.genes[across]);
    fit(*m_plot->yAxis, pool.genes[up]);
}

std::unique_ptr<Figure> GeneScatter::forPaper() const
{
    auto copy = std::make_unique<GeneScatter>();
    copy->putOnPaper();
    copy->dressPlotForPaper(*copy->m_plot, accessibleName(), false);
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
