#include "ui/species/muller_view.h"

#include "core/io/csv.h"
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

QRectF MullerView::plotArea() const
{
    return QRectF(rect()).adjusted(0, 0, 0, -fontMetrics().height() - 2);
}

QPointF MullerView::pointOf(size_t sample, double share) const
{
    const std::vector<std::uint64_t>& steps = m_content.plot.steps;
    const double along =
        double(steps[sample] - steps.front()) / std::max(double(steps.back() - steps.front()), 1.0);
    return {along * plotArea().width(), share * plotArea().height()};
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
    return m_content.names[Names::ofGroup(m_content.population, band.group)];
}

void MullerView::paintEvent(QPaintEvent* /*event*/)
{
    const MullerPlot& plot = m_content.plot;
    if (plot.steps.empty()) {
        return;
    }
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.fillRect(plotArea(), palette().base());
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
                outline << QPointF(width(), pointOf(0, band.high[0]).y())
                        << QPointF(width(), pointOf(0, band.low[0]).y());
            }
            outline.prepend(pointOf(sample, band.high[sample]));
            outline.append(pointOf(sample, band.low[sample]));
        }
        painter.setPen(band.group == m_chosen && m_chosen != 0 ? QPen(palette().text(), 2)
                                                               : Qt::NoPen);
        painter.setBrush(band.group == 0
                             ? palette().mid().color()
                             : toQColor(m_content.palette.distinct(band.hue)).darker(118));
        painter.drawPolygon(outline);
    }
    for (const MullerPlot::Band& band : plot.bands) {
        paintName(painter, band);
    }

    const auto clock = [this](std::uint64_t step) {
        const auto seconds = std::llround(double(step) * m_content.secondsPerStep);
        return QString::asprintf("%02lld:%02lld", seconds / 60, seconds % 60);
    };
    painter.setPen(palette().placeholderText().color());
    painter.drawText(rect(), Qt::AlignBottom | Qt::AlignLeft, clock(plot.steps.front()));
    painter.drawText(rect(), Qt::AlignBottom | Qt::AlignHCenter,
                     clock((plot.steps.front() + plot.steps.back()) / 2));
    painter.drawText(rect(), Qt::AlignBottom | Qt::AlignRight, clock(plot.steps.back()));
}

void MullerView::paintName(QPainter& painter, const MullerPlot::Band& band) const
{
    const QString name = nameOf(band);
    if (name.isEmpty()) {
        return;
    }
    const auto peak = size_t(std::ranges::max_element(band.members) - band.members.begin());
    QRectF box(QPointF(), fontMetrics().size(Qt::TextSingleLine, name) + QSize(8, 0));
    box.moveCenter(pointOf(peak, (band.low[peak] + band.high[peak]) / 2));
    box.moveTo(std::max(0.0, std::min(box.left(), width() - box.width())),
               std::max(0.0, box.top()));
    painter.fillRect(box, QColor(0, 0, 0, 150));
    painter.setPen(Qt::white);
    painter.drawText(box, Qt::AlignCenter, name);
}

bool MullerView::event(QEvent* event)
{
    if (event->type() != QEvent::ToolTip) {
        return Figure::event(event);
    }
    const auto* help = static_cast<QHelpEvent*>(event);
    if (const MullerPlot::Band* band = bandAt(help->pos())) {
        const size_t sample = sampleAt(help->pos());
        const QString name = band->group == 0
                                 ? tr("The small groups")
                                 : ('#' + toText(band->group) + ' ' + nameOf(*band)).trimmed();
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
                text += filled("%1,%2,%3,%4,%5\n", m_content.plot.steps[sample], band.group,
                               band.parent, csvText(nameOf(band)), band.members[sample]);
            }
        }
    }
    return text;
}

} // namespace biotope
