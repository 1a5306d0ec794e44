#include "core/world/world.h"

namespace biotope {

void World::apply(const Command& command)
{
    std::visit([this](const auto& alternative) { execute(alternative); }, command);
    m_eaten.clear();
    settle(false);
}

void World::execute(const SetParameter& command)
{
    const Scenario::Entry entry = m_scenario.entry(command.parameter);
    Scenario changed = m_scenario;
    changed.set(entry.key(), command.value);
    if (command.value == entry.value) {
        return;
    }
    if (entry.parameter->effect == Effect::OnRestart) {
        throw InputError(
            Text::tr(
                "%1 only takes effect on a restart, so it cannot change in a world that has begun"),
            entry.key());
    }
    changed.checkSize();
    const size_t index = m_scenario.indexOf(entry.population);
    m_populations[index]->set(contextOf(index), *entry.parameter, command.value);
    m_scenario = std::move(changed);
}

void World::execute(const UseTool& command)
{
    const Obstacle stroke{command.from, command.to, command.radius};
    // A stroke has the shape of a wall, and the same limits.
    Scenario().addObstacle(stroke);
    if (command.tool == wallTool.key) {
        m_scenario.addObstacle(stroke);
        buildWalls();
    } else if (command.tool == unwallTool.key) {
        if (std::erase_if(m_scenario.obstacles,
                          [&](const Obstacle& wall) { return wall.touches(stroke); }) > 0) {
            buildWalls();
        }
    } else {
        const size_t index = m_scenario.indexOf(command.population);
        m_populations[index]->use(contextOf(index), command);
    }
}

void World::execute(const PlaceAgents& command)
{
    // A copy takes the agents in, so that a bad row leaves the population as it was.
    const size_t index = m_scenario.indexOf(command.population);
    std::vector<StoredTable> tables;
    for (const Table* table : m_populations[index]->tables()) {
        if (table != &m_populations[index]->agents() && table != &m_populations[index]->groups()) {
            tables.push_back(table->store());
        }
    }
    auto copy = make(m_scenario.populations[index]);
    copy->restore(contextOf(index), tables);
    copy->replaceAgents(contextOf(index), *command.rows);
    m_populations[index] = std::move(copy);
    buildWalls();
}

void World::execute(const AddPopulation& command)
{
    Scenario changed = m_scenario;
    changed.addPopulation(command.name, *command.kind);
    changed.checkSize();
    m_populations.push_back(make(changed.populations.back()));
    m_scenario = std::move(changed);
    buildWalls();
    m_populations.back()->populate(contextOf(m_populations.size() - 1));
}

void World::execute(const RemovePopulation& command)
{
    m_populations.erase(m_populations.begin() +
                        std::ptrdiff_t(m_scenario.indexOf(command.population)));
    m_scenario.removePopulation(command.population);
}

void World::execute(const RenamePopulation& command)
{
    m_scenario.renamePopulation(command.population, command.name);
}

void World::execute(const SetLinks& command)
{
    Scenario changed = m_scenario;
    changed.links.clear();
    for (const Link& link : command.links) {
        changed.addLink(link);
    }
    m_scenario = std::move(changed);
}

void World::execute(const EditAgents& command)
{
    const size_t index = m_scenario.indexOf(command.population);
    m_populations[index]->edit(contextOf(index), command);
}

void World::execute(const CloneAgent& command)
{
    const size_t index = m_scenario.indexOf(command.agent.population);
    m_populations[index]->clone(contextOf(index), command.agent.id);
}

void World::execute(const MoveAgent& command)
{
    const size_t index = m_scenario.indexOf(command.agent.population);
    m_populations[index]->move(contextOf(index), command.agent.id, command.place);
}

void World::execute(const RemoveAgent& command)
{
    m_populations[m_scenario.indexOf(command.agent.population)]->remove(command.agent.id);
}

void World::execute(const ReleaseAgent& command)
{
    const size_t index = m_scenario.indexOf(command.population);
    m_populations[index]->release(contextOf(index), command.heredity, command.place);
}

} // namespace biotope
