#include "core/life/hunters/hunters.h"

namespace biotope::hunters {

std::vector<Claim> Hunters::claim(const Context& context)
{
    const Rules rules{settings()};
    const Bodies own = bodies();
    return context.pool.collect<Claim>(
        size(), 2 * hunterStrip, [&](Strip strip, std::vector<Claim>& claims) {
            Nearby& near = nearby(strip);
            for (size_t row = strip.begin; row < strip.end; ++row) {
                const auto propose = [&](size_t population, size_t found, bool grazed) {
                    if (!context.obstacles.hides(place(row), near.offset(found))) {
                        claims.push_back({population, near.row(found), context.population, Row(row),
                                          id[row], double(own.radius.factor) * sizeGene[row],
                                          grazed});
                    }
                };
                if (rules.cannibal) {
                    context.find(near, own,
                                 {place(row), own.radius[row], Reaching::Centres, Row(row)});
                    for (size_t found = 0; found < near.count; ++found) {
                        if (rules.canEat(sizeGene[row], sizeGene[near.row(found)])) {
                            propose(context.population, found, false);
                        }
                    }
                }
                for (const Relation& prey : context.eats) {
                    context.find(near, prey.bodies, {place(row), own.radius[row], Reaching::Discs});
                    for (size_t found = 0; found < near.count; ++found) {
                        propose(prey.population, found, prey.bodies.grazed);
                    }
                }
            }
        });
}

void Hunters::digest(const Context& /*context*/, const Claim& meal)
{
    const float share = meal.grazed
                            ? 1 - settings()[parameter::grazingPenalty] * sizeGene[meal.eater]
                            : settings()[parameter::eatGain];

    health[meal.eater] = std::min(health[meal.eater] + share * meal.food, maxHealth);
    kills[0] += meal.grazed ? 0 : 1;
}

} // namespace biotope::hunters
