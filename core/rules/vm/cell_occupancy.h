#pragma once

#include "core/rules/vm/effects.h"

namespace biotope::rules {

/// The cells that a population's parameter `cell` makes. An InputError if they are too many.
Cells occupiedCells(const Settings& settings, const Arena& arena);

/// Takes the requests in the order of their lots. Each is granted if its cell is empty by then.
void occupy(const ActContext& context, std::vector<Occupation> wishes);

} // namespace biotope::rules
