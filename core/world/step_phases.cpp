#include "core/world/step_phases.h"

#include "core/behaviour/population_size.h"
#include "core/world/world.h"

#include <bitset>

namespace biotope {

void StepPhases::run()
{
    m_nearby.fit(m_world.machine().pool);
    auto endPhase = [began = Interruption::now()](double& seconds) mutable {
        const double now = Interruption::now();
        seconds += now - std::exchange(began, now);
    };
    std::bitset<Scenario::maxPopulations> wasAlive;
    std::vector<SenseContext> contexts;
    contexts.reserve(m_populations.size());
    for (size_t index = 0; index < m_populations.size(); ++index) {
        wasAlive[index] = m_world.population(index).anyLiving();
        contexts.emplace_back(m_world.contextOf(index), *m_populations[index].agents, m_nearby);
    }
    feed(contexts);
    endPhase(m_seconds.feed);
    for (const SenseContext& context : contexts) {
        m_world.machine().busyWith = context.population;
        m_populations[context.population].behaviour->sense(context);
    }
    endPhase(m_seconds.sense);
    for (size_t index = 0; index < m_populations.size(); ++index) {
        m_world.machine().busyWith = index;
        act(m_populations[index], wasAlive[index]);
    }
    endPhase(m_seconds.act);
    m_world.followCycles();
    m_world.settle(true);
    layMarks();
    m_world.holdEvents();
    endPhase(m_seconds.settle);
}

void StepPhases::act(const LivePopulation& population, bool wasAlive)
{
    const ActContext context = m_world.actOn(population);
    population.behaviour->act(context);
    m_world.m_terrain.carry(context);
    // Those that a user or an event has removed did not die out, and stay away.
    if (wasAlive && !context.agents.anyLiving()) {
        m_world.m_extinctions.push_back(context.agents.serial());
        population.behaviour->whenEmpty(context);
    }
    regrow(context);
}

void StepPhases::feed(const std::vector<SenseContext>& contexts)
{
    std::vector<Claim> claims;
    for (const SenseContext& context : contexts) {
        m_world.machine().busyWith = context.population;
        const std::vector<Claim> made = m_populations[context.population].behaviour->claim(context);
        claims.insert(claims.end(), made.begin(), made.end());
    }
    claims = winnersOf(std::move(claims));

    // Every meal is weighed before any is digested: an eater may be eaten in the same step.
    for (Claim& claim : claims) {
        AgentStore& prey = *m_populations[claim.preyPopulation].agents;
        claim.worth = prey.kind().anatomy.food(prey, claim.prey);
        claim.food = float(prey.kind().written ? std::clamp(claim.worth, 0.0, 1e9) : claim.worth);
        prey.kill(claim.prey, Fate::Eaten);
        if (m_world.m_keepsEvents) {
            const AgentKey eater{m_world.population(claim.eaterPopulation).serial(), claim.eaterId};
            prey.setKiller(claim.prey, eater);
            m_world.m_events.push_back({.agent = eater,
                                        .other = {prey.serial(), prey.idAt(claim.prey)},
                                        .place = prey.place(claim.prey),
                                        .type = LifeEvent::Type::Meal,
                                        .grazed = claim.grazed});
        }
    }
    if (m_world.scenario().rules) {
        for (const LivePopulation& population : m_populations) {
            population.behaviour->commit(m_world.actOn(population), m_transfers);
        }
        std::ranges::copy(m_transfers.settle([this](size_t field) -> AgentStore& {
            return *m_populations[field].agents;
        }),
                          std::back_inserter(claims));
    }
    for (const Claim& claim : claims) {
        const LivePopulation& eaters = m_populations[claim.eaterPopulation];
        eaters.behaviour->digest(m_world.actOn(eaters), claim);
    }
}

void StepPhases::layMarks()
{
    for (const Link& link : m_world.present().links) {
        if (link.verb != Verb::Marks) {
            continue;
        }
        const AgentStore& marker = m_world.population(link.subject);
        TrailField& trail = *m_populations[m_world.scenario().indexOf(link.object)].agents->trail();
        const KindSpec& kind = m_world.population(link.object).kind();
        m_marks.resize(marker.size());
        for (size_t channel = 0; channel < trail.channels(); ++channel) {
            if (!kind.trails.channels[channel].markable) {
                continue;
            }
            m_world.machine().pool.forStrips(marker.size(), 16384, [&](Strip strip) {
                for (size_t row = strip.begin; row < strip.end; ++row) {
                    m_marks[row] = trail.indexOf(channel, marker.place(row));
                }
            });
            trail.deposit(m_marks, float(link.weight) * m_world.scenario().world[worldParameter.dt],
                          m_world.machine().pool);
        }
    }
}

} // namespace biotope
