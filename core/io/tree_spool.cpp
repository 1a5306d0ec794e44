#include "core/io/tree_spool.h"

#include "core/io/files.h"

namespace biotope {

TreeSpool::TreeSpool(const QString& path) : m_path(path)
{
    if (!isStream(path)) {
        m_file.setFileTemplate(path + ".XXXXXX");
    }
    require(m_file.open());
}

void TreeSpool::require(bool done) const
{
    if (!done) {
        throw Error(Text::tr("%1: writing failed, and any older file is untouched: %2"), m_path,
                    whyWritingFailed(m_file));
    }
}

void TreeSpool::put(std::uint64_t index, const TreeNode& node)
{
    require(m_file.seek(qint64(index * sizeof(node))) &&
            m_file.write(reinterpret_cast<const char*>(&node), sizeof(node)) == sizeof(node));
}

TreeNode TreeSpool::get(std::uint64_t index)
{
    TreeNode node;
    require(m_file.seek(qint64(index * sizeof(node))) &&
            m_file.read(reinterpret_cast<char*>(&node), sizeof(node)) == sizeof(node));
    return node;
}

} // namespace biotope
