#pragma once

#include "core/base/column.h"

#include <functional>

namespace biotope {

class OutputFile;

/// One life in a family tree. Its line splits whenever a child is born.
struct TreeNode {
    static constexpr std::uint64_t none = UINT64_MAX;

    Id id = 0;
    std::uint64_t born = 0;
    std::uint64_t ended = 0;
    std::optional<Id> firstOfLine; ///< The ancestor with whom its line began, if that is left out.
    std::uint64_t children = 0;
    std::uint64_t lastSplit = 0;   ///< Of its own line, or else where that begins.
    std::uint64_t splitBefore = 0; ///< Its parent's last split before it was born.
    // Indices of other nodes.
    std::uint64_t parent = none;
    std::uint64_t child = none;   ///< The youngest.
    std::uint64_t sibling = none; ///< The next older one.

    /// Makes the node at `index` the youngest child of this one, which is at `ownIndex`.
    void bear(std::uint64_t ownIndex, TreeNode& young, std::uint64_t index);
};

struct Tree {
    std::function<TreeNode(std::uint64_t index)> node;
    std::uint64_t lastFounder = TreeNode::none; ///< Founders are each other's siblings.
    std::function<std::string(Id)> nameOf;
    std::string tipPrefix;
};

/// The founders hang from a root at step 0. The birth of 12 is the inner node `b12`.
void writeNewick(const Tree& tree, OutputFile& file);

} // namespace biotope
