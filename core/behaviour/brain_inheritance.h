#pragma once

#include "core/behaviour/births.h"
#include "core/brain/brain.h"

namespace biotope {

/// How a brain changes at a birth.
struct BrainMutation {
    float weightChance;
    float weightStep;
    float structureChance;
    size_t maxHidden;
};

/// Gives a child its parent's brain, crossed with the mate's if there is one, and mutated.
void inheritBrain(Column<Brain>& brains, const Birth& birth, size_t child,
                  const BrainMutation& mutation, Random& random);

} // namespace biotope
