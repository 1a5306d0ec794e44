#include "core/platform/paths.h"

#include <filesystem>

namespace biotope {

namespace fs = std::filesystem;

bool pathExists(const std::string& path)
{
    std::error_code ignored;
    return fs::exists(path, ignored);
}

bool isPlainFile(const std::string& path)
{
    std::error_code ignored;
    return fs::is_regular_file(path, ignored);
}

std::string fileNameOf(const std::string& path)
{
    return fs::path(path).filename().generic_string();
}

std::string folderOf(const std::string& path)
{
    const std::string folder = fs::path(path).parent_path().generic_string();
    return folder.empty() ? "." : folder;
}

std::string extensionOf(const std::string& path)
{
    const std::string name = fileNameOf(path);
    return contains(name, '.') ? lowerCase(afterLast(name, '.')) : std::string();
}

std::string pathIn(const std::string& folder, const std::string& path)
{
    return (fs::path(folder) / path).lexically_normal().generic_string();
}

std::uint64_t fileSize(const std::string& path)
{
    std::error_code problem;
    const std::uint64_t size = fs::file_size(path, problem);
    return problem ? 0 : size;
}

} // namespace biotope
