#pragma once

#include "core/agents/context.h"

namespace biotope::rules {

/// How one thing that a written kind inherits comes to be. The first three run in strips.
struct Inheritance {
    std::function<void(const ActContext&, size_t row, Random&)> found;
    /// The child is a copy of its parent before. `kin.mate` is noRow for a clone.
    std::function<void(const ActContext&, const Kin& kin, Random&)> conceive;
    /// Whether an agent has it in the shape that the rules declare.
    std::function<bool(const AgentStore&, size_t row)> fits;
};

} // namespace biotope::rules
