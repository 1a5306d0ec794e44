#pragma once

#include "core/world/context.h"

// How many agents a population is given, ground by ground.

namespace biotope {

class Rules;

/// Has the rules make the first agents: where the population starts, and for each ground its share.
void populate(const ActContext& context, Rules& rules);
/// Replaces the lost, if the kind regrows.
void regrow(const ActContext& context);

/// Chooses grounds by the zone that gives them their count, which is Grounds::noZone for the rest.
using GroundFilter = std::function<bool(int zone)>;
/// Removes the newest agents from grounds that have more than their count.
void trimToCount(const ActContext& context, const GroundFilter& chosen);
void fillToCount(const ActContext& context, const GroundFilter& chosen);

/// Spawns agents in a region, or anywhere if that is null.
void introduce(const ActContext& context, const Region* region, size_t count);
/// Removes agents by lot from a region or from anywhere: as many as `amount` says of those there.
void removeByLot(const ActContext& context, const Region* region,
                 const std::function<size_t(size_t)>& amount);

} // namespace biotope
