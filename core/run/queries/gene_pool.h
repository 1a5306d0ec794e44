#pragma once

#include "core/agents/heredity.h"
#include "core/base/column.h"

namespace biotope {

class AgentStore;

/// The genes of a population's living, or of an even sample of them.
struct GenePool {
    static constexpr size_t maxCreatures = 4000;

    struct Creature {
        Id id;
        std::vector<double> genes;
    };

    GenePool() = default;
    explicit GenePool(const AgentStore& population);

    /// How many creatures have a gene in each of equal parts of its range; a whole gene has a part
    /// for each value.
    std::vector<int> histogram(size_t gene) const;

    std::vector<GeneSpec> genes;
    std::vector<Creature> creatures;
    Strings chromosomes; ///< Their labels.
};

} // namespace biotope
