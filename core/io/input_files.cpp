#include "core/io/input_files.h"

#include "core/base/error.h"
#include "core/io/files.h"
#include "core/io/source.h"

#include <QFileInfo>

namespace biotope {

std::filesystem::path resolvedPath(QString path)
{
    constexpr int maxLinks = 40;
    for (int links = 0; links < maxLinks && QFileInfo(path).isSymLink(); ++links) {
        path = QFileInfo(path).symLinkTarget();
    }
    std::error_code ignored;
    return weakly_canonical(QFileInfo(path).filesystemAbsoluteFilePath(), ignored);
}

bool sameFile(const std::filesystem::path& first, const std::filesystem::path& second)
{
    std::error_code ignored;
    return !is_other(first, ignored) &&
           ((!first.empty() && first == second) || equivalent(first, second, ignored));
}

void InputFiles::add(const QString& path)
{
    if (QFileInfo(path).isFile() && !path.startsWith(":/")) {
        m_names.emplace(resolvedPath(path), path);
    }
}

void InputFiles::protectFrom(const QString& output) const
{
    const std::filesystem::path replaced = resolvedPath(output);
    for (const auto& [input, name] : m_names) {
        if (sameFile(input, replaced)) {
            throw InputError(Text::tr("%1: would overwrite the input %2"), output, name);
        }
    }
}

void InputFiles::protectFromSnapshot(const QString& output) const
{
    if (!isSnapshotFile(output)) {
        protectFrom(output);
    }
}

QStringList InputFiles::absolutePaths() const
{
    QStringList paths;
    for (const auto& [path, name] : m_names) {
        paths << QFileInfo(path).filePath();
    }
    return paths;
}

} // namespace biotope
