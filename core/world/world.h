#pragma once

#include "core/scenario/command.h"
#include "core/scenario/scenario.h"
#include "core/scenario/world_state.h"
#include "core/world/hash.h"
#include "core/world/step_phases.h"
#include "core/world/terrain.h"
#include <set>

namespace biotope {

/// The whole state of a run. One thread owns it.
class World {
public:
    static constexpr std::uint64_t maxSteps = std::uint64_t(1) << 62;
    /// Both throw an InputError for a world that is too large or contradicts itself.
    World(const Scenario& scenario, Machine& machine);
    World(const WorldState& state, Machine& machine);
    World(const World&) = delete;
    World& operator=(const World&) = delete;

    /// If it throws, as it does when it is Abandoned or at a FaultError, the world is half updated
    /// until restore().
    void step();
    /// Takes the turns of the next step and no more, so those that die in them can still be read.
    /// That too leaves the world half updated.
    void rehearseTurns();
    bool isMidStep() const { return m_isMidStep; }
    /// Becomes an earlier state of itself.
    void restore(const WorldState& state);
    /// A command that is refused, with an InputError, changes nothing. One that runs users' `start`
    /// may fail half way, as a step may.
    CommandResult apply(const Command& command);
    /// Throws the FaultError that a statistic has met since this was last called, if there is one.
    void checkStatistics() const;
    /// It is told of all that users' rules do from now on.
    void setTracer(rules::Tracer* tracer) { m_tracer = tracer; }

    /// For steps that something else has taken, which replaced nobody.
    void makeUpRegrowth(std::uint64_t steps);
    /// With the values from before any event or cycle.
    const Scenario& scenario() const { return m_scenario; }
    /// With the values that they give now.
    const Scenario& present() const { return m_present; }
    const Terrain& terrain() const { return m_terrain; }
    const Arena& arena() const { return m_arena; }
    Machine& machine() const { return m_machine; }
    std::uint64_t steps() const { return m_step; }
    double time() const { return double(m_step) * m_scenario.world.value(worldParameter.dt); }

    size_t populationCount() const { return m_populations.size(); }
    const AgentStore& population(size_t index) const { return *m_populations[index].agents; }
    const AgentStore& population(Serial serial) const
    {
        return population(m_scenario.indexOf(serial));
    }
    const AgentStore& population(const std::string& name) const
    {
        return population(m_scenario.serialOf(name));
    }
    /// Null if there is none.
    const AgentStore* find(Serial serial) const;
    const std::string& nameOf(size_t population) const
    {
        return m_scenario.populations[population].name;
    }
    ViewContext contextOf(size_t population) const;
    /// The name of the topmost zone at a place. Empty if there is none.
    std::string zoneAt(Vec2 place) const;
    size_t agentCount() const;
    /// From now on, events() lists what happens. Until then that costs nothing.
    void keepEvents() { m_keepsEvents = true; }
    /// Of the latest step or command: the meals, and then each population's newcomers and
    /// departures.
    const LifeEvents& events() const { return m_events; }

    /// The populations whose last member died in the latest step.
    const std::vector<Serial>& extinctions() const { return m_extinctions; }

    /// Whether the World of users' rules has asked, in the latest step or at the start, to end the
    /// run.
    bool isStopped() const;
    /// Whether it ever could.
    bool mayStop() const { return stopFlag() != nullptr; }
    /// Whether an event of the scenario begins or ends at this step.
    bool hasHeldEvents() const { return !dueEvents().empty() || endsAnEvent(); }

    const PhaseSeconds& phaseSeconds() const { return m_phases.seconds(); }

    WorldState store() const;
    std::string hash() const { return hashOf(*this); }

private:
    friend class StepPhases;
    friend class WorldCommands;

    LivePopulation make(const PopulationPlan& plan, const Scenario& present) const;
    Context groundOf(const AgentStore& agents) const;
    ActContext actOn(const LivePopulation& population);
    ActContext actOn(Serial serial) { return actOn(m_populations[m_scenario.indexOf(serial)]); }

    /// Gives a FaultError from `work` its step and its population's name.
    void namingFaults(const std::function<void()>& work) const;
    const AnyColumn* stopFlag() const;
    /// The populations' indices, in the order in which they start.
    std::vector<size_t> startOrder() const;
    bool isSearched(size_t index) const;
    void settle(bool afterStep);
    /// Brings the ground and the populations' settings in line with the present. Where a count has
    /// changed, this removes agents and, if it `fills`, adds some.
    void followPresent(bool fills);
    void setScenario(Scenario scenario);
    /// The indices of those that are held at this step, in order.
    std::span<const size_t> dueEvents() const;
    bool endsAnEvent() const { return m_eventEnds.contains(double(m_step)); }
    void adoptScenario(Scenario scenario);
    void followCycles();
    void holdEvents();
    void perform(const Event::Action& action);

    Machine& m_machine;
    Scenario m_scenario;
    std::vector<size_t> m_eventsByStep;
    std::set<double> m_eventEnds;
    Scenario m_present;
    Arena m_arena;
    Terrain m_terrain;
    std::uint64_t m_step = 0;

    std::vector<LivePopulation> m_populations;
    bool m_isMidStep = false;
    rules::Tracer* m_tracer = nullptr;
    std::vector<Serial> m_extinctions;
    bool m_keepsEvents = false;
    LifeEvents m_events;
    StepPhases m_phases{*this, m_populations};
    Society& m_society = m_phases; ///< Even a context that only reads carries it.
};

} // namespace biotope
