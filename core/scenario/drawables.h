#pragma once

#include "core/scenario/scenario.h"

namespace biotope {

/// Something that has a Look.
struct Drawable {
    Address address;
    std::string key; ///< "background", "POPULATION" or "POPULATION.TRAIL".
    std::string label;
    Colour colour;
    std::span<const ColourMode> modes;
    std::optional<Glyph> shape; ///< Its usual one, if it can have another.
    Strings charts;             ///< What can be charted of it.
};

std::vector<Drawable> drawablesOf(const Scenario& scenario);
/// Gives each population that has no colour, and follows another of its kind, one of its own.
void giveOwnColours(Scenario& scenario);

} // namespace biotope
