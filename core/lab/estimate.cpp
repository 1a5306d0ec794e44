#include "core/lab/estimate.h"
#include "core/base/no_value.h"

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

void RunningMean::add(double value)
{
    if (hasValue(value)) {
        const double away = value - m_mean;
        m_mean += away / ++m_count;
        m_squares += away * (value - m_mean);
    }
}

double RunningMean::mean() const
{
    return m_count > 0 ? m_mean : noValue;
}

double RunningMean::deviation() const
{
    return m_count > 1 ? std::sqrt(m_squares / (m_count - 1)) : noValue;
}

} // namespace biotope
