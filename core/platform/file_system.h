#pragma once

#include "core/platform/file.h"

// What the replacing of a file needs of each system.
namespace biotope {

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
