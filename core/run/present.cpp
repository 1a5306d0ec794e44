#include "core/run/present.h"

namespace biotope {

void Present::observe()
{
    world->keepEvents();
    ancestry.observe(*world);
}

void Present::step()
{
    if (backup) {
        backup->step(*world);
    } else {
        world->step();
    }
    ++moment.step;
}

CommandResult Present::execute(const Command& command)
{
    world->keepEvents();
    CommandResult result = world->apply(command);
    ++moment.commands;
    if (backup) {
        backup->log(*world, command);
    }
    if (const auto* placing = std::get_if<PlaceAgents>(&command)) {
        ancestry.forget(world->population(placing->population));
    }
    if (std::holds_alternative<StartOver>(command)) {
        ancestry = {};
    }
    ancestry.observe(*world);
    return result;
}

void Present::advance(const Timeline& timeline)
{
    if (const Command* command = timeline.commandAt(moment)) {
        execute(*command);
    } else {
        world->keepEvents();
        step();
        ancestry.observe(*world);
    }
}

} // namespace biotope
