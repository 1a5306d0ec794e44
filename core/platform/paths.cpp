#include "core/platform/paths.h"
#include "core/platform/system.h"
#include "core/text/regex.h"

#include <filesystem>
#include <sys/stat.h>
#include <unistd.h>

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

bool isStream(const std::string& path)
{
    static const Regex descriptor("^/(dev/std(out|err)|(dev|proc/self)/fd/[0-9]+)$");
    std::error_code ignored;
    return fs::is_other(path, ignored) || descriptor.occursIn(path);
}

bool leadsToStandardOutput(const std::string& path)
{
    // std::filesystem does not compare pipes.
    using Status = struct stat;
    Status output{};
    Status standard{};
    return path != nullDevice && stat(path.c_str(), &output) == 0 &&
           fstat(STDOUT_FILENO, &standard) == 0 && output.st_dev == standard.st_dev &&
           output.st_ino == standard.st_ino;
}

std::string fileNameOf(const std::string& path)
{
    return fs::path(path).filename().string();
}

std::string folderOf(const std::string& path)
{
    const std::string folder = fs::path(path).parent_path().string();
    return folder.empty() ? "." : folder;
}

std::string extensionOf(const std::string& path)
{
    const std::string name = fileNameOf(path);
    return contains(name, '.') ? lowerCase(afterLast(name, '.')) : std::string();
}

std::string pathIn(const std::string& folder, const std::string& path)
{
    return (fs::path(folder) / path).lexically_normal().string();
}

std::string resolvedPath(const std::string& path)
{
    constexpr int maxLinks = 40;
    std::error_code ignored;
    fs::path resolved = fs::absolute(path, ignored);
    for (int links = 0; links < maxLinks && fs::is_symlink(resolved, ignored); ++links) {
        resolved = resolved.parent_path() / fs::read_symlink(resolved, ignored);
    }
    return fs::weakly_canonical(resolved, ignored).string();
}

bool sameFile(const std::string& first, const std::string& second)
{
    std::error_code ignored;
    return !fs::is_other(first, ignored) &&
           ((!first.empty() && first == second) || fs::equivalent(first, second, ignored));
}

std::string temporaryFolder()
{
    const std::string folder = environmentVariable("TMPDIR").value_or("");
    return folder.empty() ? "/tmp" : folder;
}

std::uint64_t fileSize(const std::string& path)
{
    std::error_code problem;
    const std::uint64_t size = fs::file_size(path, problem);
    return problem ? 0 : size;
}

bool removeFile(const std::string& path)
{
    return unlink(path.c_str()) == 0;
}

} // namespace biotope
