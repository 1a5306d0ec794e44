#pragma once

#include "core/agents/ids.h"
#include "core/io/codecs/newick.h"
#include "core/platform/file.h"

#include <functional>

namespace biotope {

/// A family tree in a temporary file. Newick can be written only once the tree is whole, and by
/// then it may be larger than the memory.
class TreeSpool {
public:
    /// The temporary file lies beside the one at `path`.
    explicit TreeSpool(const std::string& path);

    void put(std::uint64_t index, const TreeNode& node);
    TreeNode get(std::uint64_t index);

private:
    void require(bool done) const;

    std::string m_path;
    File m_file;
};

} // namespace biotope
