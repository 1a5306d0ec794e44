#pragma once

#include "core/picture/scene.h"
#include "core/run/accelerator.h"
#include "ui/widgets/qt_text.h"

#include <QOpenGLBuffer>
#include <QOpenGLExtraFunctions>
#include <QOpenGLShaderProgram>
#include <QOpenGLVertexArrayObject>

namespace biotope {

/// Draws a Scene with OpenGL 3.3: one quad for the ground and the image, and one instanced draw for
/// each layer. Its context must be current whenever it is made, used or destroyed.
class SceneRenderer : private QOpenGLExtraFunctions {
public:
    /// An Error if the shaders do not build.
    SceneRenderer();
    ~SceneRenderer();
    SceneRenderer(const SceneRenderer&) = delete;
    SceneRenderer& operator=(const SceneRenderer&) = delete;

    void draw(const Scene& scene, const Camera& camera);
    const QString& driver() const { return m_driver; }

    /// Software OpenGL draws many small sprites far more slowly than the painter does.
    size_t maxSprites() const { return isSoftwareDriver(toStd(m_driver)) ? 3000 : 500000; }

private:
    void drawGround(const Scene& scene, const Camera& camera);
    void upload(const Image& image);
    GLuint makeTexture(GLint filtering);

    QString m_driver;
    QOpenGLShaderProgram m_ground;
    QOpenGLShaderProgram m_sprite;
    QOpenGLVertexArrayObject m_noAttributes;
    QOpenGLVertexArrayObject m_spriteAttributes;
    QOpenGLBuffer m_sprites;
    GLuint m_texture = 0;
    GLuint m_floor = 0;
    QSize m_textureSize;
};

} // namespace biotope
