#pragma once

#include "core/platform/files.h"

namespace biotope {

inline constexpr std::string_view snapshotMagic = "BIOTOPE\n";

inline bool isSnapshotFile(const std::string& path)
{
    return isPlainFile(path) &&
           File(path, File::Mode::Read).read(snapshotMagic.size()) == snapshotMagic;
}

} // namespace biotope
