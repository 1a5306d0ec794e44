#include "core/rules/census/link_measures.h"

namespace biotope::rules {

size_t countEnds(const LinkSet& links)
{
    size_t count = 0;
    for (Row holder = 0; holder < links.lists.size(); ++holder) {
        links.forLinksOf(holder, [&](Row, double) { ++count; });
    }
    return count;
}

double largestShare(const LinkSet& links)
{
    const std::vector<Row>& sizes = links.componentSizes();
    const size_t nodes = links.census.count(links.holders) +
                         (links.others != links.holders ? links.census.count(links.others) : 0);
    return sizes.empty() ? noValue : double(std::ranges::max(sizes)) / double(nodes);
}

double meanClustering(const LinkSet& links, ThreadPool& pool)
{
    std::vector<Row> neighbourOf(links.lists.size(), noRow);
    double sum = 0;
    for (Row holder = 0; holder < links.lists.size(); ++holder) {
        pool.checkInterruption();
        double degree = 0;
        double closed = 0;
        links.forLinksOf(holder, [&](Row other, double) {
            neighbourOf[other] = holder;
            ++degree;
        });
        links.forLinksOf(holder, [&](Row other, double) {
            if (degree > 1) {
                links.forLinksOf(other, [&](Row third, double) {
                    closed += neighbourOf[third] == holder ? 1 : 0;
                });
            }
        });
        sum += degree > 1 ? closed / (degree * (degree - 1)) : 0;
    }
    return meanOf(sum, links.lists.size());
}

double meanPathLength(const LinkSet& links, ThreadPool& pool)
{
    const size_t count = links.lists.size();
    const size_t sources = std::min<size_t>(count, 1000);
    std::vector<Row> distances;
    std::vector<Row> reached;
    double sum = 0;
    size_t ways = 0;
    for (size_t source = 0; source < sources; ++source) {
        pool.checkInterruption();
        distances.assign(count, noRow);
        reached = {Row(source * count / sources)};
        distances[reached.front()] = 0;
        for (size_t next = 0; next < reached.size(); ++next) {
            const Row from = reached[next];
            links.forLinksOf(from, [&](Row other, double) {
                if (distances[other] == noRow) {
                    sum += distances[other] = distances[from] + 1;
                    reached.push_back(other);
                }
            });
        }
        ways += reached.size() - 1;
    }
    return meanOf(sum, ways);
}

} // namespace biotope::rules
