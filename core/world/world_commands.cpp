#include "core/world/world_commands.h"
#include "core/base/overloaded.h"
#include "core/scenario/scenario_edits.h"
#include "core/world/agent_edits.h"
#include "core/world/agent_import.h"
#include "core/world/column_edits.h"

namespace biotope {

CommandResult WorldCommands::execute(const Command& command)
{
    if (const auto* stroke = std::get_if<UseTool>(&command)) {
        // A stroke has the shape of a wall, and the same limits.
        Scenario().addObstacle({stroke->from, stroke->to, stroke->radius});
    }
    if (editsScenario(command)) {
        Scenario changed = editedScenario(m_world.scenario(), command, m_world.steps());
        if (std::holds_alternative<StartOver>(command)) {
            m_world.restore({std::move(changed)});
            return {};
        }
        const bool adds = changed.populationsMade > m_world.scenario().populationsMade;
        m_world.adoptScenario(std::move(changed));
        return {.population = adds ? std::optional(m_world.scenario().populations.back().serial)
                                   : std::nullopt};
    }
    CommandResult result;
    std::visit(
        Overloaded{[&](const PlaceAgents& placing) { result = place(placing); },
                   [&](const AddAgents& adding) {
                       // What is refused shows in an empty population, and so does no harm.
                       addAgents(
                           m_world.actOn(m_world.make(m_world.scenario().plan(adding.population),
                                                      m_world.present())),
                           adding);
                       result.agent = {adding.population,
                                       addAgents(m_world.actOn(adding.population), adding)};
                   },
                   [&](const UseTool& tool) {
                       const LivePopulation& user =
                           m_world.m_populations[m_world.scenario().indexOf(tool.population)];
                       user.behaviour->use(m_world.actOn(user), tool);
                   },
                   [&](const EditAgents& edit) {
                       result.warnings = editAgents(m_world.actOn(edit.population), edit);
                   },
                   [&](const CloneAgent& clone) {
                       const auto [population, agent] = clone.agent;
                       result.agent = {population, cloneAgent(m_world.actOn(population), agent)};
                   },
                   [&](const MoveAgent& move) {
                       moveAgent(m_world.actOn(move.agent.population), move.agent.id, move.place);
                   },
                   [&](const ReleaseAgent& release) {
                       const ActContext context = m_world.actOn(release.population);
                       result.agent = {release.population,
                                       releaseAgent(context, release.heredity, release.place)};
                       result.warnings =
                           adaptationOf(context.agents.kind(), context.settings, release.heredity);
                   },
                   [&](const SetField& set) { setField(m_world.actOn(set.population), set); },
                   [&](const SetColumns& set) { setColumns(m_world.actOn(set.population), set); },
                   [&](const RemoveAgents& removal) {
                       removeAgents(m_world.actOn(removal.population), removal);
                   },
                   [&](const RemoveAgent& removal) {
                       removeAgent(m_world.actOn(removal.agent.population), removal.agent.id);
                   },
                   [](const auto& /*editOfTheScenario*/) {}},
        command);
    return result;
}

CommandResult WorldCommands::place(const PlaceAgents& command)
{
    // A copy takes the agents in, so that a bad row leaves the population as it was.
    const size_t index = m_world.scenario().indexOf(command.population);
    std::vector<StoredTable> tables;
    for (const Table* table : m_world.population(index).tables()) {
        if (table != &m_world.population(index).table() &&
            table != &m_world.population(index).groups()) {
            tables.push_back(table->store());
        }
    }
    LivePopulation copy = m_world.make(m_world.scenario().populations[index], m_world.present());
    copy.agents->restore(tables);
    // Their `start` must find them in the world.
    std::swap(copy, m_world.m_populations[index]);
    try {
        return {.warnings = placeAgents(m_world.actOn(command.population), *command.rows)};
    } catch (...) {
        std::swap(copy, m_world.m_populations[index]);
        throw;
    }
}

} // namespace biotope
