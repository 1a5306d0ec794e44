#include "core/lab/estimate.h"

#include <boost/math/distributions/students_t.hpp>
#include <limits>
#include <numeric>

namespace biotope {

Estimate Estimate::of(std::span<const double> values)
{
    const auto count = double(values.size());
    const double mean = std::accumulate(values.begin(), values.end(), 0.0) / count;
    double margin = std::numeric_limits<double>::infinity();
    double deviation = margin;
    if (values.size() > 1) {
        double squares = 0;
        for (const double value : values) {
            squares += (value - mean) * (value - mean);
        }
        deviation = std::sqrt(squares / (count - 1));
        margin = quantile(boost::math::students_t(count - 1), 0.975) *
                 std::sqrt(squares / (count - 1) / count);
    }
    return {mean, mean - margin, mean + margin, deviation};
}

} // namespace biotope
