#include "core/io/export/file_marks.h"
#include "core/platform/files.h"

#include <xxhash.h>

namespace biotope {

FileMarker::FileMarker(std::string path)
    : m_path(std::move(path)), m_state(XXH3_createState(), XXH3_freeState)
{
    XXH3_64bits_reset(m_state.get());
}

std::optional<FileMark> FileMarker::mark(std::uint64_t step, std::optional<std::uint64_t> bytes)
{
    File file = isStream(m_path) ? File() : File(m_path, File::Mode::Read);
    if (!file.seek(m_read)) {
        return std::nullopt;
    }
    const std::uint64_t end = bytes.value_or(file.size());
    while (m_read < end) {
        const std::string part = file.read(std::min<std::uint64_t>(end - m_read, 1 << 20));
        if (part.empty()) {
            return std::nullopt;
        }
        XXH3_64bits_update(m_state.get(), part.data(), part.size());
        m_read += std::uint64_t(part.size());
    }
    return FileMark{m_read, XXH3_64bits_digest(m_state.get()), step};
}

std::optional<FileMark> findMark(std::vector<FileMark> marks, const std::string& path)
{
    std::ranges::sort(marks, {},
                      [](const FileMark& mark) { return std::pair(mark.bytes, mark.step); });
    FileMarker marker(path);
    std::optional<FileMark> found;
    for (const FileMark& mark : marks) {
        found = marker.mark(mark.step, mark.bytes) == mark ? mark : found;
    }
    return found;
}

} // namespace biotope
