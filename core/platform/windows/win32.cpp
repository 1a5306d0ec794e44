#include "core/platform/windows/win32.h"
#include "core/platform/paths.h"

#include <cerrno>
#include <io.h>

namespace biotope::win32 {

std::wstring wide(std::string_view text)
{
    std::wstring units(text.size(), 0);
    units.resize(size_t(MultiByteToWideChar(CP_UTF8, 0, text.data(), int(text.size()), units.data(),
                                            int(units.size()))));
    return units;
}

std::string narrow(std::wstring_view text)
{
    std::string bytes(3 * text.size(), 0);
    bytes.resize(size_t(WideCharToMultiByte(CP_UTF8, 0, text.data(), int(text.size()), bytes.data(),
                                            int(bytes.size()), nullptr, nullptr)));
    return bytes;
}

std::wstring longPath(const std::string& path)
{
    const std::wstring given = wide(path);
    std::wstring full(GetFullPathNameW(given.c_str(), 0, nullptr, nullptr), 0);
    full.resize(GetFullPathNameW(given.c_str(), DWORD(full.size()), full.data(), nullptr));
    if (full.size() < MAX_PATH || full.starts_with(LR"(\\?\)")) {
        return given;
    }
    return full.starts_with(LR"(\\)") ? LR"(\\?\UNC)" + full.substr(1) : LR"(\\?\)" + full;
}

int lastError()
{
    switch (GetLastError()) {
    case ERROR_FILE_NOT_FOUND:
    case ERROR_PATH_NOT_FOUND:
    case ERROR_INVALID_DRIVE:
        return ENOENT;
    case ERROR_ACCESS_DENIED:
    case ERROR_WRITE_PROTECT:
        return EACCES;
    case ERROR_SHARING_VIOLATION:
    case ERROR_LOCK_VIOLATION:
    case ERROR_USER_MAPPED_FILE:
        return ETXTBSY;
    case ERROR_DISK_FULL:
    case ERROR_HANDLE_DISK_FULL:
        return ENOSPC;
    case ERROR_FILE_EXISTS:
    case ERROR_ALREADY_EXISTS:
        return EEXIST;
    case ERROR_FILENAME_EXCED_RANGE:
        return ENAMETOOLONG;
    case ERROR_INVALID_NAME:
        return EINVAL;
    default:
        return EIO;
    }
}

Handle owned(HANDLE handle)
{
    return {handle == INVALID_HANDLE_VALUE ? nullptr : handle, CloseHandle};
}

Handle openShared(const std::string& path, DWORD access, DWORD disposition, DWORD flags)
{
    return owned(CreateFileW(longPath(path).c_str(), access,
                             FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE, nullptr,
                             disposition, flags, nullptr));
}

HANDLE handleOf(int descriptor)
{
    return reinterpret_cast<HANDLE>(_get_osfhandle(descriptor));
}

std::string pathOf(HANDLE file)
{
    std::wstring units(GetFinalPathNameByHandleW(file, nullptr, 0, 0) + 1, 0);
    units.resize(GetFinalPathNameByHandleW(file, units.data(), DWORD(units.size()), 0));
    const std::string path = replaced(narrow(units), '\\', '/');
    return path.starts_with("//?/UNC/") ? '/' + path.substr(7)
                                        : path.substr(path.starts_with("//?/") ? 4 : 0);
}

int standardStreamOf(const std::string& path)
{
    return int(indexOf(Strings{"/dev/stdin", "/dev/stdout", "/dev/stderr"}, path));
}

} // namespace biotope::win32
