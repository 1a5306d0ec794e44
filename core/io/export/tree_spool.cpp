#include "core/io/export/tree_spool.h"
#include "core/platform/files.h"

namespace biotope {

TreeSpool::TreeSpool(const std::string& path)
    : m_path(path), m_file(File::temporary(isStream(path) ? temporaryFolder() : folderOf(path)))
{
    require(m_file.isOpen());
}

void TreeSpool::require(bool done) const
{
    if (!done) {
        failWriting(m_path, m_file.failure());
    }
}

void TreeSpool::put(std::uint64_t index, const TreeNode& node)
{
    require(m_file.seek(index * sizeof(node)) &&
            m_file.write({reinterpret_cast<const char*>(&node), sizeof(node)}));
}

TreeNode TreeSpool::get(std::uint64_t index)
{
    TreeNode node;
    require(m_file.seek(index * sizeof(node)) &&
            m_file.read(sizeof(node)).copy(reinterpret_cast<char*>(&node), sizeof(node)) ==
                sizeof(node));
    return node;
}

} // namespace biotope
