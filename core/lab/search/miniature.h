#pragma once

#include "core/scenario/scenario.h"

namespace biotope {

/// The settings that make a small, square part of a world, as dense as the whole, so that a run
/// is quick. None if it is small already, or has walls or a habitat that would no longer fit.
Strings miniatureOf(const Scenario& scenario);

} // namespace biotope
