#include "ui/arena/captions.h"
#include "ui/widgets/qt_text.h"
#include "ui/widgets/theme.h"
#include "ui/widgets/widgets.h"

#include <QPainter>

namespace biotope {
namespace {

constexpr int margin = 7;
constexpr QRgb inkColour = 0xd7dde5;

int sampleWidth(const KeyLine& line, const QFontMetrics& metrics)
{
    return metrics.capHeight() * std::min(int(line.colours.size()), 6);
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

QSize ColourKey::size(const QFontMetrics& metrics) const
{
    int widest = 0;
    for (const KeyLine& line : m_lines) {
        widest = std::max(widest, metrics.horizontalAdvance(toQt(line.before + line.after)) +
                                      sampleWidth(line, metrics) + 2 * margin);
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
    for (const KeyLine& line : m_lines) {
        painter.drawText(margin, baseline, toQt(line.before));
        const int left = 2 * margin + metrics.horizontalAdvance(toQt(line.before));
        const int width = sampleWidth(line, metrics);
        if (width > 0) {
            // A rim, without which a dark colour is lost on the plate.
            painter.fillRect(left - 1, baseline - metrics.capHeight() - 1, width + 2,
                             metrics.capHeight() + 3, QColor(255, 255, 255, 70));
        }
        for (int x = 0; x < width; ++x) {
            painter.fillRect(
                left + x, baseline - metrics.capHeight(), 1, metrics.capHeight() + 1,
                toQColor(line.colours[size_t(x) * line.colours.size() / size_t(width)]));
        }
        painter.drawText(left + width + margin, baseline, toQt(line.after));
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
