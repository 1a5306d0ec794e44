#pragma once

#include <span>
#include <string_view>

namespace biotope {

struct EmbeddedFile {
    std::string_view path; ///< Such as ":/presets/pond.toml".
    std::string_view bytes;
};

/// The presets and shaders, which cmake/embed_files.cmake has made part of the program.
std::span<const EmbeddedFile> embeddedFiles();

} // namespace biotope
