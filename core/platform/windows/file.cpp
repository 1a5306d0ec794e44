#include "core/platform/file.h"
#include "core/platform/paths.h"
#include "core/platform/windows/win32.h"
#include "core/text/text.h"

#include <array>
#include <cerrno>
#include <fcntl.h>
#include <io.h>
#include <random>

namespace biotope {
namespace {

struct Opening {
    DWORD access;
    DWORD disposition;
    const char* mode;
};

/// For each File::Mode.
constexpr std::array<Opening, 5> openings{{{GENERIC_READ, OPEN_EXISTING, "rb"},
                                           {GENERIC_WRITE, CREATE_ALWAYS, "wb"},
                                           {GENERIC_WRITE, OPEN_ALWAYS, "ab"},
                                           {GENERIC_READ | GENERIC_WRITE, OPEN_EXISTING, "r+b"},
                                           {GENERIC_READ | GENERIC_WRITE, CREATE_NEW, "w+b"}}};

/// Null after a failure, with errno set.
std::FILE* openStream(const std::string& path, File::Mode mode, DWORD flags = 0)
{
    const Opening& how = openings[size_t(mode)];
    if (const int standard = win32::standardStreamOf(path); standard >= 0) {
        return _fdopen(_dup(standard), how.mode);
    }
    win32::Handle file = win32::openShared(path == "/dev/null" ? nullDevice : path, how.access,
                                           isStream(path) ? OPEN_EXISTING : how.disposition, flags);
    if (!file) {
        const int error = win32::lastError();
        errno = error == EACCES && pathExists(path) && !isPlainFile(path) ? EISDIR : error;
        return nullptr;
    }
    const bool appends = mode == File::Mode::Append;
    std::FILE* stream = _fdopen(_open_osfhandle(reinterpret_cast<intptr_t>(file.release()),
                                                _O_NOINHERIT | (appends ? _O_APPEND : 0)),
                                how.mode);
    if (stream != nullptr && appends) {
        fseeko(stream, 0, SEEK_END);
    }
    return stream;
}

std::string freshPathIn(const std::string& folder)
{
    std::random_device random;
    return folder + "/.biotope-" + hexText(random(), 8) + hexText(random(), 8);
}

int closeAndRemove(std::FILE* stream)
{
    const std::string path = win32::pathOf(win32::handleOf(_fileno(stream)));
    const int result = std::fclose(stream);
    removeFile(path);
    return result;
}

} // namespace

File::File(const std::string& path, Mode mode)
{
    errno = EINVAL;
    m_file.reset(contains(path, '\0') ? nullptr : openStream(path, mode));
    check(isOpen());
}

File File::temporary(const std::string& folder)
{
    File file;
    file.m_file.reset(openStream(freshPathIn(folder), Mode::Create, FILE_FLAG_DELETE_ON_CLOSE));
    file.check(file.isOpen());
    return file;
}

// Few programs can open a file that the system is to delete.
File File::forChildren(const std::string& folder)
{
    File file(freshPathIn(folder), Mode::Create);
    file.m_file.get_deleter() = closeAndRemove;
    return file;
}

File File::unnamed(const std::string& /*folder*/)
{
    return {};
}

bool File::giveName(const std::string& /*path*/)
{
    errno = ENOSYS;
    return check(false);
}

bool File::sync()
{
    if (!flush()) {
        return false;
    }
    const HANDLE file = win32::handleOf(descriptor());
    const bool done = GetFileType(file) != FILE_TYPE_DISK || FlushFileBuffers(file) != 0;
    errno = win32::lastError();
    return check(done);
}

std::uint64_t File::size() const
{
    const HANDLE file = isOpen() ? win32::handleOf(descriptor()) : nullptr;
    LARGE_INTEGER bytes{};
    return GetFileType(file) == FILE_TYPE_DISK && GetFileSizeEx(file, &bytes) != 0
               ? std::uint64_t(bytes.QuadPart)
               : 0;
}

bool File::resize(std::uint64_t bytes)
{
    if (!isOpen()) {
        return false;
    }
    // This empties the buffer, even if it fails.
    std::fflush(m_file.get());
    FILE_END_OF_FILE_INFO end{};
    end.EndOfFile.QuadPart = LONGLONG(bytes);
    const bool done = SetFileInformationByHandle(win32::handleOf(descriptor()), FileEndOfFileInfo,
                                                 &end, sizeof(end)) != 0;
    errno = win32::lastError();
    return check(done);
}

std::string File::pathForChildren() const
{
    return win32::pathOf(win32::handleOf(descriptor()));
}

} // namespace biotope
