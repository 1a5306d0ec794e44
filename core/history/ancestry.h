#pragma once

#include "core/agents/ids.h"
#include "core/history/lineage.h"
#include "core/history/succession.h"

namespace biotope {

class World;

/// Who descends from whom, for the creatures and the groups of every population that has them.
class Ancestry {
public:
    struct Pedigree {
        Lineage lineage;
        Succession succession;
    };

    /// After every step and command of a world that keeps its events. A second look at the same
    /// moment changes nothing.
    void observe(const World& world);
    /// For a population whose agents have all been replaced.
    void forget(const AgentStore& population);

    /// Empty for a population that has not been observed.
    const Pedigree& of(const AgentStore& population) const;
    /// About how much memory a copy takes.
    double bytes() const;

    std::map<Serial, Pedigree> pedigrees;
};

} // namespace biotope
