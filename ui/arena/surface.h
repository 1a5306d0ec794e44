#pragma once

#include "core/run/live/frame.h"

#include <QString>
#include <functional>

class QWidget;

namespace biotope {

/// Draws scenes into a widget.
class Surface {
public:
    /// What a surface needs of its owner.
    struct Host {
        std::function<const Scene*()> beginFrame; ///< The scene to draw, if there is one yet.
        std::function<Camera()> camera;           ///< It may have moved on from the scene's.
        std::function<void(double seconds)> endFrame;
        std::function<void(const QString& reason)> fail;
    };

    virtual ~Surface() = default;
    virtual QWidget& widget() = 0;
    /// For SceneRequest::maxSprites.
    virtual size_t maxSprites() const = 0;
    virtual QString description() const = 0;
    /// Whether drawing takes its time from the processor, and not from a graphics card.
    virtual bool usesProcessor() const = 0;
};

/// Call before the application is made.
void chooseOpenGlFormat();
enum class OpenGl : std::uint8_t { Missing, Software, Hardware };

/// What draws OpenGL 3.3 here. One QOpenGLWidget that fails blanks its whole window, so ask first.
OpenGl probeOpenGl();

/// The parent owns the surface.
Surface* makeOpenGlSurface(const Surface::Host& host, QWidget* parent);
/// Shows pictures that the painter has finished, and needs no OpenGL.
Surface* makeRasterSurface(const Surface::Host& host, QWidget* parent);

} // namespace biotope
