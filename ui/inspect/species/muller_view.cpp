#include "ui/inspect/species/muller_view.h"
#include "core/history/species_name.h"
#include "core/io/codecs/csv.h"
#include "ui/widgets/qt_text.h"
#include "ui/widgets/theme.h"
#include "ui/widgets/widgets.h"

#include <QMouseEvent>
#include <QPainter>
#include <QToolTip>

namespace biotope {

MullerView::MullerView()
{
    setAccessibleName(tr("Muller plot"));
    setFocusPolicy(Qt::StrongFocus);
    setMinimumSize(180, 80);
}

void MullerView::show(Content content)
{
    m_content = std::move(content);
    update();
}

std::unique_ptr<Figure> MullerView::forPaper() const
{
    auto copy = std::make_unique<MullerView>();
    copy->putOnPaper();
    copy->viewLike(*this);
    copy->show(m_content);
    return copy;
}

QRectF MullerView::plotArea() const
{
    const int line = fontMetrics().height();
    return isOnPaper() ? QRectF(rect()).adjusted(4 * line, line, -2 * line, -3.2 * line)
                       : QRectF(rect()).adjusted(0, 0, 0, -line - 2);
}

std::optional<Range> MullerView::wholeTime() const
{
    const std::vector<std::uint64_t>& steps = m_content.plot.steps;
    const double dt = m_content.secondsPerStep;
    return steps.empty()
               ? std::nullopt
               : std::optional(Range{double(steps.front()) * dt,
                                     double(std::max(steps.back(), steps.front() + 1)) * dt});
}

QPointF MullerView::pointOf(size_t sample, double share) const
{
    const Range time = shownTime();
    const double along =
        (double(m_content.plot.steps[sample]) * m_content.secondsPerStep - time.low) /
        (time.high - time.low);
    return plotArea().topLeft() + QPointF(along * plotArea().width(), share * plotArea().height());
}

size_t MullerView::sampleAt(QPointF point) const
{
    size_t nearest = 0;
    for (size_t sample = 1; sample < m_content.plot.steps.size(); ++sample) {
        if (std::abs(pointOf(sample, 0).x() - point.x()) <
            std::abs(pointOf(nearest, 0).x() - point.x())) {
            nearest = sample;
        }
    }
    return nearest;
}

const MullerPlot::Band* MullerView::bandAt(QPointF point) const
{
    return m_content.plot.steps.empty()
               ? nullptr
               : m_content.plot.bandAt(sampleAt(point), point.y() / plotArea().height());
}

QString MullerView::nameOf(const MullerPlot::Band& band) const
{
    return toQt(nameOfGroup(m_content.names, m_content.population, band.group, band.hue,
                            m_content.areSpecies));
}

void MullerView::paintEvent(QPaintEvent* /*event*/)
{
    const MullerPlot& plot = m_content.plot;
    if (plot.steps.empty()) {
        return;
    }
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.fillRect(plotArea(), colours().base());
    painter.setClipRect(plotArea());
    for (const MullerPlot::Band& band : plot.bands) {
        // Only from just before it appears to just after it has gone, which is mostly a short time.
        QPolygonF outline;
        const auto lives = [&](size_t sample) {
            return sample < plot.steps.size() && band.high[sample] > band.low[sample];
        };
        for (size_t sample = 0; sample < plot.steps.size(); ++sample) {
            if (!lives(sample - 1) && !lives(sample) && !lives(sample + 1)) {
                continue;
            }
            if (sample == 0 && plot.steps.size() == 1) {
                outline << QPointF(plotArea().right(), pointOf(0, band.high[0]).y())
                        << QPointF(plotArea().right(), pointOf(0, band.low[0]).y());
            }
            outline.prepend(pointOf(sample, band.high[sample]));
            outline.append(pointOf(sample, band.low[sample]));
        }
        painter.setPen(band.group == m_chosen && m_chosen != 0 ? QPen(colours().text(), 2)
                                                               : Qt::NoPen);
        painter.setBrush(band.group == 0 ? colours().mid().color()
                                         : toQColor(m_content.palette.distinct(band.hue)));
        painter.drawPolygon(outline);
    }
    paintNames(painter);
    painter.setClipping(false);
    paintAxes(painter);
}

void MullerView::paintAxes(QPainter& painter) const
{
    const QRectF area = plotArea();
    const double line = fontMetrics().height();
    const auto [first, last] = shownTime();
    painter.setPen(colours().placeholderText().color());
    if (!isOnPaper()) {
        painter.drawText(rect(), Qt::AlignBottom | Qt::AlignLeft, clockText(first));
        painter.drawText(rect(), Qt::AlignBottom | Qt::AlignHCenter, clockText((first + last) / 2));
        painter.drawText(rect(), Qt::AlignBottom | Qt::AlignRight, clockText(last));
        return;
    }
    constexpr int parts = 5;
    for (int part = 0; part <= parts; ++part) {
        const double share = double(part) / parts;
        const QPointF below(area.left() + share * area.width(), area.bottom());
        const QPointF beside(area.left(), area.bottom() - share * area.height());
        painter.drawLine(below, below + QPointF(0, 4));
        painter.drawLine(beside, beside - QPointF(4, 0));
        painter.drawText(
            QRectF(below.x() - 50, below.y() + 6, 100, line), Qt::AlignCenter,
            locale().toString(first + share * (last - first), 'f', last - first < 50 ? 1 : 0));
        painter.drawText(QRectF(0, beside.y() - line / 2, beside.x() - 8, line), Qt::AlignRight,
                         toQt(toText(100 * part / parts)));
    }
    painter.drawText(QRectF(area.left(), area.bottom() + 1.6 * line, area.width(), line),
                     Qt::AlignCenter, tr("Simulated time (s)"));
    painter.rotate(-90);
    painter.drawText(QRectF(-area.bottom(), line / 2, area.height(), line), Qt::AlignCenter,
                     tr("Share of the population (%)"));
}

// The user's own names come first, and then those of the largest, for as long as there is room.
void MullerView::paintNames(QPainter& painter) const
{
    std::vector<const MullerPlot::Band*> bands;
    for (const MullerPlot::Band& band : m_content.plot.bands) {
        bands.push_back(&band);
    }
    const auto isNamed = [this](const MullerPlot::Band* band) {
        return !m_content.names[Names::ofGroup(m_content.population, band->group)].empty();
    };
    std::ranges::stable_sort(bands, std::greater(), [&](const MullerPlot::Band* band) {
        return std::pair(isNamed(band), std::ranges::max(band->members));
    });
    const QRectF area = plotArea();
    std::vector<QRectF> taken;
    for (const MullerPlot::Band* band : bands) {
        const QString name = nameOf(*band);
        const auto peak = size_t(std::ranges::max_element(band->members) - band->members.begin());
        QRectF box(QPointF(), fontMetrics().size(Qt::TextSingleLine, name) + QSize(8, 0));
        const bool fits = (band->high[peak] - band->low[peak]) * area.height() > box.height();
        box.moveCenter(pointOf(peak, (band->low[peak] + band->high[peak]) / 2));
        box.moveTo(std::max(area.left(), std::min(box.left(), area.right() - box.width())),
                   std::max(area.top(), box.top()));
        const bool isFree =
            std::ranges::none_of(taken, [&](const QRectF& other) { return other.intersects(box); });
        if (!name.isEmpty() && (isNamed(band) || (fits && isFree))) {
            painter.fillRect(box, QColor(0, 0, 0, 150));
            painter.setPen(Qt::white);
            painter.drawText(box, Qt::AlignCenter, name);
            taken.push_back(box);
        }
    }
}

bool MullerView::event(QEvent* event)
{
    if (event->type() != QEvent::ToolTip) {
        return Figure::event(event);
    }
    const auto* help = static_cast<QHelpEvent*>(event);
    if (const MullerPlot::Band* band = bandAt(help->pos())) {
        const size_t sample = sampleAt(help->pos());
        const QString name =
            band->group == 0 ? tr("The small groups")
                             : (toQt('#' + toText(band->group) + ' ') + nameOf(*band)).trimmed();
        QToolTip::showText(help->globalPos(),
                           plainTip(filled(tr("%1: %2 alive at step %3"), name,
                                           band->members[sample], m_content.plot.steps[sample])),
                           this);
    }
    return true;
}

void MullerView::choose(Id group)
{
    m_chosen = group == m_chosen ? 0 : group;
    update();
    Q_EMIT chosen(m_content.population, m_chosen);
}

void MullerView::mousePressEvent(QMouseEvent* event)
{
    const MullerPlot::Band* band = bandAt(event->position());
    choose(band != nullptr ? band->group : 0);
}

void MullerView::keyPressEvent(QKeyEvent* event)
{
    if (event->key() != Qt::Key_Down && event->key() != Qt::Key_Up) {
        Figure::keyPressEvent(event);
        return;
    }
    std::vector<Id> living;
    for (const MullerPlot::Band& band : m_content.plot.bands) {
        if (!band.members.empty() && band.members.back() > 0) {
            living.push_back(band.group);
        }
    }
    if (!living.empty()) {
        const auto current = size_t(std::ranges::lower_bound(living, m_chosen) - living.begin());
        choose(living[(current + (event->key() == Qt::Key_Down ? 1 : living.size() - 1)) %
                      living.size()]);
    }
}

QString MullerView::table() const
{
    QString text = "step,group,parent,name,count\n";
    for (size_t sample = 0; sample < m_content.plot.steps.size(); ++sample) {
        for (const MullerPlot::Band& band : m_content.plot.bands) {
            if (band.members[sample] > 0) {
                text += toQt(filled(
                    "%1,%2,%3,%4,%5\n", m_content.plot.steps[sample], band.group, band.parent,
                    csvText(m_content.names[Names::ofGroup(m_content.population, band.group)]),
                    band.members[sample]));
            }
        }
    }
    return text;
}

} // namespace biotope
