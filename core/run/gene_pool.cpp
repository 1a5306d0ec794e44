#include "core/run/gene_pool.h"

#include "core/world/population.h"

namespace biotope {

GenePool::GenePool(const Population& population) : genes(population.genes())
{
    const size_t stride =
        std::max<size_t>(ThreadPool::stripCount(population.size(), maxCreatures), 1);
    for (size_t row = 0; row < population.size() && !genes.empty(); row += stride) {
        if (population.mortal(row)) {
            creatures.push_back({population.idAt(row), population.genesOf(row)});
        }
    }
}

std::vector<int> GenePool::histogram(size_t gene) const
{
    const auto [low, high] = genes[gene].range;
    std::vector<int> counts(genes[gene].whole ? size_t(high - low) + 1 : 20);
    for (const Creature& creature : creatures) {
        const double share = std::max(creature.genes[gene] - low, 0.0) / (high - low);
        ++counts[std::min(size_t(share * double(counts.size())), counts.size() - 1)];
    }
    return counts;
}

} // namespace biotope
