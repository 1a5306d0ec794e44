#pragma once

#include <QString>

#include <filesystem>
#include <map>

namespace biotope {

/// Through every link, even one to a file that is yet to be written.
std::filesystem::path resolvedPath(QString path);
/// Under any names. A pipe or a terminal holds nothing that could be lost, and is no such file.
bool sameFile(const std::filesystem::path& first, const std::filesystem::path& second);

/// The files that a run has read, which none of its outputs may replace.
class InputFiles {
public:
    /// An empty path stands for no file.
    void add(const QString& path);
    void add(const InputFiles& others)
    {
        m_names.insert(others.m_names.begin(), others.m_names.end());
    }
    /// An InputError if it is one of them.
    void protectFrom(const QString& output) const;
    /// The same, but a snapshot may be saved over the one that it continues.
    void protectFromSnapshot(const QString& output) const;
    /// They stay the same if the working folder changes.
    QStringList absolutePaths() const;

private:
    std::map<std::filesystem::path, QString> m_names;
};

} // namespace biotope
