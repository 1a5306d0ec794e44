#pragma once

#include "core/lab/shard.h"
#include "core/lab/study_note.h"
#include "core/lab/sweep.h"

namespace biotope {

/// Runs a share of a sweep into a CSV file, which gains a run's rows at once as soon as it and
/// those before it have finished. A file of the same sweep is continued. Any other stays until this
/// sweep is complete, which grows in a file beside it meanwhile.
struct SweepJob {
    std::string path;
    Shard shard;
    /// The file must be this sweep's, or one of fewer seeds. It then needs no note to say so.
    bool resume = false;
    int threads = 1;
    std::string summary; ///< Of the file's runs, once they have all been tried. It may be empty.

    /// Told where the runs are, if they have not yet replaced the file.
    std::function<void(const std::string&)> warn;

    /// `proceed` is told how many of how many runs are done. Returns whether all are.
    bool run(const Sweep& sweep,
             const std::function<bool(size_t done, size_t total)>& proceed) const;
};

} // namespace biotope
