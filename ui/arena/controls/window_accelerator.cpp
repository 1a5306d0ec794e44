#include "ui/arena/controls/window_accelerator.h"
#include "core/gpu/gpu_accelerator.h"
#include "core/text/error.h"

#include <QOffscreenSurface>
#include <QOpenGLContext>

namespace biotope {
namespace {

class SharedContext final : public GlContext {
public:
    explicit SharedContext(QObject* owner) : m_surface(new QOffscreenSurface(nullptr, owner))
    {
        QSurfaceFormat format = QSurfaceFormat::defaultFormat();
        format.setRenderableType(QSurfaceFormat::OpenGL);
        format.setVersion(4, 3);
        format.setProfile(QSurfaceFormat::CoreProfile);
        m_surface->setFormat(format);
        m_surface->create();
    }

    ~SharedContext() override
    {
        m_context.reset();
        m_surface->deleteLater();
    }

    SharedContext(const SharedContext&) = delete;
    SharedContext& operator=(const SharedContext&) = delete;

    void makeCurrent() override
    {
        if (!m_context) {
            m_context = std::make_unique<QOpenGLContext>();
            m_context->setFormat(m_surface->requestedFormat());
            m_context->setShareContext(QOpenGLContext::globalShareContext());
            m_context->create();
        }
        if (!m_context->isValid() || m_context->format().version() < std::pair(4, 3) ||
            (QOpenGLContext::currentContext() != m_context.get() &&
             !m_context->makeCurrent(m_surface))) {
            throw Error(Text::tr("the graphics driver has no compute shaders (OpenGL 4.3)"));
        }
    }

private:
    QOffscreenSurface* m_surface;
    std::unique_ptr<QOpenGLContext> m_context;
};

} // namespace

std::shared_ptr<Accelerator> makeWindowAccelerator(QObject* owner)
{
    return makeGpuAccelerator(std::make_unique<SharedContext>(owner));
}

} // namespace biotope
