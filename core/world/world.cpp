#include "core/world/world.h"

#include "core/world/placing.h"
#include <QElapsedTimer>
#include <bitset>

namespace biotope {

World::World(const Scenario& scenario, Machine& machine)
    : World(WorldState{scenario.afresh()}, machine)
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
    std::optional<ThreadPool::Heeding> finishing;
    if (state.tables.empty()) {
        state.scenario.checkStart();
    } else {
        state.scenario.checkSize();
        finishing.emplace(m_machine.pool, nullptr);
    }
    m_scenario = state.scenario;
    m_arena = m_scenario.arena();
    m_step = state.step;
    m_extinctions.clear();
    m_events.clear();
    m_populations.clear();
    for (const PopulationPlan& plan : m_scenario.populations) {
        m_populations.push_back(make(plan));
    }

    buildWalls();
    for (size_t index = 0; index < m_populations.size(); ++index) {
        if (state.tables.empty()) {
            m_populations[index].rules->start(actOn(m_populations[index]));
        } else {
            at(nameOf(index),
               [&] { m_populations[index].agents->restore(state.tables.at(index)); });
        }
    }
    settle(false);
    m_torn = false;
}

World::Population World::make(const PopulationPlan& plan) const
{
    return {std::make_unique<AgentStore>(plan.serial, plan.kind, plan.settings, m_arena,
                                         m_scenario.trailCells()),
            plan.kind->makeRules()};
}

void World::step()
{
    if (m_step >= maxSteps) {
        throw InputError(Text::tr("this world has used up its steps, which end at %1"), maxSteps);
    }
    QElapsedTimer clock;
    clock.start();
    auto endPhase = [&clock, began = qint64(0)](double& seconds) mutable {
        const qint64 now = clock.nsecsElapsed();
        seconds += double(now - std::exchange(began, now)) / 1e9;
    };
    ++m_step;
    m_torn = true;
    m_events.clear();
    m_extinctions.clear();
    std::bitset<Scenario::maxPopulations> wasAlive;
    std::vector<SenseContext> contexts;
    contexts.reserve(m_populations.size());
    for (size_t index = 0; index < m_populations.size(); ++index) {
        wasAlive[index] = population(index).anyLiving();
        contexts.emplace_back(contextOf(index), *m_populations[index].agents, m_nearby);
    }
    feed(contexts);
    endPhase(m_phaseSeconds.feed);
    for (const SenseContext& context : contexts) {
        m_machine.busyWith = context.population;
        m_populations[context.population].rules->sense(context);
    }
    endPhase(m_phaseSeconds.sense);
    for (size_t index = 0; index < m_populations.size(); ++index) {
        m_machine.busyWith = index;
        act(m_populations[index], wasAlive[index]);
    }
    endPhase(m_phaseSeconds.act);
    settle(true);
    layMarks();
    endPhase(m_phaseSeconds.settle);
    m_torn = false;
}

void World::act(const Population& population, bool wasAlive)
{
    const ActContext context = actOn(population);
    population.rules->act(context);
    if (!context.agents.anyLiving()) {
        if (wasAlive) {
            m_extinctions.push_back(context.agents.serial());
        }
        population.rules->whenEmpty(context);
    }
    regrow(context);
}

void World::makeUpRegrowth(std::uint64_t steps)
{
    const size_t before = agentCount();
    m_events.clear();
    for (const Population& growing : m_populations) {
        ActContext context = actOn(growing);
        context.dt *= float(steps);
        regrow(context);
    }
    if (agentCount() > before) {
        settle(false);
    }
}
void World::feed(const std::vector<SenseContext>& contexts)
{
    std::vector<Claim> claims;
    for (const SenseContext& context : contexts) {
        m_machine.busyWith = context.population;
        const std::vector<Claim> made = m_populations[context.population].rules->claim(context);
        claims.insert(claims.end(), made.begin(), made.end());
    }
    claims = winnersOf(std::move(claims));

    // Every meal is weighed before any is digested: an eater may be eaten in the same step.
    for (Claim& claim : claims) {
        AgentStore& prey = *m_populations[claim.preyPopulation].agents;
        claim.food = prey.kind().anatomy.food(prey, claim.prey);
        prey.kill(claim.prey, Fate::Eaten);
        if (m_keepsEvents) {
            m_events.push_back(
                {.agent = {population(claim.eaterPopulation).serial(), claim.eaterId},
                 .other = {prey.serial(), prey.idAt(claim.prey)},
                 .place = prey.place(claim.prey),
                 .type = LifeEvent::Type::Meal});
        }
    }
    for (const Claim& claim : claims) {
        const Population& eaters = m_populations[claim.eaterPopulation];
        eaters.rules->digest(actOn(eaters), claim);
    }
}

void World::layMarks()
{
    for (const Link& link : m_scenario.links) {
        if (link.verb != Verb::Marks) {
            continue;
        }
        const AgentStore& marker = population(link.subject);
        TrailField& trail = *m_populations[m_scenario.indexOf(link.object)].agents->trail();
        const KindSpec& kind = population(link.object).kind();
        m_marks.resize(marker.size());
        for (size_t channel = 0; channel < trail.channels(); ++channel) {
            if (!kind.trails.channels[channel].markable) {
                continue;
            }
            m_machine.pool.forStrips(marker.size(), 16384, [&](Strip strip) {
                for (size_t row = strip.begin; row < strip.end; ++row) {
                    m_marks[row] = trail.indexOf(channel, marker.place(row));
                }
            });
            trail.deposit(m_marks, float(link.weight) * m_scenario.world[worldParameter.dt],
                          m_machine.pool);
        }
    }
}

void World::settle(bool afterStep)
{
    constexpr std::uint64_t stepsBetweenTidying = 32;
    for (size_t index = 0; index < m_populations.size(); ++index) {
        const bool searched = std::ranges::any_of(m_scenario.links, [&](const Link& link) {
            return (link.verb == Verb::Eats && link.subject == population(index).serial()) ||
                   ((link.verb == Verb::Eats || link.verb == Verb::Flees) &&
                    link.object == population(index).serial());
        });
        m_populations[index].agents->settle(
            m_machine.pool, {searched, afterStep && m_step % stepsBetweenTidying == 0},
            m_keepsEvents ? &m_events : nullptr);
    }
}

void World::buildWalls()
{
    m_obstacles = Obstacles(m_arena, m_scenario.obstacles);
    for (const auto& population : m_populations) {
        if (TrailField* trail = population.agents->trail()) {
            trail->setWalls(m_arena, m_obstacles, m_machine.pool);
        }
    }
}

void World::rebuildWalls()
{
    buildWalls();
    for (const Population& covered : m_populations) {
        leaveObstacles(actOn(covered));
    }
}

Context World::groundOf(const AgentStore& agents) const
{
    return {m_machine.pool,
            m_machine.simd,
            m_arena,
            m_obstacles,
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
    for (const Link& link : m_scenario.links) {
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

CommandResult World::apply(const Command& command)
{
    const ThreadPool::Heeding finishing(m_machine.pool, nullptr);
    CommandResult result =
        std::visit([this](const auto& alternative) { return execute(alternative); }, command);
    m_events = LifeEvents();
    settle(false);
    return result;
}

CommandResult World::execute(const SetParameter& command)
{
    const Scenario::Entry entry = m_scenario.entry(command.parameter);
    Scenario changed = m_scenario;
    changed.set(entry.key(), command.value);
    if (command.value == entry.value) {
        return {};
    }
    if (entry.parameter->effect == Effect::OnRestart) {
        throw InputError(
            Text::tr(
                "%1 only takes effect on a restart, so it cannot change in a world that has begun"),
            entry.key());
    }
    changed.checkSize();
    const ActContext context = actOn(entry.population);
    context.agents.set(entry.handle, command.value);
    if (const auto count = context.agents.kind().founding.count;
        count && count->index == entry.handle.index) {
        resizeTo(context, size_t(command.value));
    }
    m_scenario = std::move(changed);
    return {};
}

CommandResult World::execute(const UseTool& command)
{
    const Obstacle stroke{command.from, command.to, command.radius};
    // A stroke has the shape of a wall, and the same limits.
    Scenario().addObstacle(stroke);
    if (command.tool == wallTool.key) {
        m_scenario.addObstacle(stroke);
        rebuildWalls();
    } else if (command.tool == unwallTool.key) {
        if (std::erase_if(m_scenario.obstacles,
                          [&](const Obstacle& wall) { return wall.touches(stroke); }) > 0) {
            buildWalls();
        }
    } else {
        const Population& user = m_populations[m_scenario.indexOf(command.population)];
        user.rules->use(actOn(user), command);
    }
    return {};
}

CommandResult World::execute(const PlaceAgents& command)
{
    // A copy takes the agents in, so that a bad row leaves the population as it was.
    const size_t index = m_scenario.indexOf(command.population);
    std::vector<StoredTable> tables;
    for (const Table* table : population(index).tables()) {
        if (table != &population(index).table() && table != &population(index).groups()) {
            tables.push_back(table->store());
        }
    }
    Population copy = make(m_scenario.populations[index]);
    copy.agents->restore(tables);
    const QStringList warnings = placeAgents(actOn(copy), *command.rows);
    m_populations[index] = std::move(copy);
    buildWalls();
    return {.warnings = warnings};
}

CommandResult World::execute(const AddPopulation& command)
{
    Scenario changed = m_scenario;
    const Serial serial = changed.addPopulation(command.name, command.kind);
    changed.checkSize();
    m_populations.push_back(make(changed.populations.back()));
    m_scenario = std::move(changed);
    buildWalls();
    m_populations.back().rules->start(actOn(serial));
    return {.population = serial};
}

CommandResult World::execute(const RemovePopulation& command)
{
    m_populations.erase(m_populations.begin() +
                        std::ptrdiff_t(m_scenario.indexOf(command.population)));
    m_scenario.removePopulation(command.population);
    return {};
}

CommandResult World::execute(const RenamePopulation& command)
{
    m_scenario.renamePopulation(command.population, command.name);
    return {};
}

CommandResult World::execute(const SetLinks& command)
{
    Scenario changed = m_scenario;
    changed.links.clear();
    for (const Link& link : command.links) {
        changed.addLink(link);
    }
    m_scenario = std::move(changed);
    return {};
}

CommandResult World::execute(const EditAgents& command)
{
    editAgents(actOn(command.population), command);
    return {};
}

CommandResult World::execute(const CloneAgent& command)
{
    const auto [population, original] = command.agent;
    return {AgentKey{population, cloneAgent(actOn(population), original)}};
}

CommandResult World::execute(const MoveAgent& command)
{
    moveAgent(actOn(command.agent.population), command.agent.id, command.place);
    return {};
}

CommandResult World::execute(const RemoveAgent& command)
{
    removeAgent(actOn(command.agent.population), command.agent.id);
    return {};
}

CommandResult World::execute(const ReleaseAgent& command)
{
    return {AgentKey{command.population,
                     releaseAgent(actOn(command.population), command.heredity, command.place)}};
}

CommandResult World::execute(const SetObstacles& command)
{
    Scenario checked;
    for (const Obstacle& obstacle : command.obstacles) {
        checked.addObstacle(obstacle);
    }
    m_scenario.obstacles = command.obstacles;
    rebuildWalls();
    return {};
}

CommandResult World::execute(const SetSeed& command)
{
    m_scenario.seed = command.seed;
    return {};
}

} // namespace biotope
