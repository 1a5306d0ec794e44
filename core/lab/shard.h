#pragma once

#include "core/text/strings.h"

namespace biotope {

/// One of `count` shares of a sweep: every `count`-th run, so that slow settings are spread evenly.
struct Shard {
    size_t index = 0;
    size_t count = 1;
    bool automatic = false; ///< Slurm or MPI has chosen it.

    /// "I/N", or "auto" to ask Slurm or the MPI launcher that started this process.
    static Shard parse(const std::string& text);

    bool holds(size_t run) const { return run % count == index; }
};

} // namespace biotope
