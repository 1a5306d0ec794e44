#pragma once

#include "core/base/maths.h"
#include "core/base/parameter.h"
#include "core/text/text.h"

#include <functional>

namespace biotope {

enum class Sighting : std::uint8_t { Nothing, Wall, Food, Prey, Threat, Other };

/// The choices of the parameter `blind`.
enum class Blindness : std::uint8_t { None, Food, Prey, Threat };

inline const Parameter blindness{
    .key = "blind",
    .label = Text::mark("Blind to"),
    .help =
        Text::mark("A class of things that reads as empty, to measure what seeing it is worth."),
    .type = ValueType::Choice,
    .choices = {Text::mark("none"), Text::mark("food"), Text::mark("prey"), Text::mark("threat")}};

/// What one creature cannot see, by its population's setting and by its own.
struct BlindSpots {
    Blindness common = Blindness::None;
    Blindness own = Blindness::None;

    bool hide(Sighting sighting) const
    {
        const auto same = Blindness(int(sighting) - 1);
        return sighting >= Sighting::Food && (common == same || own == same);
    }
};

/// A copy of one creature's mind and body, to be shown things.
struct Probe {
    struct Reaction {
        float turn = 0; ///< In radians a second; positive to its right.
        float speed = 0;
    };

    std::vector<Sighting> classes; ///< That it tells apart.
    float reach = 0;
    Reaction utmost; ///< The most that it can do.
    /// To one thing at an offset, with x ahead and y to its right, or to Sighting::Nothing.
    std::function<Reaction(Sighting, Vec2)> react;
};

} // namespace biotope
