#include "core/gpu/card_choice.h"
#include "core/gpu/gl_context.h"
#include "core/platform/system.h"
#include "core/text/error.h"

#ifdef _WIN32

// Windows has no EGL. The window brings a context of its own.
std::unique_ptr<biotope::GlContext> biotope::makeEglContext(std::optional<size_t> /*card*/)
{
    throw Error(Text::tr("on Windows, only the window can use a graphics card"));
}

#else

#include <algorithm>
#include <array>
#include <vector>

#define EGL_NO_X11
#include <epoxy/egl.h>

namespace biotope {
namespace {

ListedCard describeCard(EGLDeviceEXT device)
{
    const char* extensions = eglQueryDeviceStringEXT(device, EGL_EXTENSIONS);
    ListedCard card{epoxy_extension_in_string(extensions, "EGL_MESA_device_software")};
    if (EGLAttrib index = 0;
        epoxy_extension_in_string(extensions, "EGL_NV_device_cuda") &&
        eglQueryDeviceAttribEXT(device, EGL_CUDA_DEVICE_NV, &index) == EGL_TRUE && index >= 0) {
        card.cudaIndex = int(index);
    }
    return card;
}

std::vector<EGLDeviceEXT> devices(std::optional<size_t> wanted)
{
    // Epoxy ends the program if it is asked for a function of a library that is missing.
    if (!epoxy_has_egl() || !loadLibrary("libOpenGL.so.0") ||
        !epoxy_has_egl_extension(EGL_NO_DISPLAY, "EGL_EXT_device_base")) {
        throw Error(Text::tr("no graphics driver was found (EGL)"));
    }
    EGLint count = 0;
    eglQueryDevicesEXT(0, nullptr, &count);
    std::vector<EGLDeviceEXT> found(static_cast<size_t>(count));
    eglQueryDevicesEXT(count, found.data(), &count);
    std::vector<ListedCard> cards(found.size());
    std::ranges::transform(found, cards.begin(), describeCard);
    const auto visible = environmentVariable("CUDA_VISIBLE_DEVICES");
    std::vector<EGLDeviceEXT> chosen;
    for (const size_t index : chooseCards(cards, visible, wanted)) {
        chosen.push_back(found[index]);
    }
    return chosen;
}

class EglContext final : public GlContext {
public:
    explicit EglContext(std::optional<size_t> card) : m_card(card) {}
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
        for (EGLDeviceEXT device : devices(m_card)) {
            m_display = eglGetPlatformDisplayEXT(EGL_PLATFORM_DEVICE_EXT, device, nullptr);
            if (eglInitialize(m_display, nullptr, nullptr) == EGL_TRUE &&
                eglBindAPI(EGL_OPENGL_API) == EGL_TRUE) {
                // A driver may end the process at a reset of the card, unless it is asked to report
                // it.
                m_context = create(EGL_LOSE_CONTEXT_ON_RESET);
                m_context =
                    m_context != EGL_NO_CONTEXT ? m_context : create(EGL_NO_RESET_NOTIFICATION);
            }
            if (m_context != EGL_NO_CONTEXT) {
                return;
            }
        }
        throw Error(Text::tr("the graphics driver has no compute shaders (OpenGL 4.3)"));
    }

    EGLContext create(EGLint atReset) const
    {
        const std::array<EGLint, 9> wanted{EGL_CONTEXT_MAJOR_VERSION,
                                           4,
                                           EGL_CONTEXT_MINOR_VERSION,
                                           3,
                                           EGL_CONTEXT_OPENGL_PROFILE_MASK,
                                           EGL_CONTEXT_OPENGL_CORE_PROFILE_BIT,
                                           EGL_CONTEXT_OPENGL_RESET_NOTIFICATION_STRATEGY,
                                           atReset,
                                           EGL_NONE};
        return eglCreateContext(m_display, EGL_NO_CONFIG_KHR, EGL_NO_CONTEXT, wanted.data());
    }

    std::optional<size_t> m_card;
    EGLDisplay m_display = EGL_NO_DISPLAY;
    EGLContext m_context = EGL_NO_CONTEXT;
};

} // namespace

std::unique_ptr<GlContext> makeEglContext(std::optional<size_t> card)
{
    return std::make_unique<EglContext>(card);
}

} // namespace biotope

#endif
