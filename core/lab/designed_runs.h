#pragma once

#include "core/lab/design.h"
#include "core/lab/testbed.h"

namespace biotope {

/// What a design's columns mean in one world.
struct DesignedRuns {
    DesignedRuns() = default;
    /// It varies the design's keys in the testbed. An InputError names the design's line.
    DesignedRuns(const Design& design, Testbed& testbed);

    /// The names of the carried columns, each with a comma. One that the table has itself is
    /// renamed.
    std::string carriedColumns(const Strings& taken) const;

    size_t rows = 1;
    std::vector<std::vector<double>> values; ///< For each key.
    std::vector<std::uint64_t> seeds;        ///< Empty without that column.
    Strings carriedNames;
    Strings carried; ///< Each row's cells, as they are to be written.
    Strings warnings;

private:
    void addKey(const Design& design, size_t column, const Testbed::Key& key);
    void addSeeds(const Design& design, size_t column);
    void carry(const Design& design, size_t column);
    void warnOfRepeats(const Design& design);
};

} // namespace biotope
