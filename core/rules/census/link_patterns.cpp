#include "core/rules/census/link_patterns.h"
#include "core/rules/maths/elementary.h"

#include <unordered_set>

namespace biotope::rules {

// It leaps from one linked pair to the next, after Batagelj and Brandes (2005).
Edges randomGraph(Row count, double meanDegree, maths::Draws draws)
{
    Edges edges;
    const double chance = count > 1 ? meanDegree / (count - 1) : 0;
    const double perPair = chance < 1 ? maths::logarithm(1 - chance) : -maths::infinity;
    double lower = -1;
    for (Row higher = 1; perPair < 0 && higher < count;) {
        lower += 1 + std::floor(maths::logarithm(1 - draws.uniform()) / perPair);
        for (; lower >= higher && higher < count; ++higher) {
            lower -= higher;
        }
        if (higher < count) {
            edges.emplace_back(higher, Row(lower));
        }
    }
    return edges;
}

Edges smallWorld(Row count, Row degree, double rewired, maths::Draws draws)
{
    const Row reach = std::min(degree / 2, (count - 1) / 2);
    const auto keyOf = [](Row a, Row b) {
        return std::uint64_t(std::min(a, b)) << 32 | std::max(a, b);
    };
    // The ring's own links are known by their ends' distance, so only the changes are kept.
    std::unordered_set<std::uint64_t> changed;
    const auto isLinked = [&](Row a, Row b) {
        const Row apart = std::max(a, b) - std::min(a, b);
        return (std::min(apart, count - apart) <= reach) != changed.contains(keyOf(a, b));
    };
    const auto toggle = [&](Row a, Row b) {
        if (changed.erase(keyOf(a, b)) == 0) {
            changed.insert(keyOf(a, b));
        }
    };
    Edges edges;
    std::vector<Row> degrees(count, 2 * reach);
    for (Row stride = 1; stride <= reach; ++stride) {
        for (Row from = 0; from < count; ++from) {
            Row to = (from + stride) % count;
            if (draws.uniform() < rewired && degrees[from] < count - 1) {
                const Row former = to;
                while (isLinked(from, to)) {
                    to = Row(draws.below(count));
                }
                toggle(from, former);
                toggle(from, to);
                --degrees[former];
                ++degrees[to];
            }
            edges.emplace_back(from, to);
        }
    }
    return edges;
}

Edges preferential(Row count, Row linksEach, maths::Draws draws)
{
    Edges edges;
    std::vector<Row> chosenBy(count, noRow);
    for (Row newcomer = 1; newcomer < count; ++newcomer) {
        const size_t older = edges.size();
        for (Row link = 0; link < std::min(linksEach, newcomer); ++link) {
            Row other = link;
            // The first are all linked. After them, an end of a random link is drawn by its degree.
            for (bool isTaken = newcomer > linksEach; isTaken;
                 isTaken = chosenBy[other] == newcomer) {
                const size_t end = draws.below(2 * older);
                other = end % 2 == 0 ? edges[end / 2].first : edges[end / 2].second;
            }
            chosenBy[other] = newcomer;
            edges.emplace_back(newcomer, other);
        }
    }
    return edges;
}

} // namespace biotope::rules
