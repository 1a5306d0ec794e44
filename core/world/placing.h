#pragma once

#include "core/world/context.h"

namespace biotope {

/// Fills an empty population with the agents of a file. After an InputError the population is of no
/// use.
void placeAgents(const ActContext& context, const AgentRows& rows);

} // namespace biotope
