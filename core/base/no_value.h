#pragma once

#include "core/text/text.h"

#include <cmath>
#include <limits>

namespace biotope {

/// A statistic that there is nothing to take from, such as the mean size of the extinct. It is an
/// empty cell, a null or a gap, and no condition holds for it.
inline constexpr double noValue = std::numeric_limits<double>::quiet_NaN();

inline bool hasValue(double statistic)
{
    return !std::isnan(statistic);
}

inline double meanOf(double sum, size_t count)
{
    return count > 0 ? sum / double(count) : noValue;
}

/// For a table.
inline std::string cellOf(double statistic)
{
    return hasValue(statistic) ? toText(statistic) : std::string();
}

} // namespace biotope
