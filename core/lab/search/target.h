#pragma once

#include "core/measure/statistics.h"

namespace biotope {

/// Observed values of some statistics, which a fit is to come near.
struct Target {
    static constexpr size_t maxBytes = 8 << 20;
    static constexpr size_t maxValues = 200000;

    /// The world that it is read for.
    struct Context {
        StatisticNames statistics;
        double dt = 1;
        std::uint64_t firstStep = 0;
        /// What a file's only column of values is taken for, if its name says nothing.
        std::optional<StatisticName> otherwise;
    };
    struct Observation {
        std::uint64_t step;
        size_t statistic; ///< An index into `statistics`.
        double value;
    };

    /// From a table with a `step` or a `time`, and a column for each statistic. An InputError
    /// names `source` and the line.
    static Target parse(const std::string& bytes, const std::string& source,
                        const Context& context);
    /// As parse() reads it again.
    std::string text() const;

    StatisticNames statistics;
    std::vector<Observation> observations; ///< In the order of their steps. There is at least one.
    Strings warnings;
};

} // namespace biotope
