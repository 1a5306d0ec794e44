#pragma once

#include "core/platform/files.h"

namespace biotope {

/// A list in a temporary file, for what can be written only once it is whole, and by then may be
/// larger than the memory.
template <typename Item>
class Spool {
public:
    /// The temporary file lies beside the one at `path`.
    explicit Spool(const std::string& path)
        : m_path(path), m_file(File::temporary(isStream(path) ? temporaryFolder() : folderOf(path)))
    {
        require(m_file.isOpen());
    }

    void put(std::uint64_t index, const Item& item)
    {
        require(m_file.seek(index * sizeof(item)) &&
                m_file.write({reinterpret_cast<const char*>(&item), sizeof(item)}));
    }

    Item get(std::uint64_t index)
    {
        Item item;
        require(m_file.seek(index * sizeof(item)) &&
                m_file.read(sizeof(item)).copy(reinterpret_cast<char*>(&item), sizeof(item)) ==
                    sizeof(item));
        return item;
    }

private:
    void require(bool done) const
    {
        if (!done) {
            failWriting(m_path, m_file.failure());
        }
    }

    std::string m_path;
    File m_file;
};

} // namespace biotope
