#include "ui/arena/legend.h"

#include "ui/session/session.h"
#include "ui/widgets/theme.h"

#include <QPainter>

namespace biotope {
namespace {

constexpr int margin = 7;

Colour sampleAt(ColourMode::Legend legend, Colour plain, Palette palette, float share)
{
    switch (legend) {
    case ColourMode::Legend::Scale:
        return scaleColour(share);
    case ColourMode::Legend::Heat:
        return heatColour(share);
    case ColourMode::Legend::Wheel:
        return wheelColour(direction(share * fullTurn));
    case ColourMode::Legend::Groups:
        return palette.distinct(1 + std::uint64_t(share * 6));
    default:
        return plain;
    }
}

} // namespace

Legend::Legend(Session& session) : m_session(session)
{
    setObjectName("legend");
    setAccessibleName(tr("Legend"));
    connect(&session, &Session::scenarioChanged, this, &Legend::refresh);
    connect(&session, &Session::requestChanged, this, &Legend::refresh);
}

void Legend::refresh()
{
    if (!m_session.frame()) {
        return;
    }
    const SceneRequest& view = m_session.request().scene;
    std::vector<Line> lines;
    for (const PopulationPlan& plan : m_session.frame()->scenario->populations) {
        if (!view.lookOf({plan.serial}).visible) {
            continue;
        }
        const ColourMode& mode = view.colourModeOf(plan.serial, plan.kind->appearance.colourModes);
        Line line{shownName(plan.name), translated(mode.high), mode.legend,
                  view.colourOf({plan.serial}, plan.kind->appearance.colour)};
        if (mode.legend != ColourMode::Legend::Plain) {
            line.before += " · " + translated(mode.label) + ": " + translated(mode.low);
        }
        lines.push_back(line);
        for (const TrailChannel& trail : plan.kind->trails.inUse(plan.settings)) {
            if (const Address own{plan.serial, trail.key}; view.lookOf(own).visible) {
                lines.push_back({shownName(plan.name) + " · " + translated(trail.label),
                                 {},
                                 ColourMode::Legend::Plain,
                                 view.colourOf(own, trail.colour)});
            }
        }
    }
    const bool changed = lines != m_lines;
    if (changed) {
        m_lines = lines;
        updateGeometry();
    }
    if (std::exchange(m_palette, view.palette) != view.palette || changed) {
        update();
    }
}

int Legend::sampleWidth(const Line& line)
{
    if (line.legend == ColourMode::Legend::Note) {
        return 0;
    }
    return line.legend == ColourMode::Legend::Plain ? 10 : 60;
}

QSize Legend::sizeHint() const
{
    int widest = 0;
    for (const Line& line : m_lines) {
        widest = std::max(widest, fontMetrics().horizontalAdvance(line.before + line.after) +
                                      sampleWidth(line) + 2 * margin);
    }
    return m_lines.empty() ? QSize(0, 0)
                           : QSize(widest + 2 * margin,
                                   int(m_lines.size()) * (fontMetrics().height() + 2) + margin);
}

void Legend::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(QColor(10, 13, 18, 205));
    painter.drawRoundedRect(rect(), 5, 5);
    painter.setPen(QColor(0xd7dde5));
    int baseline = margin / 2 + 1 + fontMetrics().ascent();
    for (const Line& line : m_lines) {
        painter.drawText(margin, baseline, line.before);
        const int left = 2 * margin + fontMetrics().horizontalAdvance(line.before);
        const int width = sampleWidth(line);
        for (int x = 0; x < width; ++x) {
            painter.fillRect(
                left + x, baseline - 9, 1, 10,
                toQColor(sampleAt(line.legend, line.colour, m_palette, float(x) / float(width))));
        }
        painter.drawText(left + width + margin, baseline, line.after);
        baseline += fontMetrics().height() + 2;
    }
}

} // namespace biotope
