#include "core/life/hunters/hunters.h"
#include "core/behaviour/population_size.h"

namespace biotope::hunters {
namespace {

void die(const ActContext& context)
{
    AgentStore& agents = context.agents;
    const ZonedParameter lifespans = context.local(parameter.lifespan);
    context.pool.forStrips(agents.size(), 8192, [&](Strip strip) {
        for (size_t row = strip.begin; row < strip.end; ++row) {
            if (context[column.health][row] <= 0) {
                agents.kill(row, Fate::Starved);
            } else if (const float lifespan = lifespans(agents.place(row));
                       lifespan > 0 && context[column.age][row] >= lifespan) {
                agents.kill(row, Fate::OldAge);
            }
        }
    });
}

} // namespace

void Hunters::sense(const SenseContext& context)
{
    see(context);
    court(context);
}

void Hunters::act(const ActContext& context)
{
    move(context);
    reproduce(context);
    die(context);
}

void Hunters::whenEmpty(const ActContext& context)
{
    if (context.settings.on(parameter.restart)) {
        populate(context, *this);
        context[column.restarts][0] += context.agents.anyLiving() ? 1 : 0;
    }
}

void Hunters::move(const ActContext& context) const
{
    AgentStore& agents = context.agents;
    auto& heading = context[column.heading];
    const Tuning tuning{context.settings};
    const ZonedParameter speed = context.local(parameter.speed);
    const ZonedParameter turnRate = context.local(parameter.turn);
    const ZonedParameter sight = context.local(parameter.sight);
    const ZonedParameter sizeCost = context.local(parameter.cost);
    const ZonedParameter sightCost = context.local(parameter.sightCost);
    const ZonedParameter moveCost = context.local(parameter.moveCost);
    context.pool.forStrips(agents.size(), hunterStrip, [&](Strip strip) {
        for (size_t row = strip.begin; row < strip.end; ++row) {
            if (agents.alive(row)) {
                const float turn = std::clamp(m_decisions[row][0], -1.F, 1.F);
                heading[row] =
                    wrappedAngle(heading[row] + turn * context[column.agility][row] *
                                                    turnRate(agents.place(row)) * context.dt);
            }
        }
        const auto facings = directionsOf<hunterStrip>(&heading[strip.begin], strip.size());
        for (size_t row = strip.begin; row < strip.end; ++row) {
            if (!agents.alive(row)) {
                continue;
            }
            const Vec2 here = agents.place(row);
            const float effort =
                std::clamp((m_decisions[row][1] + 1) / 2, 0.F, 1.F) * context[column.agility][row];
            const Vec2 wanted = facings[row - strip.begin] * (effort * speed(here));
            context.travel(row, wanted);
            if (agents.velocity(row) != wanted) {
                heading[row] = angleOf(agents.velocity(row));
            }

            const float eyes = tuning.eyeGenes
                                   ? float(raysOf(context[column.rays][row])) / rayCount *
                                         (1 + context[column.spread][row]) / 2
                                   : 1;
            context[column.health][row] -=
                (sizeCost(here) * context[column.size][row] +
                 sightCost(here) * sight(here) / 150 * context[column.sight][row] * eyes +
                 moveCost(here) * square(effort)) *
                context.dt;
            context[column.age][row] += context.dt;
        }
    });
}

} // namespace biotope::hunters
