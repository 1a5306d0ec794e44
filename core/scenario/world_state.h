#pragma once

#include "core/base/table.h"
#include "core/scenario/scenario.h"

namespace biotope {

/// A world as plain values, for snapshots and keyframes.
struct WorldState {
    Scenario scenario;
    std::uint64_t step = 0;

    /// For each population. With none at all, the world starts afresh from its scenario.
    std::vector<std::vector<StoredTable>> tables;
};

} // namespace biotope
