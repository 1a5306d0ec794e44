#include "core/gpu/screen.h"

#include <epoxy/gl.h>

namespace biotope {
namespace {

void awaitReaders(SharedTexture& texture)
{
    if (auto* fence = static_cast<GLsync>(texture.fence.exchange(nullptr))) {
        glClientWaitSync(fence, 0, GL_TIMEOUT_IGNORED);
        glDeleteSync(fence);
    }
}

} // namespace

// The framebuffer and the attributes are the context's own, and go with it.
Screen::Screen()
{
    GLuint framebuffer = 0;
    GLuint attributes = 0;
    glGenFramebuffers(1, &framebuffer);
    glBindFramebuffer(GL_FRAMEBUFFER, framebuffer);
    glGenVertexArrays(1, &attributes);
    glBindVertexArray(attributes);
    glEnable(GL_BLEND);
    glBlendFunc(GL_ONE, GL_ONE);
}

Screen::~Screen()
{
    for (const Slot& slot : m_slots) {
        awaitReaders(*slot.texture);
        glDeleteTextures(1, &slot.texture->name);
    }
}

std::shared_ptr<SharedTexture> Screen::begin(const Camera& camera)
{
    auto slot = std::ranges::find_if(
        m_slots, [](const Slot& each) { return each.texture.use_count() == 1; });
    if (slot == m_slots.end()) {
        slot = m_slots.emplace(slot);
        glGenTextures(1, &slot->texture->name);
    }
    awaitReaders(*slot->texture);
    glBindTexture(GL_TEXTURE_2D, slot->texture->name);
    if (const std::pair size(camera.width, camera.height);
        std::exchange(slot->size, size) != size) {
        glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA16F, camera.width, camera.height, 0, GL_RGBA,
                     GL_FLOAT, nullptr);
        for (const GLenum filter : {GL_TEXTURE_MIN_FILTER, GL_TEXTURE_MAG_FILTER}) {
            glTexParameteri(GL_TEXTURE_2D, filter, GL_NEAREST);
        }
    }
    glFramebufferTexture(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, slot->texture->name, 0);
    glViewport(0, 0, camera.width, camera.height);
    glClear(GL_COLOR_BUFFER_BIT);
    return slot->texture;
}

Image Screen::read(const Camera& camera)
{
    Image image{camera.width, camera.height};
    image.pixels.resize(size_t(camera.width) * size_t(camera.height));
    glReadPixels(0, 0, camera.width, camera.height, GL_RGBA, GL_UNSIGNED_BYTE, image.pixels.data());
    return image;
}

} // namespace biotope
