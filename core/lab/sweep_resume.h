#pragma once

#include "core/lab/shard.h"
#include "core/lab/sweep.h"
#include "core/lab/sweep_table.h"

#include <set>

namespace biotope {

/// Whether a table's note is of this sweep, or of the same with fewer seeds.
bool isNoteOf(const Sweep& sweep, const Json& note);
[[noreturn]] void refuseToResume(const std::string& path, size_t line);

/// One shard's runs of a sweep that may have gained seeds. That renumbers the runs, but each stays
/// with the shard that it was first dealt to, so none is run twice.
struct Share {
    Shard shard;
    std::vector<Seeds> earlier; ///< The sweep's former seeds, oldest first.

    /// With the earlier seeds that a table's note tells of, if it is of this sweep.
    static Share of(const Sweep& sweep, const Shard& shard, const Json& note);
    bool holds(const Sweep& sweep, size_t run) const;
};

/// Leaves only the finished runs in a table, in order and under the numbers that they have in
/// `sweep`, and returns them. `written` are the seeds that the table was numbered by. It closes
/// `table`.
std::set<size_t> tidy(const Sweep& sweep, SweepTable& table, const Seeds& written);

/// The seeds that a table was numbered by, which are added to the share if it did not know them. An
/// InputError if the table is of another sweep; nothing if the check was interrupted.
std::optional<Seeds> checkSameSweep(const Sweep& sweep, SweepTable& table, Share& share,
                                    int threads, const Proceed& proceed);

} // namespace biotope
