#pragma once

#include "core/base/colour.h"
#include "core/text/text.h"

#include <vector>

namespace biotope {

struct Scenario;
struct SceneRequest;

/// A line of the legend: words, a sample of colours, and more words.
struct KeyLine {
    std::string before;
    std::vector<Colour> colours; ///< None, one, or the many of a scale.
    std::string after;

    bool operator==(const KeyLine&) const = default;
};

/// What the arena's colours mean, in the user's language.
std::vector<KeyLine> colourKeyOf(const Scenario& scenario, const SceneRequest& view);

} // namespace biotope
