#pragma once

#include "core/world/world.h"

namespace biotope {

class Run;

// A world that a user has put together before its first step begins as it was built, and not as the
// bare ground that it was built on. Any other begins with its start.

Scenario initialScenario(const Run& run);
WorldState initialState(const Run& run);

} // namespace biotope
