#pragma once

#include "core/platform/file.h"

namespace biotope {

/// A file that only one holder has at a time. The system frees it if its process dies.
class FileLock {
public:
    explicit FileLock(std::string path);
    ~FileLock();
    FileLock(const FileLock&) = delete;
    FileLock& operator=(const FileLock&) = delete;

    /// False also where the file system has no locks.
    bool isHeldByAnother() const { return m_heldByAnother; }

private:
    std::string m_path;
    File m_file;
    bool m_heldByAnother = false;
};

} // namespace biotope
