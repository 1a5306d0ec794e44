#pragma once

#include "core/brain/genome.h"

namespace biotope {

/// With only its inputs and outputs, and the connections among those.
Genome withoutHidden(Genome genome);

/// How much of an old input's weight goes to a new input.
struct InputShare {
    NodeId from;
    NodeId to;
    float share;
};
/// The same network on another number of inputs.
Genome withInputs(const Genome& genome, std::uint32_t inputs, std::span<const InputShare> shares);

} // namespace biotope
