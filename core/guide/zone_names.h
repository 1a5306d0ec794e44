#pragma once

#include "core/base/colour.h"
#include "core/text/text.h"

#include <vector>

namespace biotope {

struct Scenario;

/// Where to write each zone's name over the arena. Nothing for one that later zones hide.
std::vector<std::optional<Vec2>> placesOfZoneNames(const Scenario& scenario);

} // namespace biotope
