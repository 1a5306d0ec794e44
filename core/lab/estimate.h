#pragma once

#include <span>

namespace biotope {

/// A mean with its 95% interval, by Student's t.
struct Estimate {
    double mean = 0;
    double low = 0;
    double high = 0;
    double deviation = 0; ///< Of the sample.

    /// One value says nothing of the spread, and gives an infinite interval and deviation.
    static Estimate of(std::span<const double> values);
};

} // namespace biotope
