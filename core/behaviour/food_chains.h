#pragma once

#include "core/behaviour/predation.h"

namespace biotope {

/// Leaves, of the written claims, those whose eaters will not be eaten. Where eaters form a ring,
/// the one whose best claimant has the highest lot is eaten first.
void dropClaimsOfTheEaten(std::vector<Claim>& claims);

} // namespace biotope
