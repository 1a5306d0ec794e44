#pragma once

#include "core/base/bytes.h"
#include "core/base/colour.h"
#include "core/gpu/constants.h"
#include "core/gpu/gpu_accelerator.h"

#include <epoxy/gl.h>
#include <map>
#include <variant>

namespace biotope {

/// The programs and buffers of an OpenGL 4.3 context, which must be current whenever this is made,
/// used or destroyed.
class Device {
public:
    explicit Device(GpuOptions options);
    ~Device();
    Device(const Device&) = delete;
    Device& operator=(const Device&) = delete;

    /// An Error if anything has failed since the last time.
    static void check();

    /// Gives the buffer of this name a size, and zeros or `data` in it. An Error if the driver
    /// allows none so large.
    void fill(const std::string& buffer, size_t bytes, const void* data = nullptr);
    template <typename T>
    void fill(const std::string& buffer, const std::vector<T>& values)
    {
        fill(buffer, values.size() * sizeof(T), values.data());
    }
    void clear(const std::string& buffer);
    template <typename T>
    std::vector<T> read(const std::string& buffer, size_t count, size_t first = 0)
    {
        std::vector<T> values(count);
        read(buffer, first * sizeof(T), std::as_writable_bytes(std::span(values)));
        return values;
    }
    /// To the binding points from 0 up.
    void bind(const Strings& buffers);
    void swap(const std::string& first, const std::string& second)
    {
        std::swap(m_buffers.at(first), m_buffers.at(second));
    }
    GLuint buffer(const std::string& name) const { return m_buffers.at(name); }

    using Rgb = std::array<float, 3>;
    static Rgb rgbOf(Colour colour)
    {
        return {float(colour.red) / 255, float(colour.green) / 255, float(colour.blue) / 255};
    }
    /// A uniform for every program that has one of this name.
    using Value = std::variant<int, float, Vec2, std::vector<Rgb>>;
    void set(const char* name, Value value) { m_uniforms[name] = std::move(value); }

    /// Calls the GLSL function `pass` of a file in resources/shaders for each index under `count`.
    void run(const std::string& file, const std::string& pass, size_t count);
    /// Makes a drawing program current, and then calls `issue`.
    void draw(const std::string& pass, const std::string& vertexFile,
              const std::string& fragmentFile, const std::function<void()>& issue);

private:
    using Stage = std::pair<GLenum, std::string>;
    struct Program {
        GLuint name = 0;
        std::vector<std::pair<std::string, GLint>> uniforms;
    };

    static Program link(const std::vector<Stage>& stages);
    void read(const std::string& buffer, size_t offset, std::span<std::byte> bytes);
    void activate(const std::string& name, const std::function<std::vector<Stage>()>& sources);
    void timed(const std::string& pass, const std::function<void()>& issue) const;

    GpuOptions m_options;
    std::map<std::string, GLuint> m_buffers;
    std::map<std::string, Program> m_programs;
    std::map<std::string, Value> m_uniforms;
};

} // namespace biotope
