#include "core/behaviour/brain_inheritance.h"
#include "core/behaviour/speciation.h"
#include "core/life/swimmers/swimmers.h"

namespace biotope::swimmers {

namespace {

void conceive(const ActContext& context, const Birth& birth, size_t child)
{
    const Row parent = birth.parent;
    Random random = context.random(context.agents.idAt(child), "conceive");
    const float chance = context.at(parameter.mutationRate, parent);
    context[column.body][child] = mutated(context[column.body][parent], chance,
                                          context.at(parameter.limbMutation, parent), random);
    const float drift = random.chance(chance) ? 0.15F * random.normal() : 0;
    context[column.frequency][child] =
        std::clamp(context[column.frequency][parent] + drift, 0.2F, 2.F);

    inheritBrain(context[column.brain], birth, child,
                 {context[parameter.weightMutation], context[parameter.weightStep],
                  context[parameter.structureMutation],
                  context.settings.whole(parameter.maxHidden)},
                 random);

    context[column.energy][child] = context[parameter.energy];
    context[column.energy][parent] -= context[parameter.energy];
    context[column.heading][child] = random.angle();
    context[column.clock][child] = random.angle();
    context[column.blind][child] = context[column.blind][parent];
    context[column.generation][child] = oneMore(context[column.generation][parent]);
    context.agents.setPlace(child, context.moved(context.agents.place(parent),
                                                 direction(context[column.heading][child]) *
                                                     (4 * context[parameter.mouth])));
}

} // namespace

void reproduce(const ActContext& context)
{
    const float needed = 2 * context[parameter.energy];
    auto births = context.pool.collect<Birth>(
        context.agents.size(), 8192, [&](Strip strip, std::vector<Birth>& queue) {
            for (size_t row = strip.begin; row < strip.end; ++row) {
                if (context[column.energy][row] >= needed && context.agents.alive(row)) {
                    queue.push_back({Row(row)});
                }
            }
        });
    const Rows born = breed(context, births, context.settings.whole(parameter.maxCount));
    context.pool.forStrips(born.size(), 8, [&](Strip strip) {
        for (size_t index = strip.begin; index < strip.end; ++index) {
            conceive(context, births[index], born.begin + index);
        }
    });
    takeShape(context, born, [&](size_t child) {
        return context[column.species][births[child - born.begin].parent];
    });
}

void takeShape(const ActContext& context, Rows rows, const std::function<Id(size_t)>& relative)
{
    const auto& bodies = context[column.body];
    for (size_t row = rows.begin; row < rows.end; ++row) {
        context[column.segments][row] = std::int32_t(bodies[row].segments().size());
        context[column.pairs][row] = std::int32_t(bodies[row].pairs());
        context[column.length][row] = bodies[row].length();
    }
    auto& founders = context[column.founderBody];
    classify(context, rows, relative,
             {context[parameter.speciesDistance],
              [&](size_t row, size_t group, float) {
                  return bodyDistance(bodies[row], founders[group]);
              },
              [&](size_t row, size_t group) { founders[group] = bodies[row]; }});
}

} // namespace biotope::swimmers
