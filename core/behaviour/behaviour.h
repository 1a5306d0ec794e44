#pragma once

#include "core/behaviour/births.h"
#include "core/behaviour/brushes.h"
#include "core/behaviour/predation.h"

namespace biotope {

class Transfers;

/// How a kind behaves. Each population has its own object, which may hold scratch space but no
/// state: that is all in the AgentStore. Every population finishes a phase before any begins the
/// next.
class Behaviour {
public:
    Behaviour() = default;
    virtual ~Behaviour() = default;
    Behaviour(const Behaviour&) = delete;
    Behaviour& operator=(const Behaviour&) = delete;

    /// Makes the first agents.
    virtual void start(const ActContext& context)
    {
        if (const auto count = context.agents.kind().founding.count) {
            spawn(context, context.settings.whole(*count));
        }
    }
    /// Proposes meals.
    virtual std::vector<Claim> claim(const SenseContext& context) { return claimNearest(context); }
    /// Once all have claimed, and so nobody reads the step's start any more.
    virtual void commit(const ActContext& /*context*/, Transfers& /*transfers*/) {}
    virtual void digest(const ActContext& /*context*/, const Claim& /*meal*/) {}
    virtual void sense(const SenseContext& /*context*/) {}
    virtual void act(const ActContext& /*context*/) {}
    /// Once all have acted.
    virtual void conclude(const ActContext& /*context*/) {}
    /// After acting, if the last one has just died. The extinction has been noted by then.
    virtual void whenEmpty(const ActContext& /*context*/) {}
    /// A kind with tools of its own passes the others on.
    virtual void use(const ActContext& context, const UseTool& stroke)
    {
        useBrush(context, stroke);
    }
};

/// For KindSpec::makeBehaviour.
template <typename Derived>
std::unique_ptr<Behaviour> make()
{
    return std::make_unique<Derived>();
}

} // namespace biotope
