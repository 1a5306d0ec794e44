#include "core/life/hunters/hunters.h"

namespace biotope::hunters {

std::vector<Claim> Hunters::claim(const SenseContext& context)
{
    const AgentStore& agents = context.agents;
    const auto& sizeGene = context[column.size];
    const Tuning tuning{context.settings};
    const Bodies own = agents.bodies();
    return context.pool.collect<Claim>(
        agents.size(), 2 * hunterStrip, [&](Strip strip, std::vector<Claim>& claims) {
            Nearby& near = context.nearby(strip);
            for (size_t row = strip.begin; row < strip.end; ++row) {
                const auto propose = [&](size_t population, size_t found, bool grazed) {
                    if (!context.obstacles.hides(agents.place(row), near.offset(found))) {
                        claims.push_back({population, near.row(found), context.population, Row(row),
                                          agents.idAt(row),
                                          double(own.radius.factor) * sizeGene[row], grazed});
                    }
                };
                if (tuning.cannibal) {
                    context.find(near, own,
                                 {agents.place(row), own.radius[row], Reaching::Centres, Row(row)});
                    for (size_t found = 0; found < near.count; ++found) {
                        if (tuning.canEat(sizeGene[row], sizeGene[near.row(found)])) {
                            propose(context.population, found, false);
                        }
                    }
                }
                for (const Relation& prey : context.eats) {
                    context.find(near, prey.bodies,
                                 {agents.place(row), own.radius[row], Reaching::Discs});
                    for (size_t found = 0; found < near.count; ++found) {
                        propose(prey.population, found, prey.bodies.grazed);
                    }
                }
            }
        });
}

void Hunters::digest(const ActContext& context, const Claim& meal)
{
    const float share =
        meal.grazed ? 1 - context[parameter.grazingPenalty] * context[column.size][meal.eater]
                    : context[parameter.eatGain];

    context[column.health][meal.eater] =
        std::min(context[column.health][meal.eater] + share * meal.food, maxHealth);
    context[column.kills][0] += meal.grazed ? 0 : 1;
}

} // namespace biotope::hunters
