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
    file.write("id,ancestor_list,origin_time,destruction_time,group,name,second_parent,birth_x,"
               "birth_y,birth_zone\n");
    for (const auto& [id, life] : lineage.lives()) {
        file.write(filled(
            "%1,[%2],%3,%4,%5,%6,%7,%8\n", id, life.parent ? toText(*life.parent) : "none",
            life.born, life.alive() ? std::string() : toText(life.died), life.group,
            csvText(names[Names::ofCreature(population, id)]),
            life.mate ? toText(*life.mate) : std::string(), birthplaceCells(life.birthplace)));
    }
}

/// The path from one of the living back to where it parts from another's.
struct Line {
    std::uint64_t parted;
    Id first;
    Id tip;
    std::optional<Id> from; ///< The tip of that other line.

    auto operator<=>(const Line&) const = default;
};

/// A dead parent's line goes on in the child that parted from it last. The oldest come first.
std::vector<Line> linesOf(const Lineage& lineage)
{
    std::vector<Line> lines;
    std::map<Id, std::vector<Line>> children;
    for (auto entry = lineage.lives().rbegin(); entry != lineage.lives().rend(); ++entry) {
        const auto& [id, life] = *entry;
        auto found = children.extract(id);
        std::vector<Line> own = found ? std::move(found.mapped()) : std::vector<Line>();
        if (!life.alive() && own.empty()) {
            continue;
        }
        const Id tip = life.alive() ? id : std::ranges::max(own).tip;
        for (const Line& line : own) {
            if (line.tip != tip) {
                lines.push_back({line.parted, line.first, line.tip, tip});
            }
        }
        (life.parent ? children[*life.parent] : lines).push_back({life.parted, id, tip});
    }
    std::ranges::sort(lines);
    return lines;
}

/// The tips are the living, and end at `step`.
void writeTree(const Lineage& lineage, const Names& names, Serial population, std::uint64_t step,
               OutputFile& file)
{
    std::vector<TreeNode> nodes;
    Tree tree{[&](std::uint64_t index) { return nodes[index]; }, TreeNode::none,
              [&](Id agent) { return names[Names::ofCreature(population, agent)]; }};
    std::map<Id, size_t> indices;
    for (const Line& line : linesOf(lineage)) {
        TreeNode node{line.tip, line.parted, step, line.first};
        if (line.from) {
            const size_t parent = indices.at(*line.from);
            nodes[parent].bear(parent, node, nodes.size());
        } else {
            node.sibling = std::exchange(tree.lastFounder, nodes.size());
        }
        indices[line.tip] = nodes.size();
        nodes.push_back(node);
    }
    writeNewick(tree, file);
}

} // namespace

std::string birthplaceCells(const Birthplace& birthplace)
{
    const auto& [place, zone] = birthplace;
    return (place ? filled("%1,%2,", place->x, place->y) : ",,") + csvText(zone);
}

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
