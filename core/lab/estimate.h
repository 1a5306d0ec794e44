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

/// The mean and the deviation of values that are not kept (Welford, 1962). It skips NaN.
class RunningMean {
public:
    void add(double value);
    /// These are NaN while there are too few.
    double mean() const;
    double deviation() const;

private:
    double m_count = 0;
    double m_mean = 0;
    double m_squares = 0;
};

} // namespace biotope
