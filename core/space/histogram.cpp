#include "core/space/histogram.h"

#include <algorithm>
#include <cmath>

namespace biotope {

Histogram Histogram::of(std::span<const double> values, Range range)
{
    constexpr size_t usualBins = 40;
    constexpr double mostWholeBins = 100;
    const auto isWhole = [](double value) { return value == std::floor(value); };
    const double span = range.high > range.low ? range.high - range.low : 1;
    const bool byValue = isWhole(range.low) && isWhole(span) && span <= mostWholeBins &&
                         std::ranges::all_of(values, isWhole);
    const double margin = byValue ? 0.5 : 0;
    Histogram histogram{{range.low - margin, range.low + span + margin},
                        std::vector<double>(byValue ? size_t(span) + 1 : usualBins)};
    const auto bins = double(histogram.counts.size());
    for (const double value : values) {
        ++histogram.counts[size_t(std::clamp(
            (value - histogram.extent.low) * bins / (span + 2 * margin), 0.0, bins - 1))];
    }
    return histogram;
}

} // namespace biotope
