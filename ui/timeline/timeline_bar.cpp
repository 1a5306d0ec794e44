#include "ui/timeline/timeline_bar.h"
#include "core/scenario/keys.h"
#include "ui/session/mark_colour.h"
#include "ui/session/session.h"
#include "ui/session/throttle.h"
#include "ui/timeline/journal_controls.h"
#include "ui/widgets/qt_text.h"
#include "ui/widgets/widgets.h"

#include <QGuiApplication>
#include <QMouseEvent>
#include <QPainter>
#include <QToolTip>

namespace biotope {

namespace {

constexpr double endMargin = 10;
constexpr double trackY = 11;
constexpr double firstLaneY = 25;
constexpr double laneHeight = 8;
constexpr int scaleHeight = 15;
constexpr size_t maxLanes = 4;

using Cause = Timeline::Mark::Cause;

} // namespace

TimelineBar::TimelineBar(Session& session) : QSlider(Qt::Horizontal), m_session(session)
{
    setObjectName("timeline");
    setAccessibleName(tr("Timeline"));
    setFixedHeight(int(2 * trackY) + scaleHeight);
    setPageStep(60);
    connect(this, &QSlider::valueChanged, this, [this](int steps) {
        if (m_frame) {
            m_session.seek(m_frame->firstStep + std::uint64_t(steps));
        }
    });
    onFrames(session, this, 100, [this] { refresh(); });
}

void TimelineBar::refresh()
{
    // Only the figures are kept, so that the picture can go back to its pool.
    const Frame& frame = *m_session.frame();
    auto figures = std::make_shared<Frame>();
    figures->journal = frame.journal;
    figures->present = frame.present;
    figures->firstStep = frame.firstStep;
    figures->lastStep = frame.lastStep;
    m_frame = figures;

    m_dt = frame.scenario->world.value(worldParameter.dt);
    m_seconds = {double(frame.firstStep) * m_dt,
                 double(std::max(frame.lastStep, frame.firstStep + 1)) * m_dt};
    m_others.clear();
    const auto& branches = frame.journal->branches;
    for (auto line = branches.rbegin(); line != branches.rend() && m_others.size() < maxLanes;
         ++line) {
        if (line->id != frame.journal->present) {
            m_others.push_back(*line);
            m_seconds = {std::min(m_seconds.low, double(line->fork) * line->dt),
                         std::max(m_seconds.high, double(line->last) * line->dt)};
        }
    }
    // A stroke in the past adds a lane, which must not move the arena under the brush.
    if (QGuiApplication::mouseButtons() == Qt::NoButton) {
        setFixedHeight(int(2 * trackY + laneHeight * double(m_others.size())) + scaleHeight);
    }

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

double TimelineBar::xOf(double seconds) const
{
    return endMargin +
           (width() - 2 * endMargin) * (seconds - m_seconds.low) / (m_seconds.high - m_seconds.low);
}

std::uint64_t TimelineBar::stepAt(double x, double dt) const
{
    const double share = std::clamp((x - endMargin) / (width() - 2 * endMargin), 0.0, 1.0);
    return std::uint64_t(std::llround(std::lerp(m_seconds.low, m_seconds.high, share) / dt));
}

const TimelineBar::Line* TimelineBar::otherAt(double y) const
{
    const double lane = std::round((y - firstLaneY) / laneHeight);
    return lane >= 0 && lane < double(m_others.size()) ? &m_others[size_t(lane)] : nullptr;
}

void TimelineBar::mousePressEvent(QMouseEvent* event)
{
    const Line* other = otherAt(event->position().y());
    m_dragging = other == nullptr;
    if (other != nullptr) {
        m_session.seek(stepAt(event->position().x(), other->dt), other->id);
    }
    mouseMoveEvent(event);
}

void TimelineBar::mouseMoveEvent(QMouseEvent* event)
{
    if (m_frame && m_dragging) {
        const std::uint64_t step =
            std::clamp(stepAt(event->position().x(), m_dt), m_frame->firstStep, m_frame->lastStep);
        setValue(int(std::min<std::uint64_t>(step - m_frame->firstStep, INT_MAX)));
    }
}

QString TimelineBar::tipAt(QPointF point) const
{
    if (const Line* other = otherAt(point.y())) {
        return filled(tr("Go to step %1 of “%2”"),
                      std::min(stepAt(point.x(), other->dt), other->last), other->title);
    }
    QStringList lines;
    const auto add = [&](std::uint64_t step, const QString& what) {
        if (std::abs(xOf(step) - point.x()) < 5 && lines.size() < 8) {
            lines << filled(tr("Step %1: %2"), step, what);
        }
    };
    for (const auto& [step, name] : m_frame->journal->bookmarks) {
        add(step, toQt(name));
    }
    for (const Timeline::Mark& mark : m_frame->journal->marks) {
        const QStringList what{filled(tr("%1 was changed"), mark.subject),
                               tr("the world was edited"), filled(tr("%1 died out"), mark.subject)};
        add(mark.moment.step, what[qsizetype(mark.cause)]);
    }
    for (const Event& event : m_frame->present->habitat.events) {
        for (const Event::Action& action : std::abs(xOf(event.at * m_dt) - point.x()) < 5
                                               ? event.actions
                                               : std::vector<Event::Action>()) {
            add(std::uint64_t(event.at),
                toQt((event.isNamed() ? shownName(event.name) + ", " : std::string()) +
                     titleOf(*m_frame->present, action) + ' ' +
                     parameterOf(*m_frame->present, action)->text(action.value)));
        }
    }
    return lines.isEmpty()
               ? tr("Go back to step %1").arg(std::min(stepAt(point.x(), m_dt), m_frame->lastStep))
               : lines.join('\n');
}

bool TimelineBar::event(QEvent* event)
{
    if (event->type() != QEvent::ToolTip || !m_frame) {
        return QSlider::event(event);
    }
    const auto* help = static_cast<QHelpEvent*>(event);
    QToolTip::showText(help->globalPos(), plainTip(tipAt(help->pos())), this);
    return true;
}

void TimelineBar::paintScale(QPainter& painter) const
{
    constexpr double pixelsForALabel = 80;
    const double wanted = (m_seconds.high - m_seconds.low) * pixelsForALabel / std::max(width(), 1);
    double stride = 1;
    for (const double round : {2, 5, 10, 15, 30, 60, 120, 300, 600, 900, 1800, 3600}) {
        stride = stride < wanted ? round : stride;
    }
    stride *= std::max(1.0, std::ceil(wanted / stride));

    const double top = height() - scaleHeight;
    painter.setPen(palette().placeholderText().color());
    const auto first = qint64(std::ceil(m_seconds.low / stride));
    for (qint64 tick = first; double(tick) * stride <= m_seconds.high && tick < first + width();
         ++tick) {
        const double x = xOf(double(tick) * stride);
        const QString text = clockText(double(tick) * stride);
        painter.drawLine(QLineF(x, top, x, top + 5));
        if (x + 3 + painter.fontMetrics().horizontalAdvance(text) < width()) {
            painter.drawText(QPointF(x + 3, height() - 3), text);
        }
    }
}

void TimelineBar::paintOthers(QPainter& painter) const
{
    const Line* present = m_frame->journal->find(m_frame->journal->present);
    for (size_t lane = 0; lane < m_others.size(); ++lane) {
        const Line& line = m_others[lane];
        // The branch that the present one has left is drawn from where they part.
        const bool isParent = present->parent == line.id;
        const double from = xOf(double(isParent ? present->fork : line.fork) * line.dt);
        const double y = firstLaneY + laneHeight * double(lane);
        const bool compared = line.id == m_session.request().comparedBranch;
        painter.setPen(QPen(compared ? palette().text() : palette().placeholderText(), 1));
        if (isParent || line.parent == present->id) {
            painter.drawLine(QLineF(from, trackY, from, y));
        }
        painter.setPen(QPen(painter.pen().brush(), 3, Qt::SolidLine, Qt::RoundCap));
        painter.drawLine(QLineF(from, y, xOf(double(line.last) * line.dt) + 0.1, y));
    }
}

void TimelineBar::paintSchedule(QPainter& painter) const
{
    const Habitat& habitat = m_frame->present->habitat;
    painter.setPen(QPen(scheduleColour(), 1));
    for (const Cycle& cycle :
         std::span(habitat.cycles).first(std::min<size_t>(habitat.cycles.size(), 2))) {
        QPolygonF wave;
        // Too many rounds would only be a smear.
        const bool resolved = xOf(m_seconds.low + cycle.period * m_dt) - endMargin > 4;
        for (int x = int(endMargin); resolved && x <= width() - endMargin; ++x) {
            wave << QPointF(x, trackY + 8 - 16 * cycle.levelAt(double(stepAt(x, m_dt))));
        }
        painter.drawPolyline(wave);
    }
    painter.setPen(Qt::NoPen);
    painter.setBrush(scheduleColour());
    for (const Event& event : habitat.events) {
        if (event.isUnderWayAt(event.at) && xOf(event.at * m_dt) < width() - endMargin) {
            painter.drawRect(
                QRectF(QPointF(std::max<double>(xOf(event.at * m_dt), endMargin), trackY - 7),
                       QPointF(std::clamp<double>(xOf(*event.until * m_dt), endMargin,
                                                  width() - endMargin),
                               trackY - 4)));
        }
        if (const double x = xOf(event.at * m_dt); x >= endMargin && x <= width() - endMargin) {
            painter.drawPolygon(
                QPolygonF({{x, trackY - 9}, {x + 5, trackY}, {x, trackY + 9}, {x - 5, trackY}}));
        }
    }
}

void TimelineBar::paintEvent(QPaintEvent* /*event*/)
{
    if (!m_frame) {
        return;
    }
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    QFont small = font();
    small.setPointSizeF(small.pointSizeF() * 0.8);
    painter.setFont(small);
    paintScale(painter);
    paintOthers(painter);

    const QPointF start(xOf(m_frame->firstStep), trackY);
    const QPointF now(xOf(m_frame->firstStep + std::uint64_t(value())), trackY);
    painter.setPen(QPen(palette().mid(), 4, Qt::SolidLine, Qt::RoundCap));
    painter.drawLine(start, QPointF(xOf(m_frame->lastStep), trackY));
    painter.setPen(QPen(palette().highlight(), 4, Qt::SolidLine, Qt::RoundCap));
    painter.drawLine(start, now);
    paintSchedule(painter);
    for (const Timeline::Mark& mark : m_frame->journal->marks) {
        // Extinctions differ in height as well as in colour.
        const double half = mark.cause == Cause::Extinction ? 9 : 5;
        const double x = xOf(mark.moment.step);
        painter.setPen(QPen(markColour(mark.cause), 2));
        painter.drawLine(QLineF(x, trackY - half, x, trackY + half));
    }
    painter.setPen(Qt::NoPen);
    painter.setBrush(palette().link());
    for (const auto& [step, name] : m_frame->journal->bookmarks) {
        const double x = xOf(step);
        painter.drawPolygon(QPolygonF({{x - 5, 0}, {x + 5, 0}, {x, trackY - 2}}));
    }
    painter.setPen(QPen(hasFocus() ? palette().highlight() : palette().window(), 2));
    painter.setBrush(palette().text());
    painter.drawEllipse(now, 6, 6);
}

} // namespace biotope
