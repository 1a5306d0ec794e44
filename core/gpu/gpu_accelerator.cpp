#include "core/gpu/gpu_accelerator.h"
#include "core/gpu/device.h"
#include "core/gpu/screen.h"
#include "core/gpu/swarm.h"
#include "core/gpu/swarm_drawing.h"
#include "core/run/accelerator.h"

namespace biotope {
namespace {

class GpuAccelerator final : public Accelerator {
public:
    GpuAccelerator(std::unique_ptr<GlContext> context, GpuOptions options)
        : m_context(std::move(context)), m_options(std::move(options))
    {
    }

    // The window's context shares the buffers and textures, so they would outlive this one.
    ~GpuAccelerator() override
    {
        try {
            if (m_device) {
                m_context->makeCurrent();
            }
        } catch (const Error&) {
            // A context that is lost has taken them along.
            std::ignore = m_device.release();
            std::ignore = m_screen.release();
        }
    }

    GpuAccelerator(const GpuAccelerator&) = delete;
    GpuAccelerator& operator=(const GpuAccelerator&) = delete;

    void load(const World& world) override
    {
        m_context->makeCurrent();
        if (!m_device) {
            m_device = std::make_unique<Device>(m_options);
            m_screen = std::make_unique<Screen>();
            glGenQueries(GLsizei(m_clocks.size()), m_clocks.data());
        }
        m_swarm = Swarm::load(*m_device, world);
    }

    // Reading the clock of the step before also keeps the card's queue two steps long.
    void step() override
    {
        m_context->makeCurrent();
        glBeginQuery(GL_TIME_ELAPSED, m_clocks[m_steps % 2]);
        m_swarm->step();
        glEndQuery(GL_TIME_ELAPSED);
        if (m_steps++ > 0) {
            glGetQueryObjectui64v(m_clocks[m_steps % 2], GL_QUERY_RESULT, &m_stepNanoseconds);
        }
        Device::check();
    }

    WorldState fetch() override
    {
        m_context->makeCurrent();
        return m_swarm->fetch();
    }

    Vec2 placeOf(size_t row) override
    {
        m_context->makeCurrent();
        return m_swarm->placeOf(row);
    }

    std::shared_ptr<SharedTexture> draw(const SceneRequest& request) override
    {
        m_context->makeCurrent();
        std::shared_ptr<SharedTexture> texture = m_screen->begin(request.camera);
        drawSwarm(*m_device, *m_swarm, request);
        glFinish();
        Device::check();
        return texture;
    }

    Image picture(const SceneRequest& request) override
    {
        draw(request);
        Image light = Screen::read(request.camera);
        Device::check();
        return light;
    }

    std::string name() override
    {
        m_context->makeCurrent();
        return reinterpret_cast<const char*>(glGetString(GL_RENDERER));
    }

    double stepSeconds() const override { return double(m_stepNanoseconds) / 1e9; }

private:
    std::unique_ptr<GlContext> m_context;
    GpuOptions m_options;
    std::unique_ptr<Device> m_device;
    std::unique_ptr<Screen> m_screen;
    std::unique_ptr<Swarm> m_swarm;
    std::array<GLuint, 2> m_clocks{};
    size_t m_steps = 0;
    GLuint64 m_stepNanoseconds = 0;
};

} // namespace

std::shared_ptr<Accelerator> makeGpuAccelerator(std::unique_ptr<GlContext> context,
                                                GpuOptions options)
{
    return std::make_shared<GpuAccelerator>(std::move(context), std::move(options));
}

} // namespace biotope
