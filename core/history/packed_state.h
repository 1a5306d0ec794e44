#pragma once

#include "core/world/world.h"

namespace biotope {

/// Compresses a state's records. Relatives have nearly the same brains, so these shrink many times
/// over.
WorldState packed(WorldState state);
/// What a World can be made from. An InputError if a record is damaged.
WorldState unpacked(WorldState state);

} // namespace biotope
