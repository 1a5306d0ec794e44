#include "ui/arena/surface.h"
#include "ui/widgets/images.h"
#include "ui/widgets/qt_text.h"
#include "ui/widgets/theme.h"

#include <QElapsedTimer>
#include <QPainter>
#include <QWidget>

namespace biotope {
namespace {

class RasterSurface : public QWidget, public Surface {
public:
    RasterSurface(Host host, QWidget* parent) : QWidget(parent), m_host(std::move(host))
    {
        setAttribute(Qt::WA_OpaquePaintEvent);
    }

    QWidget& widget() override { return *this; }
    size_t maxSprites() const override { return 0; }
    bool usesProcessor() const override { return true; }
    QString description() const override { return toQt(Text::tr("drawn without OpenGL")); }

private:
    void paintEvent(QPaintEvent* /*event*/) override
    {
        QElapsedTimer timer;
        timer.start();
        QPainter painter(this);
        painter.fillRect(rect(), toQColor(surroundColour));
        if (const Scene* scene = m_host.beginFrame(); scene != nullptr && scene->hasImage) {
            const auto corner = [&](Vec2 pixel) {
                const Vec2 shown = m_host.camera().toPixels(scene->camera.toWorld(pixel));
                return QPointF(std::round(shown.x), std::round(shown.y)) / devicePixelRatioF();
            };
            painter.drawImage(QRectF(corner({0, 0}), corner(scene->camera.middle() * 2)),
                              viewOf(scene->image));
        }
        m_host.endFrame(double(timer.nsecsElapsed()) / 1e9);
    }

    Host m_host;
};

} // namespace

Surface* makeRasterSurface(const Surface::Host& host, QWidget* parent)
{
    return new RasterSurface(host, parent);
}

} // namespace biotope
