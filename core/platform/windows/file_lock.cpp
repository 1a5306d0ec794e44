#include "core/platform/file_lock.h"
#include "core/platform/paths.h"
#include "core/platform/windows/win32.h"

namespace biotope {

FileLock::FileLock(std::string path) : m_path(std::move(path)), m_file(m_path, File::Mode::Append)
{
    // A byte far beyond the end, since nobody else can read what is locked.
    OVERLAPPED place{};
    place.OffsetHigh = 1 << 30;
    m_heldByAnother =
        m_file.isOpen() &&
        LockFileEx(win32::handleOf(m_file.descriptor()),
                   LOCKFILE_EXCLUSIVE_LOCK | LOCKFILE_FAIL_IMMEDIATELY, 0, 1, 0, &place) == 0 &&
        GetLastError() == ERROR_LOCK_VIOLATION;
}

FileLock::~FileLock()
{
    // Ours are empty, so a file that happens to have the name is left alone.
    if (m_file.isOpen() && !m_heldByAnother && m_file.size() == 0) {
        removeFile(m_path);
    }
}

} // namespace biotope
