#pragma once

#include "core/text/strings.h"

#include <cstdint>

// A path is UTF-8 text, and those that are made here have forward slashes on every system. Nothing
// here throws; a path that cannot be looked at does not exist.
namespace biotope {

bool pathExists(const std::string& path);
bool isPlainFile(const std::string& path);
/// A pipe or a device, such as /dev/stdout, which must be written to and not replaced.
bool isStream(const std::string& path);
bool leadsToStandardOutput(const std::string& path);

std::string fileNameOf(const std::string& path);
/// "." for a bare name.
std::string folderOf(const std::string& path);
/// What follows the name's last dot, in lower case.
std::string extensionOf(const std::string& path);
/// The path itself, if it is absolute. The result has no needless "." or "..".
std::string pathIn(const std::string& folder, const std::string& path);
/// Absolute, and through every link, even one to a file that is yet to be written.
std::string resolvedPath(const std::string& path);
/// Of resolved paths. A pipe or a terminal holds nothing that could be lost, and is no such file.
bool sameFile(const std::string& first, const std::string& second);

std::string temporaryFolder();
#ifdef _WIN32
inline constexpr const char* nullDevice = "NUL";
#else
inline constexpr const char* nullDevice = "/dev/null";
#endif

/// 0 if there is no such file.
std::uint64_t fileSize(const std::string& path);
bool removeFile(const std::string& path);

} // namespace biotope
