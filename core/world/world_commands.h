#pragma once

#include "core/world/world.h"

namespace biotope {

/// Carries out each kind of command for World::apply().
class WorldCommands {
public:
    explicit WorldCommands(World& world) : m_world(world) {}

    CommandResult execute(const Command& command);

private:
    CommandResult place(const PlaceAgents& command);

    World& m_world;
};

} // namespace biotope
