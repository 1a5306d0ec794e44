// The phases of a step.

#include "core/behaviour/population_size.h"
#include "core/world/world.h"

#include <bitset>

namespace biotope {

void World::step()
{
    if (m_step >= maxSteps) {
        throw InputError(Text::tr("this world has used up its steps, which end at %1"), maxSteps);
    }
    auto endPhase = [began = Interruption::now()](double& seconds) mutable {
        const double now = Interruption::now();
        seconds += now - std::exchange(began, now);
    };
    ++m_step;
    m_isMidStep = true;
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
        m_populations[context.population].behaviour->sense(context);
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
    m_isMidStep = false;
}

void World::act(const Population& population, bool wasAlive)
{
    const ActContext context = actOn(population);
    population.behaviour->act(context);
    m_terrain.carry(context);
    // Those that a user or an event has removed did not die out, and stay away.
    if (wasAlive && !context.agents.anyLiving()) {
        m_extinctions.push_back(context.agents.serial());
        population.behaviour->whenEmpty(context);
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
        const std::vector<Claim> made = m_populations[context.population].behaviour->claim(context);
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
            prey.setKiller(claim.prey, eater);
            m_events.push_back({.agent = eater,
                                .other = {prey.serial(), prey.idAt(claim.prey)},
                                .place = prey.place(claim.prey),
                                .type = LifeEvent::Type::Meal,
                                .grazed = claim.grazed});
        }
    }
    if (m_scenario.rules) {
        for (const Population& population : m_populations) {
            population.behaviour->commit(actOn(population), m_transfers);
        }
        std::ranges::copy(m_transfers.settle([this](size_t field) -> AgentStore& {
            return *m_populations[field].agents;
        }),
                          std::back_inserter(claims));
    }
    for (const Claim& claim : claims) {
        const Population& eaters = m_populations[claim.eaterPopulation];
        eaters.behaviour->digest(actOn(eaters), claim);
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

} // namespace biotope
