#include "core/world/world.h"
#include "core/behaviour/population_size.h"
#include "core/scenario/memory_estimate.h"
#include "core/scenario/schedule.h"

namespace biotope {

World::World(const Scenario& scenario, Machine& machine)
    : World(WorldState{scenario.withFreshSerials()}, machine)
{
}

World::World(const WorldState& state, Machine& machine) : m_machine(machine)
{
    m_nearby.fit(machine.pool);
    restore(state);
}

void World::restore(const WorldState& state)
{
    // Only a start runs the kinds' rules, and so may take long.
    std::optional<ThreadPool::CancellationScope> finishing;
    if (state.tables.empty()) {
        checkStart(state.scenario);
    } else {
        checkSize(state.scenario);
        finishing.emplace(m_machine.pool, nullptr);
    }
    setScenario(state.scenario);
    m_arena = m_scenario.arena();
    m_step = state.step;
    m_present = state.tables.empty() ? m_scenario : scenarioAt(m_scenario, m_step);
    driveCycles(m_present, m_step);
    m_extinctions.clear();
    m_events.clear();
    m_populations.clear();
    m_terrain.update(m_present);
    for (const PopulationPlan& plan : m_scenario.populations) {
        m_populations.push_back(make(plan, m_present));
    }
    for (size_t index = 0; index < m_populations.size(); ++index) {
        if (state.tables.empty()) {
            populate(actOn(m_populations[index]), *m_populations[index].behaviour);
        } else {
            at(nameOf(index),
               [&] { m_populations[index].agents->restore(state.tables.at(index)); });
        }
    }
    settle(false);
    if (state.tables.empty()) {
        holdEvents();
    }
    m_isMidStep = false;
}

World::Population World::make(const PopulationPlan& plan, const Scenario& present) const
{
    auto agents = std::make_unique<AgentStore>(plan.serial, plan.kind, plan.settings, m_arena,
                                               m_scenario.trailCells());
    m_terrain.applyZones(*agents, present);
    if (TrailField* trail = agents->trail()) {
        trail->setWalls(m_arena, m_terrain.obstacles(), m_machine.pool);
    }
    return {std::move(agents), plan.kind->makeBehaviour()};
}

Context World::groundOf(const AgentStore& agents) const
{
    return {m_machine.pool,
            m_machine.simd,
            m_arena,
            m_terrain.obstacles(),
            agents,
            agents.settings(),
            m_scenario.world[worldParameter.dt],
            m_step,
            Seed(m_scenario.seed + Id(agents.serial()) * 0x9e3779b97f4a7c15)};
}

ActContext World::actOn(const Population& population)
{
    return {groundOf(*population.agents), *population.agents};
}

ViewContext World::contextOf(size_t population) const
{
    ViewContext context{groundOf(*m_populations[population].agents), population};
    for (const Link& link : m_present.links) {
        const auto relation = [&](Serial serial) {
            const size_t other = m_scenario.indexOf(serial);
            return Relation{other, m_populations[other].agents->bodies(),
                            m_populations[other].agents->trail(), float(link.radius),
                            float(link.weight)};
        };
        if (link.subject == context.agents.serial() && link.verb != Verb::Marks) {
            const std::array lists{&context.eats, &context.flees, &context.follows};
            lists[size_t(link.verb)]->push_back(relation(link.object));
        } else if (link.object == context.agents.serial() && link.verb == Verb::Eats) {
            context.eatenBy.push_back(relation(link.subject));
        }
    }
    for (size_t index = 0; m_scenario.rules && index < m_populations.size(); ++index) {
        context.everyone.push_back(
            {&m_scenario.populations[index], m_populations[index].agents.get()});
    }
    return context;
}

const AgentStore* World::find(Serial serial) const
{
    return m_scenario.find(serial) != nullptr ? &population(serial) : nullptr;
}

size_t World::agentCount() const
{
    size_t count = 0;
    for (const auto& population : m_populations) {
        count += population.agents->size();
    }
    return count;
}

WorldState World::store() const
{
    WorldState state{m_scenario, m_step};
    for (const auto& population : m_populations) {
        auto& tables = state.tables.emplace_back();
        for (const Table* table : population.agents->tables()) {
            tables.push_back(table->store());
        }
    }
    return state;
}

} // namespace biotope
