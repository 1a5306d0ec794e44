#pragma once

#include "core/base/maths.h"
#include "core/world/serial.h"

namespace biotope {

enum class Fate : std::uint8_t { Alive, Eaten, Starved, OldAge, Killed, Removed, Died };

/// Something that happened to one agent in a step or a command.
struct LifeEvent {
    enum class Type : std::uint8_t {
        Birth,
        Arrival, ///< A user or a restart added it.
        Meal,
        Death,
        Removal, ///< It left without dying: a user removed it, or it was remains.
    };

    AgentKey agent;
    AgentKey other; ///< A newcomer's parent, if it has one, or what was eaten.
    Id group = 0;   ///< A newcomer's.
    Vec2 place;
    Type type = Type::Birth;
    Fate fate = Fate::Alive; ///< Why it left.
    bool grazed = false;     ///< Of a meal.

    bool comes() const { return type == Type::Birth || type == Type::Arrival; }
    bool leaves() const { return type == Type::Death || type == Type::Removal; }
};

using LifeEvents = std::vector<LifeEvent>;

} // namespace biotope
