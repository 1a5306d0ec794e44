#include "core/gpu/gpu_accelerator.h"

#include "core/gpu/device.h"
#include "core/gpu/swarm.h"
#include "core/gpu/swarm_drawing.h"
#include "core/run/accelerator.h"

#include <QOffscreenSurface>

namespace biotope {

namespace {

class GpuAccelerator final : public Accelerator {
public:
    GpuAccelerator(QObject* owner, GpuLimits limits)
        : m_surface(new QOffscreenSurface(nullptr, owner)), m_limits(limits)
    {
        QSurfaceFormat format = QSurfaceFormat::defaultFormat();
        format.setRenderableType(QSurfaceFormat::OpenGL);
        format.setVersion(4, 3);
        format.setProfile(QSurfaceFormat::CoreProfile);
        m_surface->setFormat(format);
        m_surface->create();
    }

    ~GpuAccelerator() override
    {
        if (m_device) {
            gl().glDeleteTextures(GLsizei(m_textures.size()), m_textures.data());
        }
        m_device.reset();
        m_surface->deleteLater();
    }

    GpuAccelerator(const GpuAccelerator&) = delete;
    GpuAccelerator& operator=(const GpuAccelerator&) = delete;

    void load(const World& world) override
    {
        if (!m_device) {
            open();
        }
        m_device->makeCurrent();
        m_swarm = Swarm::load(*m_device, world);
    }

    // Reading the clock of the step before also keeps the card's queue two steps long.
    void step() override
    {
        gl().glBeginQuery(GL_TIME_ELAPSED, m_clocks[m_steps % 2]);
        m_swarm->step();
        gl().glEndQuery(GL_TIME_ELAPSED);
        if (m_steps++ > 0) {
            gl().glGetQueryObjectui64v(m_clocks[m_steps % 2], GL_QUERY_RESULT, &m_stepNanoseconds);
        }
        m_device->check();
    }

    WorldState fetch() override
    {
        m_device->makeCurrent();
        return m_swarm->fetch();
    }

    Vec2 placeOf(size_t row) override
    {
        m_device->makeCurrent();
        return m_swarm->placeOf(row);
    }

    std::uint32_t draw(const SceneRequest& request) override
    {
        // The window may be showing one texture and hold another.
        const size_t slot = m_frames++ % m_textures.size();
        const QSize size(request.camera.width, request.camera.height);
        gl().glBindTexture(GL_TEXTURE_2D, m_textures[slot]);
        if (std::exchange(m_sizes[slot], size) != size) {
            gl().glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA16F, size.width(), size.height(), 0, GL_RGBA,
                              GL_FLOAT, nullptr);
            for (const GLenum filter : {GL_TEXTURE_MIN_FILTER, GL_TEXTURE_MAG_FILTER}) {
                gl().glTexParameteri(GL_TEXTURE_2D, filter, GL_NEAREST);
            }
        }
        gl().glFramebufferTexture(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, m_textures[slot], 0);
        gl().glViewport(0, 0, size.width(), size.height());
        gl().glClear(GL_COLOR_BUFFER_BIT);
        drawSwarm(*m_device, *m_swarm, request);
        gl().glFinish();
        m_device->check();
        return m_textures[slot];
    }

    double stepSeconds() const override { return double(m_stepNanoseconds) / 1e9; }

private:
    QOpenGLFunctions_4_3_Core& gl()
    {
        m_device->makeCurrent();
        return m_device->gl();
    }

    void open()
    {
        m_device.emplace(*m_surface, m_limits);
        gl().glGenQueries(GLsizei(m_clocks.size()), m_clocks.data());
        gl().glGenTextures(GLsizei(m_textures.size()), m_textures.data());
        // These two are the context's own, and go with it.
        GLuint framebuffer = 0;
        GLuint attributes = 0;
        gl().glGenFramebuffers(1, &framebuffer);
        gl().glBindFramebuffer(GL_FRAMEBUFFER, framebuffer);
        gl().glGenVertexArrays(1, &attributes);
        gl().glBindVertexArray(attributes);
        gl().glEnable(GL_BLEND);
        gl().glBlendFunc(GL_ONE, GL_ONE);
    }

    QOffscreenSurface* m_surface;
    GpuLimits m_limits;
    std::optional<Device> m_device; ///< Made on the thread that uses it.
    std::unique_ptr<Swarm> m_swarm;
    std::array<GLuint, 2> m_clocks{};
    std::array<GLuint, 3> m_textures{};
    std::array<QSize, 3> m_sizes;
    size_t m_steps = 0;
    size_t m_frames = 0;
    GLuint64 m_stepNanoseconds = 0;
};

} // namespace

std::shared_ptr<Accelerator> makeGpuAccelerator(QObject* owner, GpuLimits limits)
{
    return std::make_shared<GpuAccelerator>(owner, limits);
}

} // namespace biotope
