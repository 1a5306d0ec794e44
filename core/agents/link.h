#pragma once

#include "core/agents/ids.h"
#include "core/base/parameter.h"

#include <array>

namespace biotope {

enum class Verb : std::uint8_t { Eats, Flees, Follows, Marks };
inline constexpr std::array everyVerb{Verb::Eats, Verb::Flees, Verb::Follows, Verb::Marks};
inline constexpr std::array verbNames{"eats", "flees", "follows", "marks"};

inline const Parameter linkRadius{.key = "radius",
                                  .label = Text::mark("Radius"),
                                  .help = Text::mark("How near the others must be to be fled."),
                                  .unit = "u",
                                  .initial = 60,
                                  .slider = {0, 300},
                                  .allowed = {0, 1e5}};
inline const Parameter linkWeight{
    .key = "weight",
    .label = Text::mark("Weight"),
    .help = Text::mark("The strength of the link. A trail with a negative weight "
                       "is shunned; for marks, it is the trail laid in a second."),
    .initial = 1,
    .slider = {-5, 5},
    .allowed = {-1e6, 1e6}};

/// "hawks eats starlings": a subject, a verb and an object.
struct Link {
    Serial subject = noPopulation;
    Verb verb = Verb::Eats;
    Serial object = noPopulation;
    double radius = linkRadius.initial;
    double weight = linkWeight.initial;

    /// Whatever their radius and weight.
    bool sameSentence(const Link& other) const
    {
        return subject == other.subject && verb == other.verb && object == other.object;
    }
    bool operator==(const Link&) const = default;
};

} // namespace biotope
