#pragma once

#include "core/agents/ids.h"
#include "core/base/maths.h"

#include <array>
#include <optional>

namespace biotope {

enum class Fate : std::uint8_t { Alive, Eaten, Starved, OldAge, Killed, Removed, Died };

/// As files write them.
inline constexpr std::array fateNames{"",       "eaten",   "starved", "old_age",
                                      "killed", "removed", "died"};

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
    AgentKey other; ///< A newcomer's parent, a killer, or what was eaten; if there is one.
    Id group = 0;   ///< A newcomer's.
    Vec2 place;
    Type type = Type::Birth;
    Fate fate = Fate::Alive; ///< Why it left.
    bool grazed = false;     ///< Of a meal.
    std::optional<Id> mate;  ///< A child's second parent.

    bool comes() const { return type == Type::Birth || type == Type::Arrival; }
    bool leaves() const { return type == Type::Death || type == Type::Removal; }
};

using LifeEvents = std::vector<LifeEvent>;

} // namespace biotope
