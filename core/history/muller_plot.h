#pragma once

#include "core/history/succession.h"

namespace biotope {

/// Each group's share of its population over time, as a band that lies within its parent's.
struct MullerPlot {
    /// A group that never had this share is counted with its nearest ancestor that did.
    static constexpr double minShare = 0.015;

    struct Band {
        Id group = 0; ///< 0 holds all the others.
        Id parent = 0;
        Id hue = 0;
        std::vector<std::int64_t> members; ///< At each step, without its descendants'.
        std::vector<double> low;           ///< From 0 to 1, around its descendants too.
        std::vector<double> high;
    };

    MullerPlot() = default;
    explicit MullerPlot(const Succession& succession);

    /// The innermost band at a place, or null.
    const Band* bandAt(size_t sample, double share) const;

    std::vector<std::uint64_t> steps;
    std::vector<Band> bands; ///< A parent comes before its children.
};

} // namespace biotope
