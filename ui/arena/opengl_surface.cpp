#include "ui/arena/scene_renderer.h"
#include "ui/arena/surface.h"
#include "ui/widgets/qt_text.h"

#include <QElapsedTimer>
#include <QOffscreenSurface>
#include <QOpenGLContext>
#include <QOpenGLWidget>

namespace biotope {
namespace {

class OpenGlSurface : public QOpenGLWidget, public Surface {
public:
    OpenGlSurface(Host host, QWidget* parent) : QOpenGLWidget(parent), m_host(std::move(host))
    {
        connect(this, &QOpenGLWidget::frameSwapped, this, [this] {
            if (m_timer.isValid()) {
                m_host.endFrame(double(m_timer.nsecsElapsed()) / 1e9);
            }
            m_timer.invalidate();
        });
    }

    ~OpenGlSurface() override { release(); }

    QWidget& widget() override { return *this; }
    size_t maxSprites() const override { return m_renderer ? m_renderer->maxSprites() : 0; }
    bool usesProcessor() const override
    {
        return m_renderer && isSoftwareDriver(toStd(m_renderer->driver()));
    }
    QString description() const override { return m_renderer ? m_renderer->driver() : QString(); }

private:
    // Qt may replace the context, so everything is built here and let go with it.
    void initializeGL() override
    {
        m_contextEnding =
            connect(context(), &QOpenGLContext::aboutToBeDestroyed, this, &OpenGlSurface::release);
        try {
            m_renderer = std::make_unique<SceneRenderer>();
        } catch (const Error& error) {
            m_host.fail(toQt(error.message()));
        }
    }

    void paintGL() override
    {
        m_timer.start();
        if (const Scene* scene = m_host.beginFrame(); scene != nullptr && m_renderer) {
            m_renderer->draw(*scene, m_host.camera());
        }
    }

    void release()
    {
        disconnect(m_contextEnding);
        makeCurrent();
        m_renderer.reset();
        doneCurrent();
    }

    Host m_host;
    std::unique_ptr<SceneRenderer> m_renderer;
    QMetaObject::Connection m_contextEnding;
    QElapsedTimer m_timer;
};

} // namespace

void chooseOpenGlFormat()
{
    QSurfaceFormat format;
    // Left open, some drivers give OpenGL ES under Wayland.
    format.setRenderableType(QSurfaceFormat::OpenGL);
    format.setVersion(3, 3);
    format.setProfile(QSurfaceFormat::CoreProfile);
    // A reset of the card is then an error that the processor goes on from.
    format.setOption(QSurfaceFormat::ResetNotification);
    QSurfaceFormat::setDefaultFormat(format);
    QCoreApplication::setAttribute(Qt::AA_ShareOpenGLContexts);
}

OpenGl probeOpenGl()
{
    QOpenGLContext trial;
    if (!trial.create() || trial.isOpenGLES() || trial.format().version() < std::pair(3, 3)) {
        return OpenGl::Missing;
    }
    QOffscreenSurface target;
    target.create();
    if (!trial.makeCurrent(&target)) {
        return OpenGl::Missing;
    }
    const QString driver =
        reinterpret_cast<const char*>(trial.functions()->glGetString(GL_RENDERER));
    trial.doneCurrent();
    return isSoftwareDriver(toStd(driver)) ? OpenGl::Software : OpenGl::Hardware;
}

Surface* makeOpenGlSurface(const Surface::Host& host, QWidget* parent)
{
    return new OpenGlSurface(host, parent);
}

} // namespace biotope
