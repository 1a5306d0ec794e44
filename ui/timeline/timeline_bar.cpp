#include "ui/timeline/timeline_bar.h"

#include "ui/session/session.h"
#include "ui/session/throttle.h"
#include "ui/widgets/widgets.h"

#include <QMouseEvent>
#include <QPainter>
#include <QToolTip>

namespace biotope {
namespace {

constexpr double margin = 10;

using Cause = Timeline::Mark::Cause;

} // namespace

TimelineBar::TimelineBar(Session& session) : QSlider(Qt::Horizontal), m_session(session)
{
    setObjectName("timeline");
    setAccessibleName(tr("Timeline"));
    setFixedHeight(22);
    setPageStep(60);
    connect(this, &QSlider::valueChanged, this, [this](int steps) {
        if (m_session.frame()) {
            m_session.seek(m_session.frame()->firstStep + std::uint64_t(steps));
        }
    });
    onFrames(session, this, 100, [this] { refresh(); });
}

void TimelineBar::refresh()
{
    const Frame& frame = *m_session.frame();
    const auto sinceFirst = [&](std::uint64_t step) {
        return int(std::min<std::uint64_t>(step - frame.firstStep, INT_MAX));
    };
    const QSignalBlocker quiet(this);
    setRange(0, sinceFirst(frame.lastStep));
    if (!m_session.busy()) {
        setValue(sinceFirst(frame.step));
    }
    update();
}

double TimelineBar::xOf(std::uint64_t step) const
{
    return margin + (width() - 2 * margin) * double(step - m_session.frame()->firstStep) /
                        std::max(maximum(), 1);
}

std::uint64_t TimelineBar::stepAt(double x) const
{
    return m_session.frame()->firstStep +
           std::uint64_t(std::lround(std::clamp((x - margin) / (width() - 2 * margin), 0.0, 1.0) *
                                     maximum()));
}

void TimelineBar::mousePressEvent(QMouseEvent* event)
{
    mouseMoveEvent(event);
}

void TimelineBar::mouseMoveEvent(QMouseEvent* event)
{
    if (m_session.frame()) {
        setValue(int(stepAt(event->position().x()) - m_session.frame()->firstStep));
    }
}

bool TimelineBar::event(QEvent* event)
{
    if (event->type() != QEvent::ToolTip || !m_session.frame()) {
        return QSlider::event(event);
    }
    const auto* help = static_cast<QHelpEvent*>(event);
    QStringList lines;
    for (const Timeline::Mark& mark : *m_session.frame()->marks) {
        const QStringList what{filled(tr("%1 was changed"), mark.subject),
                               tr("the world was edited"), filled(tr("%1 died out"), mark.subject)};
        if (std::abs(xOf(mark.step) - help->x()) < 5 && lines.size() < 8) {
            lines << filled(tr("Step %1: %2"), mark.step, what[qsizetype(mark.cause)]);
        }
    }
    QToolTip::showText(help->globalPos(),
                       plainTip(lines.isEmpty() ? tr("Go back to step %1").arg(stepAt(help->x()))
                                                : lines.join('\n')),
                       this);
    return true;
}

void TimelineBar::paintEvent(QPaintEvent* /*event*/)
{
    if (!m_session.frame()) {
        return;
    }
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    const double middle = height() / 2.0;
    const QPointF now(xOf(m_session.frame()->firstStep + std::uint64_t(value())), middle);
    painter.setPen(QPen(palette().mid(), 4, Qt::SolidLine, Qt::RoundCap));
    painter.drawLine(QPointF(margin, middle), QPointF(width() - margin, middle));
    painter.setPen(QPen(palette().highlight(), 4, Qt::SolidLine, Qt::RoundCap));
    painter.drawLine(QPointF(margin, middle), now);
    for (const Timeline::Mark& mark : *m_session.frame()->marks) {
        // Extinctions differ in height as well as in colour.
        const double half = mark.cause == Cause::Extinction ? 9 : 5;
        painter.setPen(
            QPen(QColor(std::array{0xffc857, 0xc9d1db, 0xff5d5d}[size_t(mark.cause)]), 2));
        painter.drawLine(QLineF(xOf(mark.step), middle - half, xOf(mark.step), middle + half));
    }
    painter.setPen(QPen(hasFocus() ? palette().highlight() : palette().window(), 2));
    painter.setBrush(palette().text());
    painter.drawEllipse(now, 6, 6);
}

} // namespace biotope
