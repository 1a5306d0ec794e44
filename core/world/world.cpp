#include "core/world/world.h"
#include "core/behaviour/population_size.h"
#include "core/scenario/memory_estimate.h"
#include "core/scenario/rules_reload.h"
#include "core/scenario/schedule.h"
#include "core/world/agent_edits.h"
#include "core/world/world_commands.h"

#include <numeric>

namespace biotope {

World::World(const Scenario& scenario, Machine& machine)
    : World(WorldState{scenario.withFreshSerials()}, machine)
{
}

World::World(const WorldState& state, Machine& machine) : m_machine(machine)
{
    namingFaults([&] { restore(state); });
}

void World::namingFaults(const std::function<void()>& work) const
{
    try {
        work();
    } catch (const FaultError& error) {
        RulesFault fault = error.fault();
        fault.step = fault.step.value_or(m_step);
        const PopulationPlan* plan = m_scenario.find(fault.population);
        throw FaultError(std::move(fault), plan != nullptr ? plan->name : std::string());
    }
}

void World::checkStatistics() const
{
    std::optional<RulesFault> first;
    for (const LivePopulation& population : m_populations) {
        const auto fault = population.agents->faults().takeOfStatistic();
        first = first ? first : fault;
    }
    if (first) {
        namingFaults([&] { throw FaultError(*first); });
    }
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
    for (const size_t index : startOrder()) {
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

LivePopulation World::make(const PopulationPlan& plan, const Scenario& present) const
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
            Seed(m_scenario.seed + Id(agents.serial()) * 0x9e3779b97f4a7c15),
            nullptr,
            m_scenario.world.value(worldParameter.dt),
            m_tracer,
            &m_society,
            m_machine.compilesRules};
}

ActContext World::actOn(const LivePopulation& population)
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
    if (m_scenario.rules) {
        context.everyone = m_phases.everyone();
    }
    return context;
}

std::string World::zoneAt(Vec2 place) const
{
    const std::uint64_t holders = m_terrain.map() != nullptr
                                      ? m_terrain.map()->holdersOf(place) & ~m_terrain.solidZones()
                                      : 0;
    return holders != 0 ? m_present.habitat.zones[size_t(std::bit_width(holders) - 1)].name
                        : std::string();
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

void World::step()
{
    if (m_step >= maxSteps) {
        throw InputError(Text::tr("this world has used up its steps, which end at %1"), maxSteps);
    }
    if (m_scenario.rules) {
        m_scenario.rules->checkRunnable();
    }
    ++m_step;
    m_isMidStep = true;
    m_events.clear();
    m_extinctions.clear();
    namingFaults([this] { m_phases.run(); });
    m_isMidStep = false;
}

void World::rehearseTurns()
{
    ++m_step;
    m_isMidStep = true;
    m_phases.takeTurns();
}

void World::makeUpRegrowth(std::uint64_t steps)
{
    const size_t before = agentCount();
    m_events.clear();
    for (const LivePopulation& growing : m_populations) {
        ActContext context = actOn(growing);
        // Even the remainder of a full one would tell how the steps had been divided up.
        if (const auto count = context.agents.kind().founding.count;
            count && context.agents.size() >= context.settings.whole(*count)) {
            continue;
        }
        context.dt *= float(steps);
        regrow(context);
    }
    if (agentCount() > before) {
        settle(false);
    }
}

const AnyColumn* World::stopFlag() const
{
    for (const LivePopulation& population : m_populations) {
        if (const AgentStore& agents = *population.agents;
            agents.kind().topology.form == Topology::Form::Single) {
            return agents.stepped().find(stoppedState);
        }
    }
    return nullptr;
}

bool World::isStopped() const
{
    const AnyColumn* flag = stopFlag();
    return flag != nullptr && flag->number(0) != 0;
}

std::vector<size_t> World::startOrder() const
{
    std::vector<size_t> order(m_populations.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(order, {},
                             [this](size_t index) { return population(index).kind().startRank; });
    return order;
}

bool World::isSearched(size_t index) const
{
    const PopulationPlan& plan = m_scenario.populations[index];
    const auto byLink = [&](const Link& link) {
        return (link.verb == Verb::Eats && link.subject == plan.serial) ||
               ((link.verb == Verb::Eats || link.verb == Verb::Flees) &&
                link.object == plan.serial);
    };
    const auto byRules = [&](const PopulationPlan& other) {
        return other.kind->searches && other.kind->searches(plan);
    };
    return std::ranges::any_of(m_scenario.links, byLink) ||
           std::ranges::any_of(m_scenario.populations, byRules);
}

void World::settle(bool afterStep)
{
    constexpr std::uint64_t stepsBetweenTidying = 32;
    for (size_t index = 0; index < m_populations.size(); ++index) {
        if (const ZoneMap* map = m_terrain.map()) {
            m_populations[index].agents->tallyByZone(
                *map, [this](size_t zone) { return m_present.habitat.zones[zone].name; });
        }
        m_populations[index].agents->settle(
            m_machine.pool, {isSearched(index), afterStep && m_step % stepsBetweenTidying == 0},
            m_keepsEvents ? &m_events : nullptr);
    }
}

CommandResult World::apply(const Command& command)
{
    const ThreadPool::CancellationScope finishing(m_machine.pool, nullptr);
    CommandResult result;
    try {
        namingFaults([&] { result = WorldCommands(*this).execute(command); });
    } catch (const FaultError&) {
        m_isMidStep = true;
        throw;
    } catch (const StartRefused&) {
        m_isMidStep = true;
        throw;
    }
    for (const LivePopulation& population : m_populations) {
        population.agents->faults().clear();
    }
    m_events = LifeEvents();
    settle(false);
    return result;
}

void World::setScenario(Scenario scenario)
{
    m_scenario = std::move(scenario);
    const std::vector<Event>& events = m_scenario.habitat.events;
    m_eventsByStep.resize(events.size());
    std::iota(m_eventsByStep.begin(), m_eventsByStep.end(), 0);
    std::ranges::stable_sort(m_eventsByStep, {}, [&](size_t event) { return events[event].at; });
    m_eventEnds.clear();
    for (const Event& event : events) {
        if (event.isUnderWayAt(event.at)) {
            m_eventEnds.insert(*event.until);
        }
    }
}

std::span<const size_t> World::dueEvents() const
{
    return std::ranges::equal_range(m_eventsByStep, double(m_step), {}, [this](size_t event) {
        return m_scenario.habitat.events[event].at;
    });
}

void World::adoptScenario(Scenario scenario)
{
    setScenario(std::move(scenario));
    std::erase_if(m_populations, [this](const LivePopulation& old) {
        return m_scenario.find(old.agents->serial()) == nullptr;
    });
    Scenario present = scenarioAt(m_scenario, m_step);
    // Rules that start one population may look at any other, so all are made first.
    const size_t kept = m_populations.size();
    std::vector<LivePopulation> former(kept);
    for (size_t index = 0; index < m_scenario.populations.size(); ++index) {
        if (const PopulationPlan& plan = m_scenario.populations[index]; index >= kept) {
            m_populations.push_back(make(plan, present));
        } else if (plan.kind.get() != &population(index).kind()) {
            former[index] = std::exchange(m_populations[index], make(plan, present));
        }
    }
    for (const size_t index : startOrder()) {
        if (index < kept && former[index].agents) {
            carryOver(*former[index].agents, actOn(m_populations[index]));
        }
    }
    m_present = std::move(present);
    followPresent(true);
    for (const size_t index : startOrder()) {
        if (index >= kept) {
            // Only now has the ground its new zones and walls.
            m_populations[index] = make(m_scenario.populations[index], m_present);
            populate(actOn(m_populations[index]), *m_populations[index].behaviour);
        }
    }
}

void World::followPresent(bool fills)
{
    const bool newWalls = m_terrain.update(m_present);
    for (const LivePopulation& population : m_populations) {
        const Quota former(*population.agents);
        m_terrain.applyZones(*population.agents, m_present);
        if (TrailField* trail = population.agents->trail(); newWalls && trail != nullptr) {
            trail->setWalls(m_arena, m_terrain.obstacles(), m_machine.pool);
        }
        if (newWalls) {
            leaveObstacles(actOn(population));
        }
        former.restock(actOn(population), fills);
    }
}

// A count that a cycle raises is only a limit: filling up in every step would undo all grazing.
void World::followCycles()
{
    if (m_present.habitat.cycles.empty()) {
        return;
    }
    driveCycles(m_present, m_step);
    followPresent(false);
}

// Each action is settled as a command would be, so that the two give the same agents.
void World::holdEvents()
{
    if (endsAnEvent()) {
        m_present = scenarioAt(m_scenario, m_step);
        followPresent(true);
        settle(false);
    }
    for (const size_t index : dueEvents()) {
        const Event& event = m_scenario.habitat.events[index];
        for (const Event::Action& action : event.actions) {
            if (action.type != Event::ActionType::Set || !event.isOverAt(event.at)) {
                perform(action);
                settle(false);
            }
        }
    }
}

void World::perform(const Event::Action& action)
{
    if (action.type == Event::ActionType::Set) {
        m_present.set(action.key, action.value);
        driveCycles(m_present, m_step);
        followPresent(true);
        return;
    }
    const ActContext context = actOn(m_scenario.serialOf(withoutZone(action.key)));
    const auto zone = m_scenario.habitat.findZone(zoneOfKey(action.key));
    const std::shared_ptr<const Region> region = zone ? m_terrain.regionOf(*zone) : nullptr;
    if (zone && (!region || (m_terrain.solidZones() >> *zone & 1) != 0)) {
        return;
    }
    if (action.type == Event::ActionType::Add) {
        introduce(context, region.get(), size_t(action.value));
    } else {
        removeByLot(context, region.get(), [&](size_t present) {
            return size_t(action.type == Event::ActionType::Cull
                              ? std::round(action.value * double(present))
                              : action.value);
        });
    }
}

} // namespace biotope
