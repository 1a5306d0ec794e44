#pragma once

#include "core/text/strings.h"

#include <cstdint>
#include <cstdio>
#include <memory>

namespace biotope {

/// Puts a value of errno into words.
std::string describeSystemError(int error);

/// An open file. Nothing here throws: after a failure, failure() says why.
class File {
public:
    enum class Mode : std::uint8_t { Read, Write, Append, Update, Create };

    File() = default;
    /// Update reads and writes a file that exists, and Create one that does not.
    File(const std::string& path, Mode mode);
    /// In the given folder, with no name, so that no kill can leave it behind.
    static File temporary(const std::string& folder);
    /// A temporary file that has a pathForChildren(). On Windows a kill does leave it behind.
    static File forChildren(const std::string& folder);
    /// A temporary file that giveName() can keep. Not every file system has such files.
    static File unnamed(const std::string& folder);
    bool giveName(const std::string& path);

    bool isOpen() const { return m_file != nullptr; }
    /// Empty if nothing has failed.
    std::string failure() const;
    /// Whether the failure was for lack of room on the disk, or under a limit.
    bool lackedRoom() const;

    /// Fewer bytes only at the end.
    std::string read(size_t bytes);
    /// With its line end, if it has one.
    std::string readLine(size_t maxBytes = SIZE_MAX);
    bool write(std::string_view bytes);
    bool flush();
    /// Returns once all that was written is on the disk.
    bool sync();

    /// 0 for a pipe.
    std::uint64_t size() const;
    std::uint64_t position() const;
    bool seek(std::uint64_t position);
    /// Drops whatever is yet to be written.
    bool resize(std::uint64_t bytes);

    /// A path by which this process's later children can open it.
    std::string pathForChildren() const;
    int descriptor() const;

private:
    bool check(bool done);

    std::unique_ptr<std::FILE, int (*)(std::FILE*)> m_file{nullptr, std::fclose};
    int m_error = 0;
};

} // namespace biotope
