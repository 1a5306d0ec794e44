#pragma once

#include "core/agents/context.h"
#include "core/rules/vm/changes.h"
#include "core/rules/vm/pending_columns.h"
#include "core/rules/vm/value_source.h"
#include <atomic>

namespace biotope::rules {

/// Whether a population is one of those that are meant, unless they are one's own.
bool isAmong(const PopulationPlan& plan, const PopulationRef& populationRef);

/// A fault that is no single agent's.
RulesFault faultIn(std::span<const RulesFile> files, const AgentStore& agents, SourcePos pos,
                   std::string cause);

/// The population and the moment that a method runs in.
struct Situation {
    const AgentStore& agents;
    const Context* context = nullptr;  ///< A Look needs none.
    const ViewContext* view = nullptr; ///< The context itself, where it may look at others.
    std::uint64_t salt = 0;            ///< Each gives other random numbers.
    Drafts drafts;                     ///< What earlier classes have written in this step.
    /// Where it runs in a turn. The populations may then grow while it is bound.
    Census* census = nullptr;
    Changes* changes = nullptr;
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
    /// Finds the columns again, after they have moved in memory.
    void findColumns(const Drafts& drafts = {});

    /// Until this is called, the program stores nothing.
    void writeTo(PendingColumns& pending);

    /// The outputs of an instruction of the prologue.
    std::array<Word, 2> uniform(const Instruction& instruction) const;
    /// Null if the reference is to nobody.
    const Group* groupOf(Word populationRef, Word reference) const
    {
        for (const Group& group : groups[size_t(populationRef)]) {
            if (size_t(reference) - size_t(group.first) < group.agents->stepped().size()) {
                return &group;
            }
        }
        return nullptr;
    }

    /// Op::Fetch
    Word fetch(size_t attribute, Word reference) const
    {
        const int populationRef = program.attributes[attribute].populationRef;
        const Group* group = groupOf(populationRef, reference);
        return group == nullptr ? 0
                                : links[attribute]
                                      .others[size_t(group - groups[size_t(populationRef)].data())]
                                      .at(size_t(reference - group->first));
    }

    /// Op::Identity
    Word identityOf(Word populationRef, Word reference) const
    {
        const Group* group = groupOf(populationRef, reference);
        return group != nullptr ? Who{group->population, Row(reference - group->first)}.identity()
                                : -1;
    }

    /// An agent's reference among some populations, or -1.
    Word referenceOf(Word populationRef, Who who) const;
    /// Of some populations, the one whose ids an agent's states and links hold: its own, or the
    /// first.
    const Group* referentOf(Word populationRef, Who holder) const;

    /// An agent's lot in the contest for one thing, such as a cell of a field.
    std::uint64_t lotOf(Id agent, std::uint64_t kindOfThing, std::uint64_t thing) const;

    const Program& program;
    const AgentStore& agents;
    const Context* context;
    Census* census;   ///< Null unless it is scalar and may look at others.
    Changes* changes; ///< Null where changes to others must wait.
    size_t population = 0;
    std::vector<std::vector<Group>> groups; ///< For each PopulationRef.
    std::vector<Link> links;                ///< For each Attribute.

    /// How many all its threads have asked for.
    std::shared_ptr<std::atomic<size_t>> deeds = std::make_shared<std::atomic<size_t>>();

private:
    void findGroups(const ViewContext& view);

    std::shared_ptr<Census> m_ownCensus;
    std::uint64_t m_randomKey = 0;
    std::uint64_t m_lotKey = 0;
};

} // namespace biotope::rules
