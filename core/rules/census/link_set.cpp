#include "core/rules/census/link_set.h"

#include <numeric>

namespace biotope::rules {

bool LinkSet::has(Row holder, Row other) const
{
    // A hub's list may be as long as the population.
    if (isMutual && lists[other].ends.size() < lists[holder].ends.size()) {
        std::swap(holder, other);
    }
    const auto& ends = lists[holder].ends;
    return census.isAlive({holders, holder}) && census.isAlive({others, other}) &&
           std::ranges::find(ends, census.agents(others).idAt(other), &LinkList::End::other) !=
               ends.end();
}

void LinkSet::set(LinkColumn& column, Row holder, Row other, std::optional<double> weight) const
{
    const bool exists = has(holder, other);
    const auto change = [&](Row from, Row to) {
        auto& ends = column[from].ends;
        const Id id = census.agents(others).idAt(to);
        const auto found = exists ? std::ranges::find(ends, id, &LinkList::End::other) : ends.end();
        if (found != ends.end() && weight) {
            found->weight = *weight;
        } else if (found != ends.end()) {
            ends.erase(found);
        } else if (weight) {
            // The size decides, since the capacity is no part of the world's state.
            if (std::has_single_bit(ends.size() + 1)) {
                std::erase_if(ends, [&](const LinkList::End& end) {
                    return census.rowOf(others, end.other) == noRow;
                });
            }
            ends.push_back({id, *weight});
        }
    };
    if (census.isAlive({holders, holder}) && census.isAlive({others, other})) {
        change(holder, other);
        if (isMutual) {
            change(other, holder);
        }
        census.componentSizes.clear();
    }
}

const std::vector<Row>& LinkSet::componentSizes() const
{
    const auto [known, isNew] = census.componentSizes.try_emplace(&lists);
    if (!isNew) {
        return known->second;
    }
    const auto holderRows = Row(lists.size());
    const Row firstOther = holders == others ? 0 : holderRows;
    std::vector<Row> parents(firstOther + census.agents(others).size());
    std::iota(parents.begin(), parents.end(), 0);
    const auto rootOf = [&](Row node) {
        while (parents[node] != node) {
            node = parents[node] = parents[parents[node]];
        }
        return node;
    };
    std::vector<Row> sizes(parents.size(), 1);
    for (Row holder = 0; holder < holderRows; ++holder) {
        forLinksOf(holder, [&](Row other, double) {
            const auto [smaller, larger] =
                std::minmax({rootOf(holder), rootOf(firstOther + other)},
                            [&](Row a, Row b) { return sizes[a] < sizes[b]; });
            if (smaller != larger && census.isAlive({holders, holder})) {
                parents[smaller] = larger;
                sizes[larger] += sizes[smaller];
            }
        });
    }
    for (Row holder = 0; holder < holderRows; ++holder) {
        known->second.push_back(sizes[rootOf(holder)]);
    }
    return known->second;
}

} // namespace biotope::rules
