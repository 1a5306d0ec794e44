#include "core/io/codecs/newick.h"
#include "core/platform/files.h"

namespace biotope {

void TreeNode::bear(std::uint64_t ownIndex, TreeNode& young, std::uint64_t index)
{
    young.parent = ownIndex;
    young.sibling = std::exchange(child, index);
    young.splitBefore = std::exchange(lastSplit, young.born);
    young.lastSplit = young.born;
    ++children;
}

// The links lead back up as well as down, so the walk needs no stack.
void writeNewick(const Tree& tree, OutputFile& file)
{
    constexpr std::uint64_t none = TreeNode::none;
    const auto label = [&](const std::string& prefix, Id agent, std::uint64_t length) {
        std::string name = tree.nameOf(agent);
        return (name.empty()
                    ? filled("%1%2:%3", prefix, agent, length)
                    : filled("'%1%2 %3':%4", prefix, agent, replaced(name, '\'', "''"), length));
    };

    file.write(tree.lastFounder != none ? "(" : "");
    for (std::uint64_t next = tree.lastFounder; next != none;) {
        TreeNode node = tree.node(next);
        file.write(std::string(node.children, '(') +
                   label(tree.tipPrefix, node.id, node.ended - node.lastSplit) +
                   (node.child != none ? "," : ""));
        if (node.child != none) {
            next = node.child;
            continue;
        }
        while (true) {
            if (node.parent != none) {
                file.write(')' + label("b", node.firstOfLine.value_or(node.id),
                                       node.born - node.splitBefore));
            }
            if (node.sibling != none || node.parent == none) {
                break;
            }
            node = tree.node(node.parent);
        }
        next = node.sibling;
        file.write(next != none ? "," : ")");
    }
    file.write(";\n");
}

} // namespace biotope
