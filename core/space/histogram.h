#pragma once

#include "core/base/parameter.h"

#include <span>
#include <vector>

namespace biotope {

/// How many values lie in each of equal bins.
struct Histogram {
    /// Where the values are whole and the range is short, each has a bin around it. Those beyond
    /// the range count in its outermost bins.
    static Histogram of(std::span<const double> values, Range range);

    /// The lower one of a bin.
    double edge(size_t bin) const
    {
        return extent.low + (extent.high - extent.low) * double(bin) / double(counts.size());
    }

    Range extent;
    std::vector<double> counts;
};

} // namespace biotope
