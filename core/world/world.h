#pragma once

#include "core/world/population.h"
#include "core/world/scenario.h"

namespace biotope {

/// A world as plain values, for snapshots and keyframes.
struct WorldState {
    Scenario scenario;
    std::uint64_t step = 0;

    /// For each population. With none at all, the world starts afresh from its scenario.
    std::vector<std::vector<StoredTable>> tables;
};

/// The whole state of a run. One thread owns it.
class World {
public:
    static constexpr std::uint64_t maxSteps = std::uint64_t(1) << 62;
    /// Both throw an InputError for a world that is too large or contradicts itself.
    World(const Scenario& scenario, Machine& machine);
    World(const WorldState& state, Machine& machine);

    void step();
    /// A command that is refused, with an InputError, changes nothing.
    void apply(const Command& command);

    /// For steps that something else has taken, which replaced nobody.
    void makeUpRegrowth(std::uint64_t steps);
    const Scenario& scenario() const { return m_scenario; }
    const Arena& arena() const { return m_arena; }
    Machine& machine() const { return m_machine; }
    std::uint64_t steps() const { return m_step; }
    double time() const { return double(m_step) * m_scenario.world.value(worldParameter::dt); }

    size_t populationCount() const { return m_populations.size(); }
    const Population& population(size_t index) const { return *m_populations[index]; }
    const Population& population(Serial serial) const
    {
        return population(m_scenario.indexOf(serial));
    }
    const Population& population(const QString& name) const
    {
        return population(m_scenario.serialOf(name));
    }
    /// Null if there is none.
    const Population* find(Serial serial) const;
    const QString& nameOf(size_t population) const
    {
        return m_scenario.populations[population].name;
    }
    Context contextOf(size_t population) const;
    size_t agentCount() const;
    /// Who ate an agent in the latest step.
    std::optional<AgentKey> eaterOf(const AgentKey& prey) const;

    /// The wall time that all steps so far have spent in each phase.
    struct PhaseSeconds {
        double feed = 0;
        double sense = 0;
        double act = 0;
        double settle = 0;
    };
    const PhaseSeconds& phaseSeconds() const { return m_phaseSeconds; }

    WorldState store() const;
    /// Of all that affects the future, as 32 hexadecimal digits.
    QString hash() const;

private:
    struct Eaten {
        size_t preyPopulation;
        Id prey;
        size_t eaterPopulation;
        Id eater;
    };

    std::unique_ptr<Population> make(const PopulationPlan& plan) const;
    void feed(const std::vector<Context>& contexts);
    void mark();
    void settle(bool afterStep);
    void buildWalls();

    void execute(const SetParameter& command);
    void execute(const UseTool& command);
    void execute(const PlaceAgents& command);
    void execute(const AddPopulation& command);
    void execute(const RemovePopulation& command);
    void execute(const RenamePopulation& command);
    void execute(const SetLinks& command);
    void execute(const EditAgents& command);
    void execute(const CloneAgent& command);
    void execute(const MoveAgent& command);
    void execute(const RemoveAgent& command);
    void execute(const ReleaseAgent& command);

    Machine& m_machine;
    Scenario m_scenario;
    Arena m_arena;
    Obstacles m_obstacles;
    std::uint64_t m_step = 0;

    std::vector<std::unique_ptr<Population>> m_populations;
    std::vector<Eaten> m_eaten;
    std::vector<std::int32_t> m_marks;
    PhaseSeconds m_phaseSeconds;
};

} // namespace biotope
