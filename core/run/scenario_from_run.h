#pragma once

#include "core/scenario/scenario.h"

namespace biotope {

struct Snapshot;

/// A run as a scenario: its start, with each later change of a setting as an event.
struct Retelling {
    Scenario scenario;
    /// Why running it would not give the snapshot's hash. Empty if it would.
    Strings gaps;

    static Retelling of(const Snapshot& snapshot);
};

} // namespace biotope
