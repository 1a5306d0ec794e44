#pragma once

#include "core/agents/heredity.h"
#include "core/agents/ids.h"

namespace biotope {

class Run;

struct Ancestor {
    Id id;
    std::uint64_t step; ///< At which it was found alive.
    Heredity heredity;
};

/// An ancestor of a creature, from the kept state that is nearest to a share of the way from the
/// run's start to the creature's birth. Nothing if no kept state holds one.
std::optional<Ancestor> findForebear(const Run& run, const AgentKey& creature, double share);

} // namespace biotope
