#pragma once

#include "core/history/journal.h"

struct XXH3_state_s;

namespace biotope {

/// Takes marks of a file that only grows, and reads each byte of it once.
class FileMarker {
public:
    explicit FileMarker(std::string path);

    /// Of its first bytes, or of all. Nothing if it is no plain file, or is shorter than that.
    std::optional<FileMark> mark(std::uint64_t step, std::optional<std::uint64_t> bytes = {});

private:
    std::string m_path;
    std::shared_ptr<XXH3_state_s> m_state;
    std::uint64_t m_read = 0;
};

/// The longest of the marks that the file still bears.
std::optional<FileMark> findMark(std::vector<FileMark> marks, const std::string& path);

} // namespace biotope
