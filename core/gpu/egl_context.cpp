#include "core/base/error.h"
#include "core/gpu/gl_context.h"

#include <QLibrary>
#include <algorithm>
#include <array>
#include <vector>

#define EGL_NO_X11
#include <epoxy/egl.h>

namespace biotope {
namespace {

/// Cards come before software drivers.
std::vector<EGLDeviceEXT> devices()
{
    // Epoxy ends the program if it is asked for a function of a library that is missing.
    if (!epoxy_has_egl() || !QLibrary("OpenGL", 0).load() ||
        !epoxy_has_egl_extension(EGL_NO_DISPLAY, "EGL_EXT_device_base")) {
        throw Error(Text::tr("no graphics driver was found (EGL)"));
    }
    EGLint count = 0;
    eglQueryDevicesEXT(0, nullptr, &count);
    std::vector<EGLDeviceEXT> found(static_cast<size_t>(count));
    eglQueryDevicesEXT(count, found.data(), &count);
    std::ranges::stable_partition(found, [](EGLDeviceEXT device) {
        return !epoxy_extension_in_string(eglQueryDeviceStringEXT(device, EGL_EXTENSIONS),
                                          "EGL_MESA_device_software");
    });
    return found;
}

class EglContext final : public GlContext {
public:
    EglContext() = default;
    EglContext(const EglContext&) = delete;
    EglContext& operator=(const EglContext&) = delete;

    // The display is the whole process's, and another context may be using it.
    ~EglContext() override
    {
        if (m_context != EGL_NO_CONTEXT) {
            eglMakeCurrent(m_display, EGL_NO_SURFACE, EGL_NO_SURFACE, EGL_NO_CONTEXT);
            eglDestroyContext(m_display, m_context);
        }
    }

    void makeCurrent() override
    {
        if (m_context == EGL_NO_CONTEXT) {
            open();
        }
        if (eglGetCurrentContext() != m_context &&
            eglMakeCurrent(m_display, EGL_NO_SURFACE, EGL_NO_SURFACE, m_context) == EGL_FALSE) {
            throw Error(Text::tr("the graphics driver reported error %1"), eglGetError());
        }
    }

private:
    void open()
    {
        constexpr std::array wanted{EGL_CONTEXT_MAJOR_VERSION,
                                    4,
                                    EGL_CONTEXT_MINOR_VERSION,
                                    3,
                                    EGL_CONTEXT_OPENGL_PROFILE_MASK,
                                    EGL_CONTEXT_OPENGL_CORE_PROFILE_BIT,
                                    EGL_NONE};
        for (EGLDeviceEXT device : devices()) {
            m_display = eglGetPlatformDisplayEXT(EGL_PLATFORM_DEVICE_EXT, device, nullptr);
            if (eglInitialize(m_display, nullptr, nullptr) == EGL_TRUE &&
                eglBindAPI(EGL_OPENGL_API) == EGL_TRUE) {
                m_context =
                    eglCreateContext(m_display, EGL_NO_CONFIG_KHR, EGL_NO_CONTEXT, wanted.data());
            }
            if (m_context != EGL_NO_CONTEXT) {
                return;
            }
        }
        throw Error(Text::tr("the graphics driver has no compute shaders (OpenGL 4.3)"));
    }

    EGLDisplay m_display = EGL_NO_DISPLAY;
    EGLContext m_context = EGL_NO_CONTEXT;
};

} // namespace

std::unique_ptr<GlContext> makeEglContext()
{
    return std::make_unique<EglContext>();
}

} // namespace biotope
