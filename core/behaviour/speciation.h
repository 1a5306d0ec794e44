#pragma once

#include "core/agents/context.h"

namespace biotope {

/// How a kind tells its species apart.
struct Speciation {
    /// A creature belongs to a species whose founder is within this.
    float limit;
    /// From a creature to the founder of a group. Once it is over `enough`, it need not be exact.
    std::function<float(size_t row, size_t group, float enough)> distance;
    /// Makes a creature the founder of a new group.
    std::function<void(size_t row, size_t group)> found;
};

/// Puts each into the species of its `relative`, or else a new one. One that has no relative (0)
/// may join any that it is near.
void classify(const ActContext& context, Rows rows, const std::function<Id(size_t)>& relative,
              const Speciation& rule);

} // namespace biotope
