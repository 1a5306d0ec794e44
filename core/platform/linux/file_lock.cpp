#include "core/platform/file_lock.h"
#include "core/platform/paths.h"

#include <cerrno>
#include <sys/file.h>
#include <sys/stat.h>

namespace biotope {

FileLock::FileLock(std::string path) : m_path(std::move(path))
{
    // The last holder may remove the file between our opening and our locking it.
    using Status = struct stat;
    for (Status status{}; status.st_nlink == 0;) {
        m_file = File(m_path, File::Mode::Append);
        if (!m_file.isOpen() || flock(m_file.descriptor(), LOCK_EX | LOCK_NB) != 0 ||
            fstat(m_file.descriptor(), &status) != 0) {
            m_heldByAnother = m_file.isOpen() && errno == EWOULDBLOCK;
            return;
        }
    }
}

FileLock::~FileLock()
{
    // Ours are empty, so a file that happens to have the name is left alone.
    if (m_file.isOpen() && !m_heldByAnother && m_file.size() == 0) {
        removeFile(m_path);
    }
}

} // namespace biotope
