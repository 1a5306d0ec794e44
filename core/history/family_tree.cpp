#include "core/history/family_tree.h"

#include <set>

namespace biotope {

namespace {

using Lives = std::map<Id, Lineage::Life>;

/// The living who share the latest ancestors with a creature. Each branch gets few places, so that
/// distant cousins appear too.
std::set<Id> relativesOf(const Lives& lives, Id creature)
{
    std::multimap<std::optional<Id>, Id> children;
    for (const auto& [agent, life] : lives) {
        children.emplace(life.parent, agent);
    }
    constexpr size_t maxFromABranch = 8;
    std::set<Id> chosen;
    for (std::optional<Id> ancestor = creature, cameFrom; ancestor;
         cameFrom = std::exchange(ancestor, lives.at(*ancestor).parent)) {
        const size_t enough = std::min(chosen.size() + maxFromABranch, FamilyTree::maxRows);
        for (std::vector<Id> waiting{*ancestor}; !waiting.empty() && chosen.size() < enough;) {
            const Id next = waiting.back();
            waiting.pop_back();
            if (lives.at(next).alive()) {
                chosen.insert(next);
            }
            for (auto [child, end] = children.equal_range(next); child != end; ++child) {
                if (child->second != cameFrom) {
                    waiting.push_back(child->second);
                }
            }
        }
    }
    return chosen;
}

} // namespace

FamilyTree::FamilyTree(const Lineage& lineage, Id creature)
{
    const Lives& lives = lineage.lives();
    if (!lives.contains(creature)) {
        return;
    }
    const std::set<Id> relatives = relativesOf(lives, creature);
    std::map<Id, size_t> indices;
    for (std::optional<Id> agent : relatives) {
        while (agent && indices.try_emplace(*agent).second) {
            agent = lives.at(*agent).parent;
        }
    }
    if (!indices.contains(creature)) {
        return;
    }

    std::vector<std::vector<size_t>> children(indices.size());
    for (auto& [agent, index] : indices) {
        index = members.size();
        members.push_back({agent, lives.at(agent)});
        if (const auto parent = members.back().life.parent) {
            members.back().parent = indices.at(*parent);
            children[indices.at(*parent)].push_back(index);
        }
    }
    for (std::optional index = indices.at(creature); index; index = members[*index].parent) {
        members[*index].direct = true;
    }

    // The youngest child comes first, so that no line to a child crosses an elder's descendants.
    for (std::vector<size_t> waiting{0}; !waiting.empty();) {
        const size_t index = waiting.back();
        waiting.pop_back();
        members[index].row = rows.size();
        if (relatives.contains(members[index].id)) {
            rows.push_back(index);
        }
        waiting.insert(waiting.end(), children[index].begin(), children[index].end());
    }
}

} // namespace biotope
