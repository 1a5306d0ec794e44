#include "core/io/export/lineage_file.h"
#include "core/history/lineage.h"
#include "core/history/names.h"
#include "core/io/codecs/csv.h"
#include "core/io/codecs/newick.h"
#include "core/platform/files.h"

namespace biotope {

namespace {

void writeTable(const Lineage& lineage, const Names& names, Serial population, OutputFile& file)
{
    file.write("id,ancestor_list,origin_time,destruction_time,group,name\n");
    for (const auto& [id, life] : lineage.lives()) {
        file.write(filled("%1,[%2],%3,%4,%5,%6\n", id, life.parent ? toText(*life.parent) : "none",
                          life.born, life.alive() ? std::string() : toText(life.died), life.group,
                          csvText(names[Names::ofCreature(population, id)])));
    }
}

/// The tips are the living, and end at `step`.
void writeTree(const Lineage& lineage, const Names& names, Serial population, std::uint64_t step,
               OutputFile& file)
{
    std::vector<TreeNode> nodes;
    Tree tree{[&](std::uint64_t index) { return nodes[index]; }, TreeNode::none,
              [&](Id agent) { return names[Names::ofCreature(population, agent)]; }};
    for (const auto& [id, life] : lineage.lives()) {
        TreeNode node{id, life.born,
                      life.alive()     ? step
                      : life.heirs > 0 ? TreeNode::none
                                       : life.died};
        if (life.parent) {
            const auto parent = std::ranges::lower_bound(nodes, *life.parent, {}, &TreeNode::id);
            parent->bear(std::uint64_t(parent - nodes.begin()), node, nodes.size());
        } else {
            node.sibling = std::exchange(tree.lastFounder, nodes.size());
            node.lastSplit = node.ended == TreeNode::none ? node.born : 0;
        }
        nodes.push_back(node);
    }
    writeNewick(tree, file);
}

} // namespace

bool isNewickPath(const std::string& path)
{
    return extensionOf(path) == "nwk";
}

void checkLineagePath(const std::string& path)
{
    if (!isNewickPath(path) && extensionOf(path) != "csv") {
        throw InputError(Text::tr("%1: the name must end in .csv or .nwk"), path);
    }
}

void writeLineage(const Lineage& lineage, const Names& names, Serial population, std::uint64_t step,
                  const std::string& path)
{
    checkLineagePath(path);
    OutputFile file(path);
    if (isNewickPath(path)) {
        writeTree(lineage, names, population, step, file);
    } else {
        writeTable(lineage, names, population, file);
    }
    file.commit();
}

} // namespace biotope
