#include "core/behaviour/brain_inheritance.h"
#include "core/brain/mutation.h"

namespace biotope {

void inheritBrain(Column<Brain>& brains, const Birth& birth, size_t child,
                  const BrainMutation& mutation, Random& random)
{
    const Genome& own = brains[birth.parent].genome();
    Genome genome = birth.mate != noRow ? crossover(own, brains[birth.mate].genome(), random) : own;
    const size_t maxConnections = 128 + 6 * mutation.maxHidden;
    mutate(genome,
           {mutation.weightChance, mutation.weightStep, mutation.structureChance,
            mutation.maxHidden, maxConnections},
           random);
    brains[child] = Brain(std::move(genome), brains.pool());
}

} // namespace biotope
