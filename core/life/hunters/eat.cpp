#include "core/life/hunters/hunters.h"

namespace biotope::hunters {

std::vector<Claim> Hunters::claim(const SenseContext& context)
{
    const AgentStore& agents = context.agents;
    const auto& sizeGene = context[column.size];
    const Tuning tuning{context.settings};
    const Bodies own = agents.bodies();
    const auto beats = [&](Row eater, Row rival) {
        return std::pair(-sizeGene[eater], agents.idAt(eater)) <
               std::pair(-sizeGene[rival], agents.idAt(rival));
    };
    m_boards[context.population].fit(own.count);
    for (const Relation& prey : context.eats) {
        m_boards[prey.population].fit(prey.bodies.count);
    }

    auto claims = context.pool.collect<Claim>(
        agents.size(), 2 * hunterStrip, [&](Strip strip, std::vector<Claim>& opened) {
            Nearby& near = context.nearby(strip);
            for (auto row = Row(strip.begin); row < strip.end; ++row) {
                const auto offer = [&](size_t population, Row prey, bool grazed) {
                    if (m_boards.at(population).offer(prey, row, beats)) {
                        opened.push_back({.preyPopulation = population,
                                          .prey = prey,
                                          .eaterPopulation = context.population,
                                          .grazed = grazed});
                    }
                };
                if (tuning.cannibal) {
                    context.see(near, own,
                                {agents.place(row), own.radius[row], Reaching::Centres, row});
                    for (size_t found = 0; found < near.count; ++found) {
                        if (tuning.canEat(sizeGene[row], sizeGene[near.row(found)])) {
                            offer(context.population, near.row(found), false);
                        }
                    }
                }
                for (const Relation& prey : context.eats) {
                    context.see(near, prey.bodies,
                                {agents.place(row), own.radius[row], Reaching::Discs});
                    for (size_t found = 0; found < near.count; ++found) {
                        offer(prey.population, near.row(found), prey.bodies.grazed);
                    }
                }
            }
        });
    for (Claim& claim : claims) {
        claim.eater = m_boards.at(claim.preyPopulation).take(claim.prey);
        claim.eaterId = agents.idAt(claim.eater);
        claim.strength = double(own.radius.factor) * sizeGene[claim.eater];
    }
    return claims;
}

void Hunters::digest(const ActContext& context, const Claim& meal)
{
    const float share = meal.grazed ? 1 - context.at(parameter.grazingPenalty, meal.eater) *
                                              context[column.size][meal.eater]
                                    : context.at(parameter.eatGain, meal.eater);

    context[column.health][meal.eater] =
        std::min(context[column.health][meal.eater] + share * meal.food, maxHealth);
    context[column.kills][0] += meal.grazed ? 0 : 1;
}

} // namespace biotope::hunters
