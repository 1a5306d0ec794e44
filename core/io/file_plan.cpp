#include "core/io/file_plan.h"

#include "core/base/error.h"
#include "core/io/files.h"

#include <QFile>
#include <QFileInfo>

#include <filesystem>

#ifdef Q_OS_UNIX
#include <QLockFile>
#include <sys/stat.h>
#include <unistd.h>
#endif

namespace biotope {

void FilePlan::writes(const QString& path)
{
    if (!path.isEmpty()) {
        m_inputs.protectFrom(path);
        claim(path);
    }
}

void FilePlan::writesSnapshot(const QString& path)
{
    if (!path.isEmpty()) {
        m_inputs.protectFromSnapshot(path);
        claim(path);
    }
}

void FilePlan::claim(const QString& path)
{
    const std::filesystem::path file = resolvedPath(path);
    for (const QString& output : m_outputs) {
        if (!(isStream(path) && isStream(output)) && sameFile(file, resolvedPath(output))) {
            throw InputError(Text::tr("%1: is named for two outputs"), path);
        }
    }
    checkWritable(path);
    m_outputs << path;
    if (isStream(path)) {
        return;
    }
    const QString lockPath = QFileInfo(file).filePath() + ".lock";
    m_inputs.protectFrom(lockPath);
    QLockFile& lock = *m_locks.emplace_back(std::make_shared<QLockFile>(lockPath));
    // Of a lock from another node, only its age and the kernel can say that nobody holds it.
    lock.setStaleLockTime(1);
    if (!lock.tryLock() && lock.error() == QLockFile::LockFailedError) {
        throw InputError(
            Text::tr("%1: another run or another sweep is writing it; if none is, delete %2"), path,
            lockPath);
    }
}

bool FilePlan::takesStandardOutput() const
{
#ifdef Q_OS_UNIX
    // std::filesystem does not compare pipes.
    using Status = struct stat;
    return std::ranges::any_of(m_outputs, [](const QString& path) {
        Status output{};
        Status standard{};
        return path != "/dev/null" && stat(QFile::encodeName(path), &output) == 0 &&
               fstat(STDOUT_FILENO, &standard) == 0 && output.st_dev == standard.st_dev &&
               output.st_ino == standard.st_ino;
    });
#else
    return false;
#endif
}

} // namespace biotope
