#pragma once

#include "core/scenario/scenario.h"

namespace biotope {

struct Snapshot;

/// A run as a scenario: its start, with each later change of a setting as an event.
struct ScenarioFromRun {
    Scenario scenario;
    /// Why running it would not give the snapshot's hash. Empty if it would.
    Strings gaps;

    static ScenarioFromRun of(const Snapshot& snapshot);
};

} // namespace biotope
