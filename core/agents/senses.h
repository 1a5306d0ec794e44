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

    /// Something that it tells apart, in the user's language.
    struct Thing {
        std::string title;
        std::string name;                             ///< Within a sentence.
        std::function<Reaction(Vec2 offset)> provoke; ///< With x ahead, and y to its right.
    };

    /// For a kind that tells the engine's classes apart.
    static Probe of(const std::vector<Sighting>& classes, float reach, Reaction utmost,
                    const std::function<Reaction(Sighting, Vec2)>& react)
    {
        const Strings titles{Text::tr("Food"), Text::tr("Prey"), Text::tr("Threats")};
        const Strings names{Text::tr("food"), Text::tr("prey"), Text::tr("threats")};
        Probe probe{{}, reach, utmost, react(Sighting::Nothing, {})};
        for (const Sighting sighting : classes) {
            const size_t index = size_t(sighting) - size_t(Sighting::Food);
            probe.things.push_back({titles[index], names[index], std::bind_front(react, sighting)});
        }
        return probe;
    }

    std::vector<Thing> things;
    float reach = 0;
    Reaction utmost; ///< The most that it can do.
    Reaction idle;   ///< With nothing in sight.
    /// For a brain with words of its own: how far each output moves as each input rises by 1, with
    /// a row for each input.
    std::vector<float> leanings;
};

} // namespace biotope
