#pragma once

#include "core/agents/inspection.h"

namespace biotope {

class World;

/// Nothing if there is no such agent. It is drawn where it was `lag` seconds ago.
std::optional<Inspection> inspect(const World& world, const AgentKey& key, float lag = 0);

} // namespace biotope
