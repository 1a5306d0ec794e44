#pragma once

#include "core/base/colour.h"
#include "core/measure/statistics.h"

namespace biotope {

/// What one chart shows, in the user's language.
struct ChartPlan {
    struct Curve {
        std::string label;
        Colour colour;
        StatisticName middle;
        /// The lower and the upper edge of each, with the widest first.
        std::vector<std::array<StatisticName, 2>> bands;

        bool operator==(const Curve&) const = default;
    };

    std::string id;
    std::string title;
    std::string axis; ///< What its values are, with their unit.
    std::vector<Curve> curves;
    bool isHistogram = false; ///< Then its id is its key, and its one curve gives only the colour.

    bool operator==(const ChartPlan&) const = default;
};

} // namespace biotope
