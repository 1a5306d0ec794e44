#pragma once

#include "core/brain/genome.h"

namespace biotope {

enum class Mutation : std::uint8_t {
    AddNode,
    RemoveNode,
    AddConnection,
    RemoveConnection,
    AddRecurrent,
    RemoveRecurrent,
    AddSelf,
    RemoveSelf,
    AddGate,
    RemoveGate,
    ChangeWeight,
    ChangeBias,
    ChangeActivation,
    SwapNodes
};
inline constexpr size_t mutationCount = 14;

struct MutationRates {
    float weightChance = 0.1F;    ///< For each weight and bias.
    float weightStep = 0.4F;      ///< The standard deviation of a change.
    float structureChance = 0.3F; ///< Of one Mutation.
    size_t maxHidden = 32;
    size_t maxConnections = 256;
};

/// Returns false, with the genome unchanged, where the mutation finds nothing to act on.
bool mutate(Genome& genome, Mutation mutation, const MutationRates& rates, Random& random);

/// What happens to a network at a birth.
void mutate(Genome& genome, const MutationRates& rates, Random& random);

} // namespace biotope
