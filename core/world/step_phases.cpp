#include "core/world/step_phases.h"
#include "core/behaviour/population_size.h"
#include "core/scenario/rulebook.h"
#include "core/world/world.h"

namespace biotope {

void StepPhases::run()
{
    m_nearby.fit(m_world.machine().pool);
    m_chargedUntil = Interruption::now();
    size_t phases = 1;
    for (size_t index = 0; index < m_populations.size(); ++index) {
        m_wasAlive[index] = m_world.population(index).anyLiving();
        phases = std::max(phases, m_world.population(index).kind().phases);
    }
    const bool tookTurns = takeTurns();
    charge(m_seconds.act);
    for (size_t phase = 0; phase < phases; ++phase) {
        if (tookTurns || phase > 0) {
            m_world.settle(false);
            charge(m_seconds.settle);
        }
        runPhase(phase);
    }
    m_world.followCycles();
    m_world.settle(true);
    layMarks();
    m_world.holdEvents();
    charge(m_seconds.settle);
}

bool StepPhases::takeTurns()
{
    return m_world.scenario().rules && rules().takeTurns(*this);
}

void StepPhases::charge(double& seconds)
{
    const double now = Interruption::now();
    seconds += now - std::exchange(m_chargedUntil, now);
}

void StepPhases::runPhase(size_t phase)
{
    std::vector<SenseContext> contexts;
    contexts.reserve(m_populations.size());
    for (size_t index = 0; index < m_populations.size(); ++index) {
        if (AgentStore& agents = *m_populations[index].agents; phase < agents.kind().phases) {
            contexts.emplace_back(m_world.contextOf(index), agents, m_nearby).phase = phase;
        }
    }
    feed(contexts);
    charge(m_seconds.feed);

    for (const SenseContext& context : contexts) {
        m_world.machine().busyWith = context.population;
        m_populations[context.population].behaviour->sense(context);
    }
    charge(m_seconds.sense);

    for (size_t index = 0; index < m_populations.size(); ++index) {
        m_world.machine().busyWith = index;
        const ActContext context = actIn(index, phase);
        if (phase < context.agents.kind().phases) {
            m_populations[index].behaviour->act(context);
        }
        if (phase == 0) {
            m_world.m_terrain.carry(context);
        }
        noteExtinction(index);
        if (phase == 0) {
            regrow(context);
        }
    }
    for (const SenseContext& context : contexts) {
        m_populations[context.population].behaviour->conclude(actIn(context.population, phase));
    }
    charge(m_seconds.act);
}

// Those that a user or an event has removed did not die out, and stay away.
void StepPhases::noteExtinction(size_t population)
{
    if (const AgentStore& agents = m_world.population(population);
        m_wasAlive[population] && !agents.anyLiving()) {
        m_wasAlive[population] = false;
        m_world.m_extinctions.push_back(agents.serial());
        m_populations[population].behaviour->whenEmpty(actOn(population));
    }
}

const Rulebook& StepPhases::rules() const
{
    return *m_world.scenario().rules;
}

std::vector<Peer> StepPhases::everyone() const
{
    std::vector<Peer> peers;
    peers.reserve(m_populations.size());
    for (size_t index = 0; index < m_populations.size(); ++index) {
        peers.push_back(
            {&m_world.scenario().populations[index], m_populations[index].agents.get()});
    }
    return peers;
}

ActContext StepPhases::actOn(size_t population)
{
    return m_world.actOn(m_populations[population]);
}

ActContext StepPhases::actIn(size_t population, size_t phase)
{
    ActContext context = actOn(population);
    context.phase = phase;
    return context;
}

void StepPhases::grant(Claim& claim)
{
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
        grant(claim);
    }
    std::vector<Claim> meals;
    if (m_world.scenario().rules) {
        for (const SenseContext& context : contexts) {
            m_populations[context.population].behaviour->commit(
                actIn(context.population, context.phase), m_transfers);
        }
        meals = m_transfers.settle(m_world.machine().pool, [this](size_t field) -> AgentStore& {
            return *m_populations[field].agents;
        });
    }
    for (const std::vector<Claim>* list : {&claims, &meals}) {
        for (const Claim& claim : *list) {
            const LivePopulation& eaters = m_populations[claim.eaterPopulation];
            eaters.behaviour->digest(m_world.actOn(eaters), claim);
        }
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
