#pragma once

#include "core/world/context.h"

namespace biotope {

/// Fills an empty population with the agents of a file, and returns any warnings. After an
/// InputError the population is of no use.
Strings placeAgents(const ActContext& context, const AgentRows& rows);

} // namespace biotope
