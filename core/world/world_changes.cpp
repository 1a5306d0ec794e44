// What commands, events and cycles do to a world.

#include "core/base/overloaded.h"
#include "core/behaviour/population_size.h"
#include "core/scenario/rules_reload.h"
#include "core/scenario/scenario_edits.h"
#include "core/scenario/schedule.h"
#include "core/world/agent_edits.h"
#include "core/world/agent_import.h"
#include "core/world/column_edits.h"
#include "core/world/world.h"

#include <numeric>

namespace biotope {

CommandResult World::apply(const Command& command)
{
    const ThreadPool::CancellationScope finishing(m_machine.pool, nullptr);
    CommandResult result = execute(command);
    m_events = LifeEvents();
    settle(false);
    return result;
}

CommandResult World::execute(const Command& command)
{
    if (const auto* stroke = std::get_if<UseTool>(&command)) {
        // A stroke has the shape of a wall, and the same limits.
        Scenario().addObstacle({stroke->from, stroke->to, stroke->radius});
    }
    if (editsScenario(command)) {
        Scenario changed = editedScenario(m_scenario, command, m_step);
        if (std::holds_alternative<StartOver>(command)) {
            restore({std::move(changed)});
            return {};
        }
        const bool adds = changed.populationsMade > m_scenario.populationsMade;
        adoptScenario(std::move(changed));
        return {.population =
                    adds ? std::optional(m_scenario.populations.back().serial) : std::nullopt};
    }
    CommandResult result;
    std::visit(
        Overloaded{
            [&](const PlaceAgents& placing) { result = place(placing); },
            [&](const AddAgents& adding) {
                // What is refused shows in an empty population, and so does no harm.
                addAgents(actOn(make(m_scenario.plan(adding.population), m_present)), adding);
                result.agent = {adding.population, addAgents(actOn(adding.population), adding)};
            },
            [&](const UseTool& tool) {
                const Population& user = m_populations[m_scenario.indexOf(tool.population)];
                user.behaviour->use(actOn(user), tool);
            },
            [&](const EditAgents& edit) {
                result.warnings = editAgents(actOn(edit.population), edit);
            },
            [&](const CloneAgent& clone) {
                const auto [population, agent] = clone.agent;
                result.agent = {population, cloneAgent(actOn(population), agent)};
            },
            [&](const MoveAgent& move) {
                moveAgent(actOn(move.agent.population), move.agent.id, move.place);
            },
            [&](const ReleaseAgent& release) {
                const ActContext context = actOn(release.population);
                result.agent = {release.population,
                                releaseAgent(context, release.heredity, release.place)};
                result.warnings =
                    adaptationOf(context.agents.kind(), context.settings, release.heredity);
            },
            [&](const SetColumns& set) { setColumns(actOn(set.population), set); },
            [&](const RemoveAgents& removal) { removeAgents(actOn(removal.population), removal); },
            [&](const RemoveAgent& removal) {
                removeAgent(actOn(removal.agent.population), removal.agent.id);
            },
            [](const auto& /*editOfTheScenario*/) {}},
        command);
    return result;
}

CommandResult World::place(const PlaceAgents& command)
{
    // A copy takes the agents in, so that a bad row leaves the population as it was.
    const size_t index = m_scenario.indexOf(command.population);
    std::vector<StoredTable> tables;
    for (const Table* table : population(index).tables()) {
        if (table != &population(index).table() && table != &population(index).groups()) {
            tables.push_back(table->store());
        }
    }
    Population copy = make(m_scenario.populations[index], m_present);
    copy.agents->restore(tables);
    const Strings warnings = placeAgents(actOn(copy), *command.rows);
    m_populations[index] = std::move(copy);
    return {.warnings = warnings};
}

void World::setScenario(Scenario scenario)
{
    m_scenario = std::move(scenario);
    const std::vector<Event>& events = m_scenario.habitat.events;
    m_eventsByStep.resize(events.size());
    std::iota(m_eventsByStep.begin(), m_eventsByStep.end(), 0);
    std::ranges::stable_sort(m_eventsByStep, {}, [&](size_t event) { return events[event].at; });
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
    std::erase_if(m_populations, [this](const Population& old) {
        return m_scenario.find(old.agents->serial()) == nullptr;
    });
    Scenario present = scenarioAt(m_scenario, m_step);
    for (size_t index = 0; index < m_populations.size(); ++index) {
        if (const PopulationPlan& plan = m_scenario.populations[index];
            plan.kind.get() != &population(index).kind()) {
            const Population former = std::exchange(m_populations[index], make(plan, present));
            carryOver(*former.agents, actOn(m_populations[index]));
        }
    }
    m_present = std::move(present);
    followPresent(true);
    while (m_populations.size() < m_scenario.populations.size()) {
        const Population& added = m_populations.emplace_back(
            make(m_scenario.populations[m_populations.size()], m_present));
        populate(actOn(added), *added.behaviour);
    }
}

void World::followPresent(bool fills)
{
    const bool newWalls = m_terrain.update(m_present);
    for (const Population& population : m_populations) {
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
    for (const size_t event : dueEvents()) {
        for (const Event::Action& action : m_scenario.habitat.events[event].actions) {
            perform(action);
            settle(false);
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
