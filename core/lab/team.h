#pragma once

#include "core/lab/testbed.h"

#include <unordered_map>

namespace biotope {

/// Some agents of one population, each in a slot, that a learner steers. Its world keeps no past,
/// so it can take any number of steps.
class Team {
public:
    /// A number for each slot, or a row of them.
    struct Report {
        std::vector<float> senses; ///< 0 for one that has died.
        std::vector<double> rewards;
        std::vector<std::uint8_t> ended;
    };

    /// With no name, the first population that can be steered. With 0 slots, as many as it has.
    Team(const WorldSource& source, const std::string& population, size_t slots, Machine& machine);

    const std::string& population() const { return m_population; }
    size_t slots() const { return m_members.size(); }
    size_t senseCount() const { return m_senseCount; }
    const Strings& outputs() const { return m_outputs; }
    const std::vector<Range>& ranges() const { return m_ranges; }
    /// An InputError before the first reset, and after a step has failed.
    const World& world() const;
    std::vector<Id> ids() const;

    Report reset(std::uint64_t seed);
    /// Holds the actions, which are cut to their ranges, for some steps. A slot whose agent has
    /// died sits out the next call, and then gets an agent that nobody steers, or a newcomer.
    Report step(std::span<const double> actions, std::uint64_t steps);

private:
    struct Member {
        Id id = 0;
        Row row = noRow; ///< In the present order. noRow once it has died.
    };

    const AgentStore& agents() const { return m_world->population(m_serial); }
    ViewContext contextIn(const World& world) const
    {
        return world.contextOf(world.scenario().indexOf(m_serial));
    }
    void steer(std::span<const double> actions);
    void findRows();
    void fill(const std::vector<size_t>& slots);
    void addWealth(std::vector<double>& rewards, double sign) const;
    std::vector<float> senses() const;

    Testbed m_testbed;
    Machine& m_machine;
    std::string m_population;
    Serial m_serial = noPopulation;
    size_t m_senseCount = 0;
    Strings m_outputs;
    std::vector<Range> m_ranges;
    std::unique_ptr<World> m_world;
    std::vector<Member> m_members;
    std::unordered_map<Id, size_t> m_slotOf;
    std::vector<size_t> m_slotsByRow; ///< Those of the living, in the order of their rows.
};

} // namespace biotope
