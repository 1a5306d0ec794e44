#pragma once

#include "core/agents/kind_spec.h"

namespace biotope {

/// Milling and the distance to the nearest neighbour, for a kind that moves and finds its own kind.
std::vector<ExtraStatistic> formationStatistics();

} // namespace biotope
