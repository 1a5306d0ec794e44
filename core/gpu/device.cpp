#include "core/gpu/device.h"
#include "core/base/interruption.h"
#include "core/platform/files.h"

namespace biotope {
namespace {

std::string sourceOf(const Strings& files)
{
    std::string text = "#version 430 core\n" + shaderConstants();
    for (const std::string& file : files) {
        text += readFile(":/shaders/" + file, 1 << 20);
    }
    return text;
}

void upload(GLint location, const Device::Value& value)
{
    if (const auto* whole = std::get_if<int>(&value)) {
        glUniform1i(location, *whole);
    } else if (const auto* real = std::get_if<float>(&value)) {
        glUniform1f(location, *real);
    } else if (const auto* vector = std::get_if<Vec2>(&value)) {
        glUniform2f(location, vector->x, vector->y);
    } else if (const auto& colours = std::get<std::vector<Device::Rgb>>(value); !colours.empty()) {
        glUniform3fv(location, GLsizei(colours.size()), colours.front().data());
    }
}

} // namespace

Device::Device(GpuOptions options) : m_options(std::move(options))
{
    GLint64 bytes = 0;
    GLint groups = 0;
    glGetInteger64v(GL_MAX_SHADER_STORAGE_BLOCK_SIZE, &bytes);
    glGetIntegeri_v(GL_MAX_COMPUTE_WORK_GROUP_COUNT, 0, &groups);
    m_options.bufferBytes = std::min<std::int64_t>(m_options.bufferBytes, bytes);
    m_options.groups = std::min(m_options.groups, groups);
}

Device::~Device()
{
    for (const auto& [name, buffer] : m_buffers) {
        glDeleteBuffers(1, &buffer);
    }
    for (const auto& [name, program] : m_programs) {
        glDeleteProgram(program.name);
    }
}

void Device::check()
{
    const GLenum error = glGetError();
    if (error == GL_CONTEXT_LOST) {
        throw Error(Text::tr("the graphics card was reset"));
    }
    if (error != GL_NO_ERROR) {
        throw Error(error == GL_OUT_OF_MEMORY
                        ? Text::tr("the graphics card has too little memory")
                        : filled(Text::tr("the graphics driver reported error %1"), error));
    }
}

void Device::fill(const std::string& buffer, size_t bytes, const void* data)
{
    if (std::int64_t(bytes) > m_options.bufferBytes) {
        throw Error(Text::tr("it needs a buffer of %1, and the graphics driver allows %2"),
                    byteSizeText(double(bytes)), byteSizeText(double(m_options.bufferBytes)));
    }
    GLuint& name = m_buffers[buffer];
    if (name == 0) {
        glGenBuffers(1, &name);
    }
    glBindBuffer(GL_SHADER_STORAGE_BUFFER, name);
    constexpr size_t minBytes = 16;
    glBufferData(GL_SHADER_STORAGE_BUFFER, GLsizeiptr(bytes > 0 ? bytes : minBytes),
                 bytes > 0 ? data : nullptr, GL_DYNAMIC_COPY);
    if (data == nullptr) {
        clear(buffer);
    }
}

void Device::clear(const std::string& buffer)
{
    glBindBuffer(GL_SHADER_STORAGE_BUFFER, m_buffers.at(buffer));
    timed("clear", [] {
        glClearBufferData(GL_SHADER_STORAGE_BUFFER, GL_R32UI, GL_RED_INTEGER, GL_UNSIGNED_INT,
                          nullptr);
    });
}

void Device::read(const std::string& buffer, size_t offset, std::span<std::byte> bytes)
{
    glBindBuffer(GL_SHADER_STORAGE_BUFFER, m_buffers.at(buffer));
    glGetBufferSubData(GL_SHADER_STORAGE_BUFFER, GLintptr(offset), GLsizeiptr(bytes.size()),
                       bytes.data());
    check();
}

void Device::bind(const Strings& buffers)
{
    for (size_t index = 0; index < buffers.size(); ++index) {
        glBindBufferBase(GL_SHADER_STORAGE_BUFFER, GLuint(index), m_buffers.at(buffers[index]));
    }
}

Device::Program Device::link(const std::vector<Stage>& stages)
{
    Program program{glCreateProgram()};
    std::array<char, 400> text{};
    std::string log;
    for (const auto& [type, source] : stages) {
        const GLuint shader = glCreateShader(type);
        const char* start = source.c_str();
        glShaderSource(shader, 1, &start, nullptr);
        glCompileShader(shader);
        glGetShaderInfoLog(shader, GLsizei(text.size()), nullptr, text.data());
        log += text.data();
        glAttachShader(program.name, shader);
        glDeleteShader(shader);
    }
    glLinkProgram(program.name);
    GLint linked = 0;
    glGetProgramiv(program.name, GL_LINK_STATUS, &linked);
    if (linked == 0) {
        glGetProgramInfoLog(program.name, GLsizei(text.size()), nullptr, text.data());
        glDeleteProgram(program.name);
        throw Error(Text::tr("the graphics driver refused a shader: %1"), log + text.data());
    }
    GLint uniforms = 0;
    glGetProgramiv(program.name, GL_ACTIVE_UNIFORMS, &uniforms);
    for (GLuint index = 0; index < GLuint(uniforms); ++index) {
        glGetActiveUniformName(program.name, index, GLsizei(text.size()), nullptr, text.data());
        // An array is listed as its first element.
        const std::string name = text.data();
        program.uniforms.emplace_back(name.substr(0, name.find('[')),
                                      glGetUniformLocation(program.name, text.data()));
    }
    return program;
}

void Device::activate(const std::string& name, const std::function<std::vector<Stage>()>& sources)
{
    Program& program = m_programs[name];
    if (program.name == 0) {
        program = link(sources());
    }
    glUseProgram(program.name);
    for (const auto& [uniform, location] : program.uniforms) {
        if (const auto value = m_uniforms.find(uniform); value != m_uniforms.end()) {
            upload(location, value->second);
        }
    }
}

void Device::timed(const std::string& pass, const std::function<void()>& issue) const
{
    if (!m_options.timePass) {
        issue();
        return;
    }
    glFinish();
    const double began = Interruption::now();
    issue();
    glFinish();
    m_options.timePass(pass, Interruption::now() - began);
}

void Device::run(const std::string& file, const std::string& pass, size_t count)
{
    set("total", int(count));
    const auto sources = [&] {
        return std::vector<Stage>{
            {GL_COMPUTE_SHADER, sourceOf({"gpu_arena.glsl", file}) + "#define PASS " + pass + '\n' +
                                    readFile(":/shaders/gpu_main.comp", 1 << 20)}};
    };
    timed(pass, [&] {
        const size_t groups = (count + groupSize - 1) / groupSize;
        for (size_t first = 0; first < groups; first += size_t(m_options.groups)) {
            set("firstIndex", int(first * groupSize));
            activate(file + pass, sources);
            glDispatchCompute(GLuint(std::min(groups - first, size_t(m_options.groups))), 1, 1);
        }
        glMemoryBarrier(GL_SHADER_STORAGE_BARRIER_BIT | GL_BUFFER_UPDATE_BARRIER_BIT |
                        GL_VERTEX_ATTRIB_ARRAY_BARRIER_BIT);
    });
}

void Device::draw(const std::string& pass, const std::string& vertexFile,
                  const std::string& fragmentFile, const std::function<void()>& issue)
{
    activate(vertexFile + fragmentFile, [&] {
        return std::vector<Stage>{
            {GL_VERTEX_SHADER, sourceOf({"glyph_shapes.glsl", vertexFile})},
            {GL_FRAGMENT_SHADER,
             sourceOf({"glyph_shapes.glsl", "living_shapes.glsl", fragmentFile})}};
    });
    timed(pass, issue);
}

} // namespace biotope
