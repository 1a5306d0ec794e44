#include "ui/arena/captions.h"
#include "ui/widgets/qt_text.h"
#include "ui/widgets/theme.h"
#include "ui/widgets/widgets.h"

#include <QPainter>

namespace biotope {
namespace {

constexpr int margin = 7;
constexpr QRgb inkColour = 0xd7dde5;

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

void paintPlate(QPainter& painter, const QRectF& box)
{
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(QColor(10, 13, 18, 205));
    painter.drawRoundedRect(box, 5, 5);
    painter.setPen(QColor(inkColour));
}

QRectF boxAround(const QPainter& painter, const QString& text)
{
    return {QPointF(), painter.fontMetrics().size(Qt::TextSingleLine, text) + QSize(2 * margin, 4)};
}

} // namespace

ColourKey::ColourKey(const Scenario& scenario, const SceneRequest& view) : m_palette(view.palette)
{
    for (const PopulationPlan& plan : scenario.populations) {
        if (!view.lookOf({plan.serial}).visible ||
            plan.kind->topology.form == Topology::Form::Single) {
            continue;
        }
        const ColourMode& mode = view.colourModeOf(plan.serial, plan.kind->appearance.colourModes);
        Line line{toQt(shownName(plan.name)), toQt(translated(mode.high)), mode.legend,
                  view.colourOf({plan.serial}, plan.kind->appearance.colour)};
        if (mode.legend != ColourMode::Legend::Plain) {
            line.before += toQt(" · " + translated(mode.label) + ": " + translated(mode.low));
        }
        const Appearance& appearance = plan.kind->appearance;
        if (appearance.legend.empty() || &mode != &appearance.colourModes.front()) {
            m_lines.push_back(line);
        } else {
            for (const auto& [meaning, colour] : appearance.legend) {
                m_lines.push_back({toQt(shownName(plan.name) + " · " + translated(meaning)),
                                   {},
                                   ColourMode::Legend::Plain,
                                   colour});
            }
        }
        for (const TrailChannel& trail : plan.kind->trails.inUse(plan.settings)) {
            if (const Address own{plan.serial, trail.key}; view.lookOf(own).visible) {
                m_lines.push_back({toQt(shownName(plan.name) + " · " + translated(trail.label)),
                                   {},
                                   ColourMode::Legend::Plain,
                                   view.colourOf(own, trail.colour)});
            }
        }
    }
}

int ColourKey::Line::sampleWidth(const QFontMetrics& metrics) const
{
    if (legend == ColourMode::Legend::Note) {
        return 0;
    }
    return metrics.capHeight() * (legend == ColourMode::Legend::Plain ? 1 : 6);
}

QSize ColourKey::size(const QFontMetrics& metrics) const
{
    int widest = 0;
    for (const Line& line : m_lines) {
        widest = std::max(widest, metrics.horizontalAdvance(line.before + line.after) +
                                      line.sampleWidth(metrics) + 2 * margin);
    }
    return m_lines.empty()
               ? QSize(0, 0)
               : QSize(widest + 2 * margin, int(m_lines.size()) * (metrics.height() + 2) + margin);
}

void ColourKey::paint(QPainter& painter) const
{
    const QFontMetrics metrics = painter.fontMetrics();
    paintPlate(painter, {QPointF(), size(metrics)});
    painter.setRenderHint(QPainter::Antialiasing, false);
    int baseline = margin / 2 + 1 + metrics.ascent();
    for (const Line& line : m_lines) {
        painter.drawText(margin, baseline, line.before);
        const int left = 2 * margin + metrics.horizontalAdvance(line.before);
        const int width = line.sampleWidth(metrics);
        for (int x = 0; x < width; ++x) {
            painter.fillRect(
                left + x, baseline - metrics.capHeight(), 1, metrics.capHeight() + 1,
                toQColor(sampleAt(line.legend, line.colour, m_palette, float(x) / float(width))));
        }
        painter.drawText(left + width + margin, baseline, line.after);
        baseline += metrics.height() + 2;
    }
}

void paintNameTags(QPainter& painter, std::span<const NameTag> tags, const Camera& camera,
                   double pixelRatio)
{
    for (const NameTag& tag : tags) {
        const Vec2 pixel = camera.toPixels(tag.place);
        QRectF box = boxAround(painter, toQt(tag.name));
        box.moveCenter({pixel.x / pixelRatio,
                        (pixel.y - 1.4 * tag.radius * camera.scale) / pixelRatio - box.height()});
        paintPlate(painter, box);
        painter.drawText(box, Qt::AlignCenter | Qt::TextSingleLine, toQt(tag.name));
    }
}

void writeCaptions(Image& image, const Captions& captions, CaptionChoice choice)
{
    QImage sheet(reinterpret_cast<uchar*>(image.pixels.data()), image.width, image.height,
                 QImage::Format_RGBX8888);
    QPainter painter(&sheet);
    // They take the same share of a picture of any size.
    const double ratio = std::max(std::max(image.width, image.height) / 1100.0, 1.0);
    painter.scale(ratio, ratio);
    QFont font = painter.font();
    font.setPixelSize(13);
    painter.setFont(font);
    if (choice.names) {
        paintNameTags(painter, captions.names, captions.view.camera, ratio);
    }
    constexpr int edge = 10;
    if (choice.clock) {
        const QString time = clockText(captions.time);
        QRectF box = boxAround(painter, time);
        box.moveTopRight({image.width / ratio - edge, edge});
        paintPlate(painter, box);
        painter.drawText(box, Qt::AlignCenter, time);
    }
    if (choice.legend) {
        const ColourKey key(captions.scenario, captions.view);
        painter.translate(edge,
                          image.height / ratio - edge - key.size(painter.fontMetrics()).height());
        key.paint(painter);
    }
}

} // namespace biotope
