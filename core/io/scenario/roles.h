#pragma once

#include "core/scenario/command.h"
#include "core/scenario/scenario.h"

namespace biotope {

/// A population that is ready to live in any world, as resources/roles.toml describes it.
struct Role {
    std::string key;
    std::string label; ///< Both are translated.
    std::string help;

    static std::vector<Role> all();

    /// Under a free name, in amounts that suit the arena, and linked to those that are there.
    AddRole joining(const Scenario& world) const;
    Look look() const;
};

/// The stem itself, or else the first of "STEM2", "STEM3"... that no population is called.
std::string freePopulationName(const Scenario& world, const std::string& stem);

} // namespace biotope
