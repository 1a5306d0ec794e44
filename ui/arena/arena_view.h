#pragma once

#include "core/run/live/rate_meter.h"
#include "ui/arena/surface.h"

#include <QElapsedTimer>
#include <QTimer>
#include <QWidget>

class QGridLayout;

namespace biotope {

class Session;

/// Shows the frames, and keeps the camera.
class ArenaView : public QWidget {
    Q_OBJECT

public:
    explicit ArenaView(Session& session);

    /// In the screen's own pixels.
    Camera camera() const;
    Vec2 toPixels(QPointF point) const;
    Vec2 toWorld(QPointF point) const { return camera().toWorld(toPixels(point)); }

    void fit();
    /// Keeps what is under `point` where it is.
    void zoom(float factor, QPointF point);
    void zoom(float factor) { zoom(factor, QRectF(rect()).center()); }
    void pan(QPointF points);

    bool hasOpenGl() const { return m_openGl != OpenGl::Missing; }
    bool usesOpenGl() const { return m_usesOpenGl; }
    void useOpenGl(bool wanted);
    /// Puts a widget over the arena, in a corner.
    void addOverlay(QWidget* overlay, Qt::Alignment corner);

    double framesPerSecond();
    double frameSeconds() const { return m_frameSeconds; }
    QString driver() const { return m_surface->description(); }

    QSize sizeHint() const override { return {900, 600}; }

private:
    void resizeEvent(QResizeEvent* event) override;
    void chooseSurface();
    void loseOpenGl(const QString& reason);
    void describeSurface();
    void takeFrame();
    double now() const { return double(m_clock.nsecsElapsed()) / 1e9; }

    Session& m_session;
    QGridLayout* m_overlays;
    OpenGl m_openGl = probeOpenGl();
    bool m_wantsOpenGl = false;
    bool m_usesOpenGl = false;
    Surface* m_surface = nullptr;
    QTimer m_untaken; ///< Runs while a frame waits to be drawn, which in a hidden window is never.
    QElapsedTimer m_clock;
    RateMeter m_frameRate;
    double m_frameSeconds = 0;
};

} // namespace biotope
