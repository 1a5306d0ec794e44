#include "core/run/run_state.h"

namespace biotope {

void RunState::observe()
{
    world->keepEvents();
    ancestry.observe(*world);
}

void RunState::step(const Timeline* timeline)
{
    if (backup) {
        backup->step(*world, moment, timeline);
    } else {
        world->step();
    }
    ++moment.step;
}

CommandResult RunState::execute(const Command& command)
{
    world->keepEvents();
    CommandResult result = world->apply(command);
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
        &timeline, next, [&](const Command& command) { execute(command); },
        [&] {
            world->keepEvents();
            step(&timeline);
            ancestry.observe(*world);
        });
}

} // namespace biotope
