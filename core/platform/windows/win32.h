#pragma once

#include <memory>
#include <string>
#include <windows.h>

// What the files of this folder share.
namespace biotope::win32 {

std::wstring wide(std::string_view text);
std::string narrow(std::wstring_view text);
/// In the form that may be longer than 260 characters.
std::wstring longPath(const std::string& path);

/// GetLastError(), as a value of errno.
int lastError();

using Handle = std::unique_ptr<void, decltype(&CloseHandle)>;
/// Null for a handle that stands for a failure.
Handle owned(HANDLE handle);
/// As on other systems, the file can still be read, written and removed by others.
Handle openShared(const std::string& path, DWORD access, DWORD disposition, DWORD flags = 0);
HANDLE handleOf(int descriptor);
/// Absolute, through every link, and spelt as on the disk.
std::string pathOf(HANDLE file);
/// The descriptor that a name such as /dev/stdout stands for, or -1.
int standardStreamOf(const std::string& path);

} // namespace biotope::win32
