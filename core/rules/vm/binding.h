#pragma once

#include "core/agents/context.h"
#include "core/rules/ir/lanes.h"
#include "core/rules/vm/value_source.h"

namespace biotope::rules {

class PendingColumns;

/// Whether a population is one of those that are meant, unless they are one's own.
bool isAmong(const PopulationPlan& plan, const PopulationRef& populationRef);

/// A program, with all that its names stand for in one population at one moment.
struct Binding {
    /// One of the populations that a PopulationRef means. A reference is its `first` plus a row.
    struct Group {
        const AgentStore* agents;
        size_t population;
        Word first;
        Bodies bodies; ///< Only where they are searched.
    };
    struct Link {
        ValueSource own;
        std::vector<ValueSource> others; ///< For each Group.
        void* target = nullptr;
        Range allowed = anyValue;
    };

    /// For a Look, which needs nothing but the agent.
    Binding(const Program& code, const AgentStore& members);
    /// `view` is the context itself, where the program may look at others. Each `salt` gives other
    /// random numbers.
    Binding(const Program& code, const Context& ground, const ViewContext* view,
            PendingColumns* pending, std::uint64_t salt);

    Word given(Input what) const;
    /// The Group that a reference is to.
    const Group& groupOf(int populationRef, Word reference) const;

    const Program& program;
    const AgentStore& agents;
    const Lanes& lanes;
    const Context* context = nullptr;
    size_t population = 0;
    std::vector<std::vector<Group>> groups; ///< For each PopulationRef.
    std::vector<Link> links;                ///< For each Attribute.
    std::optional<LaneNoise> keys;
    std::optional<LaneNoise> lots;

private:
    void link(PendingColumns* pending);
};

} // namespace biotope::rules
