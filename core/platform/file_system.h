#pragma once

#include "core/platform/file.h"

#include <filesystem>

// What the files of core/platform need of each other, and of each system.
namespace biotope {

/// On Windows, std::filesystem would not take a plain string for UTF-8.
std::filesystem::path systemPath(const std::string& path);
std::string pathText(const std::filesystem::path& path);

/// Of a value of errno: the disk is full, or a limit has been reached.
bool meansNoRoom(int error);

/// Nothing is there, or a plain file that could be written.
bool mayBeReplaced(const std::string& path);
/// Whether File::giveName() can be expected to take this path.
bool canNameLater(const std::string& path);
void copyPermissions(const std::string& from, const File& to);
/// In one step. Returns 0, or a value of errno.
int renameOver(const std::string& from, const std::string& to);

} // namespace biotope
