#pragma once

#include <memory>
#include <optional>

namespace biotope {

/// An OpenGL 4.3 context with no window. It is made when first needed, on the thread that uses it.
class GlContext {
public:
    virtual ~GlContext() = default;

    /// An Error if there is no such context.
    virtual void makeCurrent() = 0;
};

/// On that one of the graphics cards that the process may use, or else on the first that serves,
/// or on a software driver. It needs no display, and no driver is loaded before it is made current.
std::unique_ptr<GlContext> makeEglContext(std::optional<size_t> card = {});

} // namespace biotope
