#include "core/io/file_plan.h"

#include "core/base/error.h"
#include "core/io/files.h"

#include <QFile>
#include <QFileInfo>

#include <filesystem>

#ifdef Q_OS_UNIX
#include <sys/stat.h>
#include <unistd.h>
#endif

namespace biotope {

namespace {

/// Through every link, even one to a file that is yet to be written.
std::filesystem::path resolved(QString path)
{
    constexpr int maxLinks = 40;
    for (int links = 0; links < maxLinks && QFileInfo(path).isSymLink(); ++links) {
        path = QFileInfo(path).symLinkTarget();
    }
    std::error_code ignored;
    return weakly_canonical(QFileInfo(path).filesystemAbsoluteFilePath(), ignored);
}

bool sameFile(const QString& first, const QString& second)
{
    // A pipe or a terminal holds nothing that could be lost.
    if (isStream(first) && isStream(second)) {
        return false;
    }
    std::error_code ignored;
    const std::filesystem::path one = resolved(first);
    const std::filesystem::path other = resolved(second);
    return (!one.empty() && one == other) || equivalent(one, other, ignored);
}

} // namespace

void FilePlan::reads(const QString& path)
{
    if (!path.isEmpty()) {
        m_inputs << path;
    }
}

void FilePlan::writes(const QString& path, const QString& renewed)
{
    if (path.isEmpty()) {
        return;
    }
    for (const QString& input : m_inputs) {
        if (input != renewed && sameFile(path, input)) {
            throw InputError(Text::tr("%1: would overwrite the input %2"), path, input);
        }
    }
    for (const QString& output : m_outputs) {
        if (sameFile(path, output)) {
            throw InputError(Text::tr("%1: is named for two outputs"), path);
        }
    }
    checkWritable(path);
    m_outputs << path;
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
