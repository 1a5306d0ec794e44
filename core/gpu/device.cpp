#include "core/gpu/device.h"

#include "core/io/files.h"

#include <QOffscreenSurface>
#include <QOpenGLVersionFunctionsFactory>

namespace biotope {

namespace {

QByteArray sourceOf(const QStringList& files)
{
    QByteArray text = "#version 430 core\n" + shaderConstants();
    for (const QString& file : files) {
        text += readFile(":/shaders/" + file, 1 << 20);
    }
    return text;
}

} // namespace

Device::Device(QOffscreenSurface& surface, GpuLimits limits)
    : m_surface(surface), m_limits(limits), m_context(std::make_unique<QOpenGLContext>())
{
    m_context->setFormat(surface.requestedFormat());
    m_context->setShareContext(QOpenGLContext::globalShareContext());
    if (m_context->create() && m_context->makeCurrent(&surface)) {
        m_gl = QOpenGLVersionFunctionsFactory::get<QOpenGLFunctions_4_3_Core>(m_context.get());
    }
    if (m_gl == nullptr || !m_gl->initializeOpenGLFunctions()) {
        throw Error(Text::tr("the graphics driver has no compute shaders (OpenGL 4.3)"));
    }
    GLint64 bytes = 0;
    GLint groups = 0;
    m_gl->glGetInteger64v(GL_MAX_SHADER_STORAGE_BLOCK_SIZE, &bytes);
    m_gl->glGetIntegeri_v(GL_MAX_COMPUTE_WORK_GROUP_COUNT, 0, &groups);
    m_limits = {std::min<std::int64_t>(limits.bufferBytes, bytes), std::min(limits.groups, groups)};
}

// The window's context shares these, so they would outlive this one.
Device::~Device()
{
    makeCurrent();
    for (const auto& [name, buffer] : m_buffers) {
        m_gl->glDeleteBuffers(1, &buffer);
    }
    m_programs.clear();
    m_context->doneCurrent();
}

void Device::makeCurrent()
{
    if (QOpenGLContext::currentContext() != m_context.get()) {
        m_context->makeCurrent(&m_surface);
    }
}

void Device::check()
{
    if (const GLenum error = m_gl->glGetError(); error != GL_NO_ERROR) {
        throw Error(error == GL_OUT_OF_MEMORY
                        ? Text::tr("the graphics card has too little memory")
                        : filled(Text::tr("the graphics driver reported error %1"), error));
    }
}

void Device::fill(const QString& buffer, size_t bytes, const void* data)
{
    if (std::int64_t(bytes) > m_limits.bufferBytes) {
        throw Error(Text::tr("it needs a buffer of %1, and the graphics driver allows %2"),
                    byteSizeText(double(bytes)), byteSizeText(double(m_limits.bufferBytes)));
    }
    GLuint& name = m_buffers[buffer];
    if (name == 0) {
        m_gl->glGenBuffers(1, &name);
    }
    m_gl->glBindBuffer(GL_SHADER_STORAGE_BUFFER, name);
    constexpr size_t minBytes = 16;
    m_gl->glBufferData(GL_SHADER_STORAGE_BUFFER, GLsizeiptr(bytes > 0 ? bytes : minBytes),
                       bytes > 0 ? data : nullptr, GL_DYNAMIC_COPY);
    if (data == nullptr) {
        clear(buffer);
    }
}

void Device::clear(const QString& buffer)
{
    m_gl->glBindBuffer(GL_SHADER_STORAGE_BUFFER, m_buffers.at(buffer));
    m_gl->glClearBufferData(GL_SHADER_STORAGE_BUFFER, GL_R32UI, GL_RED_INTEGER, GL_UNSIGNED_INT,
                            nullptr);
}

void Device::read(const QString& buffer, size_t offset, std::span<std::byte> bytes)
{
    m_gl->glBindBuffer(GL_SHADER_STORAGE_BUFFER, m_buffers.at(buffer));
    m_gl->glGetBufferSubData(GL_SHADER_STORAGE_BUFFER, GLintptr(offset), GLsizeiptr(bytes.size()),
                             bytes.data());
    check();
}

void Device::bind(const QStringList& buffers)
{
    for (qsizetype index = 0; index < buffers.size(); ++index) {
        m_gl->glBindBufferBase(GL_SHADER_STORAGE_BUFFER, GLuint(index),
                               m_buffers.at(buffers[index]));
    }
}

void Device::activate(const QString& name, const std::function<std::vector<Stage>()>& sources)
{
    QOpenGLShaderProgram& program = m_programs[name];
    if (!program.isLinked()) {
        const auto compiles = [&](const Stage& stage) {
            return program.addShaderFromSourceCode(stage.first, stage.second);
        };
        if (!std::ranges::all_of(sources(), compiles) || !program.link()) {
            throw Error(Text::tr("the graphics driver refused a shader: %1"),
                        program.log().left(400));
        }
    }
    program.bind();
    for (const auto& [uniform, value] : m_uniforms) {
        std::visit(
            [&program,
             location = program.uniformLocation(uniform.c_str())]<typename T>(const T& held) {
                if constexpr (std::is_same_v<T, QList<QVector3D>>) {
                    program.setUniformValueArray(location, held.data(), int(held.size()));
                } else {
                    program.setUniformValue(location, held);
                }
            },
            value);
    }
}

void Device::run(const QString& file, const QString& pass, size_t count)
{
    set("total", int(count));
    activate(file + pass, [&] {
        return std::vector<Stage>{
            {QOpenGLShader::Compute, sourceOf({"gpu_arena.glsl", file}) + "#define PASS " +
                                         pass.toLatin1() + '\n' +
                                         readFile(":/shaders/gpu_main.comp", 1 << 20)}};
    });
    m_gl->glDispatchCompute(
        GLuint(std::min((count + groupSize - 1) / groupSize, size_t(m_limits.groups))), 1, 1);
    m_gl->glMemoryBarrier(GL_SHADER_STORAGE_BARRIER_BIT | GL_BUFFER_UPDATE_BARRIER_BIT |
                          GL_VERTEX_ATTRIB_ARRAY_BARRIER_BIT);
}

void Device::use(const QString& vertexFile, const QString& fragmentFile)
{
    activate(vertexFile + fragmentFile, [&] {
        return std::vector<Stage>{
            {QOpenGLShader::Vertex, sourceOf({"glyph_shapes.glsl", vertexFile})},
            {QOpenGLShader::Fragment,
             sourceOf({"glyph_shapes.glsl", "living_shapes.glsl", fragmentFile})}};
    });
}

} // namespace biotope
