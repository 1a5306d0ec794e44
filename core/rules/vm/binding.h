#pragma once

#include "core/agents/context.h"
#include "core/rules/vm/pending_columns.h"
#include "core/rules/vm/value_source.h"

namespace biotope::rules {

/// Whether a population is one of those that are meant, unless they are one's own.
bool isAmong(const PopulationPlan& plan, const PopulationRef& populationRef);

/// The population and the moment that a method runs in.
struct Situation {
    const AgentStore& agents;
    const Context* context = nullptr;  ///< A Look needs none.
    const ViewContext* view = nullptr; ///< The context itself, where it may look at others.
    std::uint64_t salt = 0;            ///< Each gives other random numbers.
    Drafts drafts;                     ///< What earlier classes have written in this step.
};

/// A program, with all that its names stand for in one situation.
struct Binding {
    /// One of the populations that a PopulationRef means. A reference is its `first` plus a row.
    struct Group {
        const AgentStore* agents;
        const PopulationPlan* plan;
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

    Binding(const Program& code, const Situation& situation);
    /// Until this is called, the program stores nothing.
    void writeTo(PendingColumns& pending);

    /// The outputs of an instruction of the prologue.
    std::array<Word, 2> uniform(const Instruction& instruction) const;
    /// Null if the reference is to nobody.
    const Group* groupOf(Word populationRef, Word reference) const;
    /// An agent's lot in the contest for one thing, such as a cell of a field.
    std::uint64_t lotOf(Id agent, std::uint64_t kindOfThing, std::uint64_t thing) const;

    const Program& program;
    const AgentStore& agents;
    const Context* context;
    size_t population = 0;
    std::vector<std::vector<Group>> groups; ///< For each PopulationRef.
    std::vector<Link> links;                ///< For each Attribute.

private:
    void findGroups(const ViewContext& view);

    std::uint64_t m_randomKey = 0;
    std::uint64_t m_lotKey = 0;
};

} // namespace biotope::rules
