#pragma once

// What users do to agents. Each throws an InputError before it has changed anything, or succeeds.

#include "core/agents/context.h"
#include "core/scenario/command.h"

namespace biotope {

/// Returns a warning if a brain had to be adapted.
Strings editAgents(const ActContext& context, const EditAgents& command);
/// These two return the new agent's id.
Id cloneAgent(const ActContext& context, Id original);
Id releaseAgent(const ActContext& context, const Heredity& heredity, Vec2 place);
void moveAgent(const ActContext& context, Id agent, Vec2 to);
void removeAgent(const ActContext& context, Id agent);

/// Moves out those that an obstacle covers, and returns how many they were.
size_t leaveObstacles(const ActContext& context);

} // namespace biotope
