#include "core/run/run_state.h"
#include "core/base/scope_exit.h"
#include "core/rules/kind/tracer.h"

namespace biotope {

void RunState::observe()
{
    world->keepEvents();
    ancestry.observe(*world);
}

void RunState::step(const Timeline* timeline)
{
    if (!backup) {
        world->step();
        ++moment.step;
        return;
    }
    const auto attempt = [&] {
        backup->protect(*world, moment, timeline, [this] { world->step(); });
    };
    try {
        attempt();
    } catch (const FaultError& error) {
        const RulesFault& fault = error.fault();
        if (fault.trace || !fault.agent) {
            throw;
        }
        // It was in a turn, and comes again with its values now that the agent is known.
        rules::Tracer tracer(AgentKey{fault.population, *fault.agent}, {});
        world->setTracer(&tracer);
        const ScopeExit untraced([this] { world->setTracer(nullptr); });
        attempt();
    }
    ++moment.step;
}

CommandResult RunState::execute(const Command& command, const Timeline* timeline)
{
    world->keepEvents();
    CommandResult result;
    const auto apply = [&] { result = world->apply(command); };
    // Only users' rules can fail half way through a command.
    if (backup && (world->scenario().rules || std::holds_alternative<SetRules>(command))) {
        backup->protect(*world, moment, timeline, apply);
    } else {
        apply();
    }
    ++moment.commands;

    if (const auto* placing = std::get_if<PlaceAgents>(&command)) {
        ancestry.forget(world->population(placing->population));
    }
    if (std::holds_alternative<StartOver>(command)) {
        ancestry = {};
    }
    ancestry.observe(*world);
    return result;
}

void RunState::advance(const Timeline& timeline)
{
    Moment next = moment;
    advanceAlong(
        &timeline, next, [&](const Command& command) { execute(command, &timeline); },
        [&] {
            world->keepEvents();
            step(&timeline);
            ancestry.observe(*world);
        });
}

} // namespace biotope
