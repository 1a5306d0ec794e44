#pragma once

#include "core/agents/context.h"
#include "core/behaviour/predation.h"

namespace biotope {

class Rulebook;

/// All populations of a world, as users' rules need them to change one another.
class Society {
public:
    Society() = default;
    virtual ~Society() = default;
    Society(const Society&) = delete;
    Society& operator=(const Society&) = delete;

    virtual const Rulebook& rules() const = 0;
    /// In the world's order.
    virtual std::vector<Peer> everyone() const = 0;
    virtual ActContext actOn(size_t population) = 0;
    /// Kills the prey, and says in the claim what it was worth.
    virtual void grant(Claim& claim) = 0;
};

} // namespace biotope
