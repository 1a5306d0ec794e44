#pragma once

#include "core/platform/file.h"
#include "core/platform/paths.h"
#include "core/text/error.h"

namespace biotope {

/// An InputError if the file cannot be read or is larger than `maxBytes`. A path that begins with
/// ":/" is that of an embedded file.
std::string readFile(const std::string& path, size_t maxBytes);

/// A file that replaces the old one only when it is complete.
class OutputFile {
public:
    /// An InputError if the path cannot be written.
    explicit OutputFile(const std::string& path);
    ~OutputFile();
    OutputFile(const OutputFile&) = delete;
    OutputFile& operator=(const OutputFile&) = delete;

    void write(std::string_view bytes);
    void commit();

private:
    void openDraft();

    std::string m_path;
    std::string m_target;     ///< The path, with its links followed.
    std::string m_draft;      ///< Empty for a stream, and after the commit.
    bool m_isUnnamed = false; ///< Until the commit, so that a kill leaves nothing behind.
    File m_file;
};

/// An Error which says that any older file is untouched.
[[noreturn]] void failWriting(const std::string& path, const std::string& cause);

void moveFile(const std::string& from, const std::string& to);
void writeFile(const std::string& path, std::string_view bytes);
/// Tries a path before the work that is to fill it, and leaves it as it was.
void checkWritable(const std::string& path);

} // namespace biotope
