#pragma once

#include "core/base/bytes.h"
#include "core/base/colour.h"
#include "core/gpu/constants.h"
#include "core/gpu/gpu_accelerator.h"
#include "core/gpu/uniforms.h"

#include <QOpenGLFunctions_4_3_Core>
#include <QOpenGLShaderProgram>
#include <functional>
#include <map>
#include <variant>

class QOffscreenSurface;

namespace biotope {

/// An OpenGL 4.3 context for one thread, with its programs and buffers. It shares textures with the
/// window.
class Device {
public:
    /// An Error if there is no such context.
    Device(QOffscreenSurface& surface, GpuLimits limits);
    ~Device();
    Device(const Device&) = delete;
    Device& operator=(const Device&) = delete;

    QOpenGLFunctions_4_3_Core& gl() { return *m_gl; }
    void makeCurrent();
    /// An Error if anything has failed since the last time.
    void check();

    /// Gives the buffer of this name a size, and zeros or `data` in it. An Error if the driver
    /// allows none so large.
    void fill(const QString& buffer, size_t bytes, const void* data = nullptr);
    template <typename T>
    void fill(const QString& buffer, const std::vector<T>& values)
    {
        fill(buffer, values.size() * sizeof(T), values.data());
    }
    void clear(const QString& buffer);
    template <typename T>
    std::vector<T> read(const QString& buffer, size_t count, size_t first = 0)
    {
        std::vector<T> values(count);
        read(buffer, first * sizeof(T), std::as_writable_bytes(std::span(values)));
        return values;
    }
    /// To the binding points from 0 up.
    void bind(const QStringList& buffers);
    void swap(const QString& first, const QString& second)
    {
        std::swap(m_buffers.at(first), m_buffers.at(second));
    }
    GLuint buffer(const QString& name) const { return m_buffers.at(name); }

    /// A uniform for every program that has one of this name.
    using Value = std::variant<int, float, QVector2D, QVector3D, QList<QVector3D>>;
    void set(const char* name, Value value) { m_uniforms[name] = std::move(value); }

    /// Calls the GLSL function `pass` of a file in resources/shaders for each index under `count`.
    void run(const QString& file, const QString& pass, size_t count);
    /// Makes a drawing program current.
    void use(const QString& vertexFile, const QString& fragmentFile);

private:
    using Stage = std::pair<QOpenGLShader::ShaderTypeBit, QByteArray>;

    void read(const QString& buffer, size_t offset, std::span<std::byte> bytes);
    void activate(const QString& name, const std::function<std::vector<Stage>()>& sources);

    QOffscreenSurface& m_surface;
    GpuLimits m_limits;
    std::unique_ptr<QOpenGLContext> m_context;
    QOpenGLFunctions_4_3_Core* m_gl = nullptr;
    std::map<QString, GLuint> m_buffers;
    std::map<QString, QOpenGLShaderProgram> m_programs;
    std::map<std::string, Value> m_uniforms;
};

} // namespace biotope
