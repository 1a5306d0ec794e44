#include "core/platform/paths.h"
#include "core/platform/file_system.h"

namespace biotope {

namespace fs = std::filesystem;

fs::path systemPath(const std::string& path)
{
    return std::u8string(path.begin(), path.end());
}

std::string pathText(const fs::path& path)
{
    const std::u8string text = path.generic_u8string();
    return {text.begin(), text.end()};
}

bool pathExists(const std::string& path)
{
    std::error_code ignored;
    return fs::exists(systemPath(path), ignored);
}

bool isPlainFile(const std::string& path)
{
    std::error_code ignored;
    return fs::is_regular_file(systemPath(path), ignored);
}

std::string fileNameOf(const std::string& path)
{
    return pathText(systemPath(path).filename());
}

std::string folderOf(const std::string& path)
{
    const std::string folder = pathText(systemPath(path).parent_path());
    return folder.empty() ? "." : folder;
}

std::string extensionOf(const std::string& path)
{
    const std::string name = fileNameOf(path);
    return contains(name, '.') ? lowerCase(afterLast(name, '.')) : std::string();
}

std::string pathIn(const std::string& folder, const std::string& path)
{
    return pathText((systemPath(folder) / systemPath(path)).lexically_normal());
}

std::uint64_t fileSize(const std::string& path)
{
    std::error_code problem;
    const std::uint64_t size = fs::file_size(systemPath(path), problem);
    return problem ? 0 : size;
}

} // namespace biotope
