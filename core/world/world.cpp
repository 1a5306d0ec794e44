#include "core/world/world.h"

#include "core/world/amending.h"
#include "core/world/batches.h"
#include "core/world/placing.h"
#include "core/world/rewriting.h"
#include "core/world/schedule.h"
#include "core/world/stocking.h"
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
            populate(actOn(m_populations[index]), *m_populations[index].rules);
        } else {
            at(nameOf(index),
               [&] { m_populations[index].agents->restore(state.tables.at(index)); });
        }
    }
    settle(false);
    if (state.tables.empty()) {
        holdEvents();
    }
    m_torn = false;
}

World::Population World::make(const PopulationPlan& plan, const Scenario& present) const
{
    auto agents = std::make_unique<AgentStore>(plan.serial, plan.kind, plan.settings, m_arena,
                                               m_scenario.trailCells());
    m_terrain.furnish(*agents, present);
    if (TrailField* trail = agents->trail()) {
        trail->setWalls(m_arena, m_terrain.obstacles(), m_machine.pool);
    }
    return {std::move(agents), plan.kind->makeRules()};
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
    followCycles();
    settle(true);
    layMarks();
    holdEvents();
    endPhase(m_phaseSeconds.settle);
    m_torn = false;
}

void World::act(const Population& population, bool wasAlive)
{
    const ActContext context = actOn(population);
    population.rules->act(context);
    m_terrain.carry(context);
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
            const AgentKey eater{population(claim.eaterPopulation).serial(), claim.eaterId};
            prey.blame(claim.prey, eater);
            m_events.push_back({.agent = eater,
                                .other = {prey.serial(), prey.idAt(claim.prey)},
                                .place = prey.place(claim.prey),
                                .type = LifeEvent::Type::Meal,
                                .grazed = claim.grazed});
        }
    }
    if (m_scenario.rules) {
        for (const Population& population : m_populations) {
            population.rules->commit(actOn(population), m_transfers);
        }
        std::ranges::copy(m_transfers.settle([this](size_t field) -> AgentStore& {
            return *m_populations[field].agents;
        }),
                          std::back_inserter(claims));
    }
    for (const Claim& claim : claims) {
        const Population& eaters = m_populations[claim.eaterPopulation];
        eaters.rules->digest(actOn(eaters), claim);
    }
}

void World::layMarks()
{
    for (const Link& link : m_present.links) {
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
        m_populations[index].agents->settle(
            m_machine.pool, {isSearched(index), afterStep && m_step % stepsBetweenTidying == 0},
            m_keepsEvents ? &m_events : nullptr);
    }
}

void World::refresh()
{
    const bool newWalls = m_terrain.update(m_present);
    for (const Population& population : m_populations) {
        m_terrain.furnish(*population.agents, m_present);
        if (TrailField* trail = population.agents->trail(); newWalls && trail != nullptr) {
            trail->setWalls(m_arena, m_terrain.obstacles(), m_machine.pool);
        }
        if (newWalls) {
            leaveObstacles(actOn(population));
        }
    }
}

void World::adopt(Scenario present)
{
    const Scenario former = std::exchange(m_present, std::move(present));
    std::vector<Settings> before;
    for (const Population& population : m_populations) {
        before.push_back(population.agents->settings());
    }
    refresh();
    for (size_t index = 0; index < m_populations.size(); ++index) {
        const ActContext context = actOn(m_populations[index]);
        const auto count = context.agents.kind().founding.count;
        if (!count || context.settings.parameters()[count->index].effect != Effect::Live) {
            continue;
        }
        const auto hasChanged = [&](int zone) {
            if (zone < 0) {
                return before[index].value(*count) != context.settings.value(*count);
            }
            const auto countIn = [&](const Scenario& scenario) {
                const auto found =
                    scenario.habitat.findZone(m_present.habitat.zones[size_t(zone)].name);
                const QString key = scenario.keyOf(
                    {context.agents.serial(), context.settings.parameters()[count->index].key});
                return found ? scenario.habitat.zones[*found].valueOf(key) : std::nullopt;
            };
            return countIn(former) != countIn(m_present);
        };
        trimToCount(context, hasChanged);
        fillToCount(context, hasChanged);
    }
}

// A count that a cycle raises is only a limit: filling up in every step would undo all grazing.
void World::followCycles()
{
    if (m_present.habitat.cycles.empty()) {
        return;
    }
    driveCycles(m_present, m_step);
    refresh();
    for (size_t index = 0; index < m_populations.size(); ++index) {
        const KindSpec& kind = population(index).kind();
        const QString key =
            kind.founding.count
                ? nameOf(index) + '.' + kind.parameters.all()[kind.founding.count->index].key
                : QString();
        if (std::ranges::any_of(m_present.habitat.cycles, [&](const Cycle& cycle) {
                return cycle.key.section('@', 0, 0) == key;
            })) {
            trimToCount(actOn(m_populations[index]), [](int) { return true; });
        }
    }
}

// Each action is settled as a command would be, so that the two give the same agents.
void World::holdEvents()
{
    for (const Event& event : m_scenario.habitat.events) {
        for (size_t action = 0; event.at == double(m_step) && action < event.actions.size();
             ++action) {
            perform(event.actions[action]);
            settle(false);
        }
    }
}

void World::perform(const Event::Action& action)
{
    if (action.deed == Event::Deed::Set) {
        Scenario changed = m_present;
        changed.set(action.key, action.value);
        driveCycles(changed, m_step);
        adopt(std::move(changed));
        return;
    }
    const ActContext context = actOn(m_scenario.serialOf(action.key.section('@', 0, 0)));
    const auto zone = m_scenario.habitat.findZone(action.key.section('@', 1));
    const std::shared_ptr<const Region> region = zone ? m_terrain.regionOf(*zone) : nullptr;
    if (zone && !region) {
        return;
    }
    if (action.deed == Event::Deed::Add) {
        introduce(context, region.get(), size_t(action.value));
    } else {
        removeByLot(context, region.get(), [&](size_t present) {
            return size_t(action.deed == Event::Deed::Cull
                              ? std::round(action.value * double(present))
                              : action.value);
        });
    }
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

CommandResult World::apply(const Command& command)
{
    const ThreadPool::Heeding finishing(m_machine.pool, nullptr);
    CommandResult result = execute(command);
    m_events = LifeEvents();
    settle(false);
    return result;
}

CommandResult World::execute(const Command& command)
{
    const auto* stroke = std::get_if<UseTool>(&command);
    if (stroke != nullptr) {
        // A stroke has the shape of a wall, and the same limits.
        Scenario().addObstacle({stroke->from, stroke->to, stroke->radius});
    }
    if (amends(command)) {
        Scenario changed = amended(m_scenario, command, m_step);
        if (std::holds_alternative<StartOver>(command)) {
            restore({std::move(changed)});
            return {};
        }
        const bool adds = changed.populationsMade > m_scenario.populationsMade;
        amend(std::move(changed));
        return {.population =
                    adds ? std::optional(m_scenario.populations.back().serial) : std::nullopt};
    }
    if (const auto* placing = std::get_if<PlaceAgents>(&command)) {
        return place(*placing);
    }
    if (const auto* adding = std::get_if<AddAgents>(&command)) {
        // What only the kind can refuse shows in an empty population, and so does no harm.
        const Population trial = make(m_scenario.plan(adding->population), m_present);
        addAgents(actOn(trial), *adding);
        const ActContext context = actOn(adding->population);
        return {.agent = AgentKey{adding->population, addAgents(context, *adding)}};
    }
    if (stroke != nullptr) {
        const Population& user = m_populations[m_scenario.indexOf(stroke->population)];
        user.rules->use(actOn(user), *stroke);
        return {};
    }
    return editBy(command, [this](Serial serial) { return actOn(serial); });
}

void World::amend(Scenario scenario)
{
    m_scenario = std::move(scenario);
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
    adopt(std::move(present));
    while (m_populations.size() < m_scenario.populations.size()) {
        const Population& added = m_populations.emplace_back(
            make(m_scenario.populations[m_populations.size()], m_present));
        populate(actOn(added), *added.rules);
    }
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
    const QStringList warnings = placeAgents(actOn(copy), *command.rows);
    m_populations[index] = std::move(copy);
    return {.warnings = warnings};
}

} // namespace biotope
