#include "core/life/hunters/hunters.h"

namespace biotope::hunters {
namespace {

void die(const ActContext& context)
{
    AgentStore& agents = context.agents;
    const float lifespan = context[parameter.lifespan];
    context.pool.forStrips(agents.size(), 8192, [&](Strip strip) {
        for (size_t row = strip.begin; row < strip.end; ++row) {
            if (context[column.health][row] <= 0) {
                agents.kill(row, Fate::Starved);
            } else if (lifespan > 0 && context[column.age][row] >= lifespan) {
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
    if (context.settings.on(parameter.restart) &&
        spawn(context, context.settings.whole(parameter.count)).size() > 0) {
        ++context[column.restarts][0];
    }
}

void Hunters::move(const ActContext& context) const
{
    AgentStore& agents = context.agents;
    auto& heading = context[column.heading];
    const Tuning tuning{context.settings};
    const float turnRate = context[parameter.turn];
    const float sizeCost = context[parameter.cost];
    const float sightCost = context[parameter.sightCost] * tuning.sight / 150;
    const float moveCost = context[parameter.moveCost];
    context.pool.forStrips(agents.size(), 8 * hunterStrip, [&](Strip strip) {
        for (size_t row = strip.begin; row < strip.end; ++row) {
            if (!agents.alive(row)) {
                continue;
            }
            const float turn = std::clamp(m_decisions[row][0], -1.F, 1.F);
            const float effort =
                std::clamp((m_decisions[row][1] + 1) / 2, 0.F, 1.F) * context[column.agility][row];
            heading[row] = wrappedAngle(heading[row] + turn * context[column.agility][row] *
                                                           turnRate * context.dt);
            const Vec2 wanted = direction(heading[row]) * (effort * tuning.speed);
            context.travel(row, wanted);
            if (agents.velocity(row) != wanted) {
                heading[row] = angleOf(agents.velocity(row));
            }

            const float eyes = tuning.eyeGenes
                                   ? float(raysOf(context[column.rays][row])) / rayCount *
                                         (1 + context[column.spread][row]) / 2
                                   : 1;
            context[column.health][row] -=
                (sizeCost * context[column.size][row] +
                 sightCost * context[column.sight][row] * eyes + moveCost * square(effort)) *
                context.dt;
            context[column.age][row] += context.dt;
        }
    });
}

} // namespace biotope::hunters
