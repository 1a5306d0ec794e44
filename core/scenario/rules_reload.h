#pragma once

#include "core/behaviour/behaviour.h"
#include "core/scenario/scenario.h"

// What becomes of a scenario and of living agents when users' rules change.

namespace biotope {

/// Both keep the settings, links and zones that still have a meaning.
void setRules(Scenario& scenario, const std::shared_ptr<const Rulebook>& rules);
void setTraits(Scenario& scenario, Serial population, const Strings& traits);

/// Moves agents into the empty store of their changed kind. They keep the columns that still exist,
/// and get the others as founders would.
void carryOver(const AgentStore& former, const ActContext& context);

/// The name of the population that a written kind gets by itself.
std::string usualNameOf(const KindSpec& kind);

} // namespace biotope
