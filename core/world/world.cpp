#include "core/world/world.h"
#include <QElapsedTimer>

namespace biotope {

namespace {

/// The best claim on each prey, in the order of the prey.
std::vector<Claim> winnersOf(std::vector<Claim> claims)
{
    const auto preyOf = [](const Claim& c) { return std::pair(c.preyPopulation, c.prey); };
    const auto rankOf = [](const Claim& c) {
        return std::tuple(c.preyPopulation, c.prey, -c.strength, c.eaterId, c.eaterPopulation);
    };
    // Rivals are near each other in the list, so this leaves few of a crowd for the sort.
    std::array<size_t, 256> latest{};
    size_t kept = 0;
    for (const Claim& claim : claims) {
        size_t& rival = latest[claim.prey % latest.size()];
        if (rival >= kept || preyOf(claims[rival]) != preyOf(claim)) {
            rival = kept++;
            claims[rival] = claim;
        } else if (rankOf(claim) < rankOf(claims[rival])) {
            claims[rival] = claim;
        }
    }
    claims.resize(kept);
    std::ranges::sort(claims, {}, rankOf);
    claims.erase(std::ranges::unique(claims, {}, preyOf).begin(), claims.end());
    return claims;
}

} // namespace

World::World(const Scenario& scenario, Machine& machine)
    : World(WorldState{scenario.afresh()}, machine)
{
}

World::World(const WorldState& state, Machine& machine)
    : m_machine(machine), m_scenario(state.scenario), m_arena(m_scenario.arena()),
      m_step(state.step)
{
    m_scenario.checkSize();
    for (const PopulationPlan& plan : m_scenario.populations) {
        m_populations.push_back(make(plan));
    }

    buildWalls();
    for (size_t index = 0; index < m_populations.size(); ++index) {
        if (state.tables.empty()) {
            m_populations[index]->populate(contextOf(index));
        } else {
            at(nameOf(index),
               [&] { m_populations[index]->restore(contextOf(index), state.tables.at(index)); });
        }
    }
    settle(false);
}

std::unique_ptr<Population> World::make(const PopulationPlan& plan) const
{
    auto population = plan.kind->create(*plan.kind, plan.settings);
    population->prepare(plan.serial, m_arena, m_scenario.trailCells());
    return population;
}

void World::step()
{
    if (m_step >= maxSteps) {
        throw InputError(Text::tr("%1 must be from %2 to %3, not %4"), "step", 0, maxSteps,
                         m_step + 1);
    }
    QElapsedTimer clock;
    clock.start();
    auto endPhase = [&clock, began = qint64(0)](double& seconds) mutable {
        const qint64 now = clock.nsecsElapsed();
        seconds += double(now - std::exchange(began, now)) / 1e9;
    };
    ++m_step;
    std::vector<Context> contexts;
    contexts.reserve(m_populations.size());
    for (size_t index = 0; index < m_populations.size(); ++index) {
        contexts.push_back(contextOf(index));
    }
    feed(contexts);
    endPhase(m_phaseSeconds.feed);
    for (const Context& context : contexts) {
        m_populations[context.population]->sense(context);
    }
    endPhase(m_phaseSeconds.sense);
    for (const Context& context : contexts) {
        m_populations[context.population]->act(context);
    }
    endPhase(m_phaseSeconds.act);
    settle(true);
    mark();
    endPhase(m_phaseSeconds.settle);
}

void World::makeUpRegrowth(std::uint64_t steps)
{
    const size_t before = agentCount();
    for (size_t index = 0; index < m_populations.size(); ++index) {
        if (m_populations[index]->settings().find(regrowth.key) == &regrowth) {
            Context context = contextOf(index);
            context.dt *= float(steps);
            m_populations[index]->regrow(context);
        }
    }
    if (agentCount() > before) {
        settle(false);
    }
}
void World::feed(const std::vector<Context>& contexts)
{
    std::vector<Claim> claims;
    for (const Context& context : contexts) {
        const std::vector<Claim> made = m_populations[context.population]->claim(context);
        claims.insert(claims.end(), made.begin(), made.end());
    }
    claims = winnersOf(std::move(claims));

    // Every meal is weighed before any is digested: an eater may be eaten in the same step.
    m_eaten.clear();
    for (Claim& claim : claims) {
        Population& prey = *m_populations[claim.preyPopulation];
        claim.food = prey.foodValue(claim.prey);
        prey.kill(claim.prey, Fate::Eaten);
        m_eaten.push_back(
            {claim.preyPopulation, prey.idAt(claim.prey), claim.eaterPopulation, claim.eaterId});
    }
    for (const Claim& claim : claims) {
        m_populations[claim.eaterPopulation]->digest(contexts[claim.eaterPopulation], claim);
    }
}

void World::mark()
{
    for (const Link& link : m_scenario.links) {
        if (link.verb != Verb::Marks) {
            continue;
        }
        const Population& marker = population(link.subject);
        TrailField& trail = *m_populations[m_scenario.indexOf(link.object)]->trail();
        const Kind& kind = population(link.object).kind();
        m_marks.resize(marker.size());
        for (size_t channel = 0; channel < trail.channels(); ++channel) {
            if (!kind.trails[channel].markable) {
                continue;
            }
            m_machine.pool.forStrips(marker.size(), 16384, [&](Strip strip) {
                for (size_t row = strip.begin; row < strip.end; ++row) {
                    m_marks[row] = trail.indexOf(channel, marker.place(row));
                }
            });
            trail.deposit(m_marks, float(link.weight) * m_scenario.world[worldParameter::dt],
                          m_machine.pool);
        }
    }
}

void World::settle(bool afterStep)
{
    for (size_t index = 0; index < m_populations.size(); ++index) {
        const bool sought = std::ranges::any_of(m_scenario.links, [&](const Link& link) {
            return (link.verb == Verb::Eats && link.subject == population(index).serial()) ||
                   ((link.verb == Verb::Eats || link.verb == Verb::Flees) &&
                    link.object == population(index).serial());
        });
        m_populations[index]->settle(contextOf(index), sought, afterStep);
    }
}

void World::buildWalls()
{
    m_obstacles = Obstacles(m_arena, m_scenario.obstacles);
    for (const auto& population : m_populations) {
        if (TrailField* trail = population->trail()) {
            trail->setWalls(m_arena, m_obstacles, m_machine.pool);
        }
    }
}

Context World::contextOf(size_t population) const
{
    Context context{.pool = m_machine.pool,
                    .simd = m_machine.simd,
                    .arena = m_arena,
                    .obstacles = m_obstacles,
                    .dt = m_scenario.world[worldParameter::dt],
                    .step = m_step,
                    .seed = m_scenario.seed +
                            Id(m_populations[population]->serial()) * 0x9e3779b97f4a7c15,
                    .population = population};
    for (const Link& link : m_scenario.links) {
        const auto relation = [&](Serial serial) {
            const size_t other = m_scenario.indexOf(serial);
            return Relation{other, m_populations[other]->bodies(), m_populations[other]->trail(),
                            float(link.radius), float(link.weight)};
        };
        if (link.subject == m_populations[population]->serial() && link.verb != Verb::Marks) {
            const std::array lists{&context.eats, &context.flees, &context.follows};
            lists[size_t(link.verb)]->push_back(relation(link.object));
        } else if (link.object == m_populations[population]->serial() && link.verb == Verb::Eats) {
            context.eatenBy.push_back(relation(link.subject));
        }
    }
    return context;
}

const Population* World::find(Serial serial) const
{
    return m_scenario.find(serial) != nullptr ? &population(serial) : nullptr;
}

size_t World::agentCount() const
{
    size_t count = 0;
    for (const auto& population : m_populations) {
        count += population->size();
    }
    return count;
}

std::optional<AgentKey> World::eaterOf(const AgentKey& prey) const
{
    for (const Eaten& meal : m_eaten) {
        if (meal.prey == prey.id && population(meal.preyPopulation).serial() == prey.population) {
            return AgentKey{population(meal.eaterPopulation).serial(), meal.eater};
        }
    }
    return std::nullopt;
}

WorldState World::store() const
{
    WorldState state{m_scenario, m_step};
    for (const auto& population : m_populations) {
        auto& tables = state.tables.emplace_back();
        for (const Table* table : population->tables()) {
            tables.push_back(table->store());
        }
    }
    return state;
}

} // namespace biotope
