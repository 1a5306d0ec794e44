#pragma once

#include "core/scenario/scenario.h"

namespace biotope {

/// A kind's preset, scaled to about `agents` at the preset's own density.
Scenario scaledWorld(const std::string& preset, double agents);

double median(std::vector<double> values);

} // namespace biotope
