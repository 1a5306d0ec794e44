#pragma once

#include "core/agents/heredity.h"
#include "core/scenario/scenario.h"

namespace biotope {

/// What some creatures do about one thing at each place around them. It is found on copies of their
/// brains, so it changes nothing in a world.
struct BehaviourMaps {
    /// Places across a map. The creature is in the middle one.
    static constexpr int side = 13;

    struct Map {
        std::string title;
        std::string thing; ///< Its name within a sentence.
        /// Shares of the most that a creature can do, in rows from straight ahead to straight
        /// behind and from its left to its right. Nothing where it cannot see.
        std::vector<std::optional<Probe::Reaction>> cells;
    };

    /// The mean of all the creatures, which must have brains.
    static BehaviourMaps of(const Scenario& scenario, Serial population,
                            std::span<const Heredity> creatures);
    /// Where a cell is, in units of the sight, with x ahead and y to the right.
    static Vec2 placeOf(size_t cell);

    /// In the user's language, for each map and then for an empty view.
    Strings sentences() const;

    std::vector<Map> maps;
    Probe::Reaction idle; ///< With nothing in sight.
    float reach = 0;
    Strings leanings; ///< What a written brain's strongest inputs do to its outputs.
};

/// The same creatures with new random brains, which are always the same ones.
std::vector<Heredity> withNaiveBrains(std::vector<Heredity> creatures);

} // namespace biotope
