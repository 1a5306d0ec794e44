// What experiments take from the world that is open.
#pragma once

#include "core/io/load/world_source.h"

namespace biotope {

struct Frame;

/// Its settings, to be run afresh. A world that no preset leads to is first written to a scenario
/// file, so that a command can name it.
WorldSource presentSource(const Frame& frame);

/// Those that no cycle drives, with the populations' first.
Entries variableEntries(const Scenario& scenario);

/// Long enough for the slowest kind, for two rounds of each cycle, and for the last event to tell.
int tellingSteps(const Scenario& scenario);

} // namespace biotope
