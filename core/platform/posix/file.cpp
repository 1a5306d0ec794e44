#include "core/platform/file.h"
#include "core/text/text.h"

#include <array>
#include <cerrno>
#include <cstdlib>
#include <fcntl.h>
#include <stdio_ext.h>
#include <sys/stat.h>
#include <unistd.h>

namespace biotope {

File::File(const std::string& path, Mode mode)
{
    constexpr std::array modes{"rbe", "wbe", "abe", "r+be", "w+bxe"};
    errno = EINVAL;
    m_file.reset(contains(path, '\0') ? nullptr : std::fopen(path.c_str(), modes[size_t(mode)]));
    using Status = struct stat;
    if (Status status{};
        check(isOpen()) && fstat(descriptor(), &status) == 0 && S_ISDIR(status.st_mode)) {
        m_file.reset();
        m_error = EISDIR;
    }
}

File File::temporary(const std::string& folder)
{
    File file;
    std::string path = folder + "/.biotope-XXXXXX";
    if (const int made = mkostemp(path.data(), O_CLOEXEC); file.check(made >= 0)) {
        unlink(path.c_str());
        file.m_file.reset(fdopen(made, "w+b"));
    }
    return file;
}

File File::forChildren(const std::string& folder)
{
    return temporary(folder);
}

File File::unnamed(const std::string& folder)
{
    File file;
    if (const int made = open(folder.c_str(), O_TMPFILE | O_WRONLY | O_CLOEXEC, 0666);
        file.check(made >= 0)) {
        file.m_file.reset(fdopen(made, "wb"));
    }
    return file;
}

bool File::giveName(const std::string& path)
{
    const std::string own = "/proc/self/fd/" + toText(descriptor());
    return check(linkat(AT_FDCWD, own.c_str(), AT_FDCWD, path.c_str(), AT_SYMLINK_FOLLOW) == 0);
}

bool File::sync()
{
    // Some file systems cannot.
    return flush() && check(fdatasync(descriptor()) == 0 || errno == EINVAL);
}

std::uint64_t File::size() const
{
    using Status = struct stat;
    Status status{};
    return isOpen() && fstat(descriptor(), &status) == 0 ? std::uint64_t(status.st_size) : 0;
}

bool File::resize(std::uint64_t bytes)
{
    if (!isOpen()) {
        return false;
    }
    __fpurge(m_file.get());
    return check(ftruncate(descriptor(), off_t(bytes)) == 0);
}

std::string File::pathForChildren() const
{
    fcntl(descriptor(), F_SETFD, 0);
    return "/dev/fd/" + toText(descriptor());
}

} // namespace biotope
