#include "ui/arena/scene_renderer.h"
#include "core/platform/files.h"

#include <QVector2D>
#include <QVector3D>

namespace biotope {
namespace {

QVector2D uniformOf(Vec2 vector)
{
    return {vector.x, vector.y};
}

QVector3D uniformOf(Colour colour)
{
    return QVector3D(colour.red, colour.green, colour.blue) / 255;
}

void build(QOpenGLShaderProgram& program, const QString& name)
{
    const auto source = [](const QString& file) {
        return readFile(toStd(":/shaders/" + file), 1 << 20);
    };
    const QByteArray common = QByteArray::fromStdString(
        "#version 330 core\n" + source("glyph_shapes.glsl") + source("living_shapes.glsl"));
    if (!program.addShaderFromSourceCode(
            QOpenGLShader::Vertex, common + QByteArray::fromStdString(source(name + ".vert"))) ||
        !program.addShaderFromSourceCode(
            QOpenGLShader::Fragment, common + QByteArray::fromStdString(source(name + ".frag"))) ||
        !program.link()) {
        throw Error(toStd(program.log()));
    }
}

} // namespace

SceneRenderer::SceneRenderer()
{
    initializeOpenGLFunctions();
    m_driver = reinterpret_cast<const char*>(glGetString(GL_RENDERER));
    build(m_ground, "ground");
    build(m_sprite, "sprite");
    m_noAttributes.create();
    m_spriteAttributes.create();
    m_sprites.create();
    m_sprites.setUsagePattern(QOpenGLBuffer::StreamDraw);

    const QOpenGLVertexArrayObject::Binder binder(&m_spriteAttributes);
    m_sprites.bind();
    m_sprite.setAttributeBuffer(0, GL_FLOAT, offsetof(Sprite, place), 4, sizeof(Sprite));
    m_sprite.setAttributeBuffer(1, GL_FLOAT, offsetof(Sprite, radius), 2, sizeof(Sprite));
    m_sprite.setAttributeBuffer(2, GL_UNSIGNED_BYTE, offsetof(Sprite, colour), 4, sizeof(Sprite));
    m_sprite.setAttributeBuffer(3, GL_UNSIGNED_BYTE, offsetof(Sprite, features), 4, sizeof(Sprite));
    m_sprite.setAttributeBuffer(4, GL_UNSIGNED_BYTE, offsetof(Sprite, features.fins), 4,
                                sizeof(Sprite));
    for (const GLuint attribute : {0U, 1U, 2U, 3U, 4U}) {
        glEnableVertexAttribArray(attribute);
        glVertexAttribDivisor(attribute, 1);
    }

    m_texture = makeTexture(GL_NEAREST);
    m_floor = makeTexture(GL_LINEAR);
}

GLuint SceneRenderer::makeTexture(GLint filtering)
{
    GLuint texture = 0;
    glGenTextures(1, &texture);
    glBindTexture(GL_TEXTURE_2D, texture);
    for (const GLenum filter : {GL_TEXTURE_MIN_FILTER, GL_TEXTURE_MAG_FILTER}) {
        glTexParameteri(GL_TEXTURE_2D, filter, filtering);
    }
    for (const GLenum axis : {GL_TEXTURE_WRAP_S, GL_TEXTURE_WRAP_T}) {
        glTexParameteri(GL_TEXTURE_2D, axis, GL_CLAMP_TO_EDGE);
    }
    return texture;
}

SceneRenderer::~SceneRenderer()
{
    glDeleteTextures(1, &m_texture);
    glDeleteTextures(1, &m_floor);
}

void SceneRenderer::draw(const Scene& scene, const Camera& camera)
{
    glDisable(GL_BLEND);
    drawGround(scene, camera);

    glEnable(GL_BLEND);
    glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
    const QOpenGLVertexArrayObject::Binder binder(&m_spriteAttributes);
    m_sprites.bind();
    m_sprite.bind();
    m_sprite.setUniformValue("centre", uniformOf(camera.centre));
    m_sprite.setUniformValue("scale", camera.scale);
    m_sprite.setUniformValue("viewport", uniformOf(camera.middle() * 2));
    for (const SpriteLayer& layer : scene.layers) {
        if (layer.sprites.empty()) {
            continue;
        }
        m_sprite.setUniformValue("glyph", int(layer.glyph));
        m_sprite.setUniformValue("glows", int(layer.glows));
        m_sprites.allocate(layer.sprites.data(), int(layer.sprites.size() * sizeof(Sprite)));
        glDrawArraysInstanced(GL_TRIANGLE_STRIP, 0, 4, GLsizei(layer.sprites.size()));
    }
}

void SceneRenderer::drawGround(const Scene& scene, const Camera& camera)
{
    const bool hasFloor = !scene.floor.pixels.empty();
    glActiveTexture(GL_TEXTURE1);
    glBindTexture(GL_TEXTURE_2D, m_floor);
    if (hasFloor) {
        glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, scene.floor.width, scene.floor.height, 0, GL_RGBA,
                     GL_UNSIGNED_BYTE, scene.floor.pixels.data());
    }
    glActiveTexture(GL_TEXTURE0);
    // A texture goes with the accelerator that drew it, which may be a frame before its scene does.
    const bool drawnElsewhere = scene.texture && glIsTexture(scene.texture->name) != 0;
    glBindTexture(GL_TEXTURE_2D, drawnElsewhere ? scene.texture->name : m_texture);
    if (scene.hasImage) {
        upload(scene.image);
    }
    const QOpenGLVertexArrayObject::Binder binder(&m_noAttributes);
    m_ground.bind();
    m_ground.setUniformValue("viewport", uniformOf(camera.middle() * 2));
    m_ground.setUniformValue("arenaCentre",
                             uniformOf((scene.arena.centre() - camera.centre) * camera.scale));
    m_ground.setUniformValue("arenaHalfSize", uniformOf(scene.arena.centre() * camera.scale));
    m_ground.setUniformValue("circular", int(scene.arena.shape == Shape::Circle));
    m_ground.setUniformValue("surround", uniformOf(surroundColour));
    m_ground.setUniformValue("edge", uniformOf(edgeColour));
    m_ground.setUniformValue("ground", uniformOf(scene.ground));
    m_ground.setUniformValue("hasFloor", int(hasFloor));
    m_ground.setUniformValue("floorImage", 1);
    m_ground.setUniformValue("floorCell", scene.floorCell * camera.scale / scene.camera.scale);
    m_ground.setUniformValue("hasImage", int(scene.hasImage || drawnElsewhere));
    // Until a new image comes, the old one moves with the camera.
    const Vec2 imageSize = scene.camera.middle() * (2 * camera.scale / scene.camera.scale);
    m_ground.setUniformValue(
        "imageCorner",
        uniformOf((scene.camera.centre - camera.centre) * camera.scale - imageSize / 2));
    m_ground.setUniformValue("imageSize", uniformOf(imageSize));
    glDrawArrays(GL_TRIANGLE_STRIP, 0, 4);
    if (drawnElsewhere) {
        // Another context can wait only for a fence that has been flushed.
        GLsync fence = glFenceSync(GL_SYNC_GPU_COMMANDS_COMPLETE, 0);
        glFlush();
        glDeleteSync(static_cast<GLsync>(scene.texture->fence.exchange(fence)));
    }
}

void SceneRenderer::upload(const Image& image)
{
    if (const QSize size(image.width, image.height); size != m_textureSize) {
        m_textureSize = size;
        glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, image.width, image.height, 0, GL_RGBA,
                     GL_UNSIGNED_BYTE, nullptr);
    }
    glTexSubImage2D(GL_TEXTURE_2D, 0, 0, 0, image.width, image.height, GL_RGBA, GL_UNSIGNED_BYTE,
                    image.pixels.data());
}

} // namespace biotope
