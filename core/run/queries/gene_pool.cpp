#include "core/run/queries/gene_pool.h"
#include "core/agents/agent_store.h"

namespace biotope {

GenePool::GenePool(const AgentStore& population)
    : genes(genesOf(population.kind(), population.settings()))
{
    std::ranges::transform(population.kind().genetics.chromosomes, std::back_inserter(chromosomes),
                           &ChromosomeSpec::label);
    const size_t stride =
        std::max<size_t>(ThreadPool::stripCount(population.size(), maxCreatures), 1);
    for (size_t row = 0; row < population.size() && !genes.empty(); row += stride) {
        if (population.isMember(row)) {
            Creature& creature = creatures.emplace_back(Creature{population.idAt(row)});
            for (const Gene& gene : population.kind().genetics.genes) {
                if (gene.enabled(population.settings())) {
                    creature.genes.push_back(gene.get(population, row));
                }
            }
        }
    }
}

std::vector<int> GenePool::histogram(size_t gene) const
{
    const auto [low, high] = genes[gene].range;
    std::vector<int> counts(genes[gene].whole && high - low < 100 ? size_t(high - low) + 1 : 20);
    for (const Creature& creature : creatures) {
        const double share = std::max(creature.genes[gene] - low, 0.0) / (high - low);
        ++counts[std::min(size_t(share * double(counts.size())), counts.size() - 1)];
    }
    return counts;
}

} // namespace biotope
