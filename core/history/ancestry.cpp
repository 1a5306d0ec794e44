#include "core/history/ancestry.h"
#include "core/world/world.h"

namespace biotope {

void Ancestry::observe(const World& world)
{
    std::map<Serial, Pedigree> former = std::exchange(pedigrees, {});
    for (size_t index = 0; index < world.populationCount(); ++index) {
        const AgentStore& population = world.population(index);
        if (population.parents() == nullptr && population.membership() == nullptr) {
            continue;
        }
        pedigrees.insert(former.extract(population.serial()));
        Pedigree& pedigree = pedigrees[population.serial()];
        if (population.parents() != nullptr) {
            pedigree.lineage.observe(world, population);
        }
        if (population.membership() != nullptr) {
            pedigree.succession.observe(population, world.steps());
        }
    }
}

void Ancestry::forget(const AgentStore& population)
{
    pedigrees.erase(population.serial());
}

const Ancestry::Pedigree& Ancestry::of(const AgentStore& population) const
{
    static const Pedigree none;
    const auto found = pedigrees.find(population.serial());
    return found != pedigrees.end() ? found->second : none;
}

double Ancestry::bytes() const
{
    constexpr size_t mapNode = 48;
    size_t total = 0;
    for (const auto& [serial, pedigree] : pedigrees) {
        // Bodies are all of a size, near enough, and there may be very many.
        const auto& lives = pedigree.lineage.lives();
        total += lives.empty() ? 0 : lives.size() * size_t(lives.rbegin()->second.body.bytes());
        total += pedigree.lineage.lives().size() * (mapNode + sizeof(Lineage::Life)) +
                 pedigree.succession.origins().size() * (mapNode + sizeof(Succession::Origin)) +
                 pedigree.succession.samples().size() * sizeof(std::shared_ptr<void>);
    }
    return double(total);
}

} // namespace biotope
