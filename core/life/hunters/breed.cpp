#include "core/behaviour/brain_inheritance.h"
#include "core/life/hunters/hunters.h"

namespace biotope::hunters {
namespace {

void conceive(const ActContext& context, const Birth& birth, size_t child)
{
    auto& health = context[column.health];
    auto& sizeGene = context[column.size];

    const Row mother = birth.parent;
    const bool mated = birth.mate != noRow;
    Random random = context.random(context.agents.idAt(child), "conceive");
    for (size_t gene = 0; gene < column.genes.size(); ++gene) {
        Column<float>& values = context[column.genes[gene]];
        values[child] = values[mated && random.chance(0.5F) ? birth.mate : mother];
        if (gene < genesInUse(context.settings) &&
            random.chance(context.at(parameter.mutationRate, mother))) {
            values[child] = drawGene(context.settings, random);
        }
    }

    inheritBrain(context[column.brain], birth, child,
                 {context.at(parameter.weightMutation, mother),
                  context.at(parameter.weightStep, mother),
                  context.at(parameter.structureMutation, mother),
                  context.settings.whole(parameter.maxHidden)},
                 random);

    const float birthHealth = context[parameter.health];
    const bool paid = context.settings.on(parameter.paidBreeding);
    health[child] = birthHealth * sizeGene[paid ? mother : child];
    health[mother] -= paid ? health[child] : 0;
    context[column.heading][child] = random.angle();
    // Far enough that their bodies do not touch, and facing away.
    const float gap = 0.55F * context[parameter.size] * (sizeGene[mother] + sizeGene[child]);
    context.agents.setPlace(child, context.moved(context.agents.place(mother),
                                                 direction(context[column.heading][child]) * gap));
    context[column.blind][child] = context[column.blind][mother];
    context[column.generation][child] = oneMore(context[column.generation][mother]);
}

} // namespace

// Mates are found before anyone moves, while the grid is true.
void Hunters::court(const SenseContext& context)
{
    const AgentStore& agents = context.agents;
    const ZonedParameter rate = context.local(parameter.reproductionRate);
    const float neededHealth =
        context.settings.on(parameter.paidBreeding) ? 2 * context[parameter.health] : 0;

    const bool sexual = context.settings.on(parameter.sexual);
    const Bodies own = agents.bodies();
    m_births = context.pool.collect<Birth>(
        agents.size(), 16 * hunterStrip, [&](Strip strip, std::vector<Birth>& births) {
            for (size_t row = strip.begin; row < strip.end; ++row) {
                if (!agents.alive(row) ||
                    context[column.health][row] < neededHealth * context[column.size][row]) {
                    continue;
                }
                Random random = context.random(agents.idAt(row), "breed");
                if (!random.chance(rate(agents.place(row)) * context.dt)) {
                    continue;
                }
                Birth birth{Row(row), noRow, random.bits()};
                if (sexual) {
                    Nearby& near = context.nearby(strip);
                    context.see(near, own,
                                {agents.place(row),
                                 context[column.sight][row] * context.at(parameter.sight, row),
                                 Reaching::Discs, Row(row)});
                    const auto mate = near.nearest([&](Row other) {
                        return context[column.species][other] == context[column.species][row];
                    });
                    if (mate) {
                        birth.mate = near.row(*mate);
                    }
                }
                births.push_back(birth);
            }
        });
}

void Hunters::reproduce(const ActContext& context)
{
    if (context.settings.on(parameter.paidBreeding)) {
        const float birthHealth = context[parameter.health];
        std::erase_if(m_births, [&](const Birth& birth) {
            return context[column.health][birth.parent] <
                   2 * birthHealth * context[column.size][birth.parent];
        });
    }
    const Rows born = breed(context, m_births, context.settings.whole(parameter.maxCount));
    context.pool.forStrips(born.size(), 8, [&](Strip strip) {
        for (size_t index = strip.begin; index < strip.end; ++index) {
            conceive(context, m_births[index], born.begin + index);
        }
    });
    classify(context, born, [&](size_t child) {
        return context[column.species][m_births[child - born.begin].parent];
    });
}

} // namespace biotope::hunters
