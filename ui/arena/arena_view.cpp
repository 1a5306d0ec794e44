#include "ui/arena/arena_view.h"

#include "ui/session/session.h"
#include "ui/widgets/user_folder.h"
#include "ui/widgets/widgets.h"

#include <QGridLayout>
#include <QLabel>
#include <QSettings>

namespace biotope {

ArenaView::ArenaView(Session& session) : m_session(session), m_overlays(new QGridLayout(this))
{
    setObjectName("arena");
    setAccessibleName(tr("Arena"));
    setMinimumSize(320, 220);
    setMouseTracking(true);
    setFocusPolicy(Qt::StrongFocus);
    m_overlays->setSizeConstraint(QLayout::SetNoConstraint);
    m_clock.start();
    m_untaken.setSingleShot(true);
    m_untaken.setInterval(250);
    connect(&m_untaken, &QTimer::timeout, &session, [&session] { session.frameTaken(0); });
    // Software OpenGL would compose the whole window, at a third of the painter's frame rate.
    useOpenGl(preferences().value("opengl", m_openGl == OpenGl::Hardware).toBool());
    if (!hasOpenGl()) {
        loseOpenGl({});
    }
    connect(&session, &Session::frameChanged, this, [this] {
        chooseSurface();
        m_untaken.start();
        m_surface->widget().update();
    });
}

void ArenaView::useOpenGl(bool wanted)
{
    m_wantsOpenGl = wanted;
    chooseSurface();
}

void ArenaView::chooseSurface()
{
    // An accelerator's frames are textures, which only OpenGL can show.
    const bool accelerated = m_session.frame() && m_session.frame()->gpuSeconds;
    const bool withOpenGl = (m_wantsOpenGl || accelerated) && hasOpenGl();
    if (std::exchange(m_usesOpenGl, withOpenGl) == withOpenGl && m_surface != nullptr) {
        return;
    }
    const Surface::Host host{
        .beginFrame =
            [this] {
                takeFrame();
                return m_session.frame() ? &m_session.frame()->scene : nullptr;
            },
        .camera = [this] { return camera(); },
        .endFrame = [this](double seconds) { m_frameSeconds += 0.2 * (seconds - m_frameSeconds); },
        .fail =
            [this](const QString& why) {
                QTimer::singleShot(0, this, [this, why] { loseOpenGl(why); });
            }};
    delete m_surface;
    m_surface = (withOpenGl ? makeOpenGlSurface : makeRasterSurface)(host, this);
    QWidget& surface = m_surface->widget();
    surface.setAttribute(Qt::WA_TransparentForMouseEvents);
    surface.setGeometry(rect());
    surface.lower();
    surface.show();
}

void ArenaView::loseOpenGl(const QString& reason)
{
    m_openGl = OpenGl::Missing;
    useOpenGl(false);
    QLabel* notice =
        plainLabel(tr("OpenGL 3.3 is not available, so the arena is drawn without it.") +
                   (reason.isEmpty() ? "" : '\n' + reason.left(300)));
    notice->setObjectName("overlay");
    addOverlay(notice, Qt::AlignBottom | Qt::AlignRight);
    qWarning("%s", qUtf8Printable(notice->text()));
}
void ArenaView::addOverlay(QWidget* overlay, Qt::Alignment corner)
{
    overlay->setAttribute(Qt::WA_TransparentForMouseEvents);
    m_overlays->addWidget(overlay, 0, 0, corner);
}

void ArenaView::takeFrame()
{
    // Here, because the driver and the screen's scale are known only once drawing begins.
    describeSurface();
    if (m_untaken.isActive()) {
        m_untaken.stop();
        m_frameRate.count(now());
        m_session.frameTaken(m_surface->usesProcessor() ? m_frameSeconds : 0);
    }
}

void ArenaView::describeSurface()
{
    const QSize pixels = size() * devicePixelRatioF();
    m_session.changeRequest([&](FrameRequest& request) {
        request.scene.camera.width = std::max(pixels.width(), 1);
        request.scene.camera.height = std::max(pixels.height(), 1);
        request.scene.maxSprites = m_surface->maxSprites();
        request.scene.pixelRatio = float(devicePixelRatioF());
    });
}

void ArenaView::resizeEvent(QResizeEvent* /*event*/)
{
    m_surface->widget().setGeometry(rect());
    describeSurface();
}

Camera ArenaView::camera() const
{
    const FrameRequest& request = m_session.request();
    Camera camera = request.scene.camera;
    if (const FramePointer& frame = m_session.frame()) {
        if (request.fit) {
            camera.scale = frame->scene.camera.scale;
        }
        if (request.fit || (request.follow && frame->pinned)) {
            camera.centre = frame->scene.camera.centre;
        }
    }
    return camera;
}

Vec2 ArenaView::toPixels(QPointF point) const
{
    return Vec2{float(point.x()), float(point.y())} * float(devicePixelRatioF());
}

void ArenaView::fit()
{
    m_session.changeRequest([](FrameRequest& request) {
        request.fit = true;
        request.follow = false;
    });
}

void ArenaView::zoom(float factor, QPointF point)
{
    if (!m_session.frame()) {
        return;
    }
    Camera zoomed = camera();
    const Vec2 anchor = toWorld(point);
    const float whole = zoomed.fitted(m_session.frame()->scene.arena, 0).scale;
    zoomed.scale = std::clamp(zoomed.scale * factor, whole / 4, whole * 1000);
    zoomed.centre += anchor - zoomed.toWorld(toPixels(point));
    m_session.changeRequest([&](FrameRequest& request) {
        request.scene.camera = zoomed;
        request.fit = false;
    });
    m_surface->widget().update();
}

void ArenaView::pan(QPointF points)
{
    Camera moved = camera();
    moved.centre -= toPixels(points) / moved.scale;
    m_session.changeRequest([&](FrameRequest& request) {
        request.scene.camera = moved;
        request.fit = request.follow = false;
    });
    m_surface->widget().update();
}

double ArenaView::framesPerSecond()
{
    m_frameRate.count(now(), 0);
    return m_frameRate.rate();
}

} // namespace biotope
