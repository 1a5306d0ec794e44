#include "core/platform/file_system.h"
#include "core/platform/paths.h"
#include "core/platform/system.h"
#include "core/text/regex.h"

#include <cerrno>
#include <climits>
#include <filesystem>
#include <sys/stat.h>
#include <unistd.h>

namespace biotope {

namespace fs = std::filesystem;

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

bool removeFile(const std::string& path)
{
    return unlink(path.c_str()) == 0;
}

bool meansNoRoom(int error)
{
    return error == ENOSPC || error == EDQUOT || error == EFBIG;
}

bool mayBeReplaced(const std::string& path)
{
    return !pathExists(path) || (isPlainFile(path) && access(path.c_str(), W_OK) == 0);
}

bool canNameLater(const std::string& path)
{
    return fileNameOf(path).size() <= NAME_MAX && pathExists("/proc/self/fd");
}

void copyPermissions(const std::string& from, const File& to)
{
    using Status = struct stat;
    if (Status old{}; stat(from.c_str(), &old) == 0) {
        fchmod(to.descriptor(), old.st_mode);
    }
}

int renameOver(const std::string& from, const std::string& to)
{
    return std::rename(from.c_str(), to.c_str()) == 0 ? 0 : errno;
}

} // namespace biotope
