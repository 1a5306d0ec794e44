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
        agents.size(), hunterStrip, [&](Strip strip, std::vector<Claim>& opened) {
            Nearby& near = context.nearby(strip);
            Surveyed<float> reaches{};
            for (size_t row = strip.begin; row < strip.end; ++row) {
                reaches[row - strip.begin] = own.radius[row];
            }
            const auto offerFor = [&](size_t population, const Bodies& prey, bool ownKind) {
                const Reaching reaching = ownKind ? Reaching::Centres : Reaching::Discs;
                // Few touch anything, and a survey quickly tells which.
                Findings touched;
                touched.clear(strip.size());
                context.survey(strip, prey, {0, reaches.data(), reaching})
                    .find(context.simd, touched);
                for (auto row = Row(strip.begin); row < strip.end; ++row) {
                    if (touched.count[row - strip.begin] <= (ownKind ? 1 : 0)) {
                        continue;
                    }
                    context.see(
                        near, prey,
                        {agents.place(row), own.radius[row], reaching, ownKind ? row : noRow});
                    for (size_t found = 0; found < near.count; ++found) {
                        const Row other = near.row(found);
                        if ((!ownKind || tuning.canEat(sizeGene[row], sizeGene[other])) &&
                            m_boards.at(population).offer(other, row, beats)) {
                            opened.push_back({.preyPopulation = population,
                                              .prey = other,
                                              .eaterPopulation = context.population,
                                              .grazed = !ownKind && prey.grazed});
                        }
                    }
                }
            };
            if (tuning.cannibal) {
                offerFor(context.population, own, true);
            }
            for (const Relation& prey : context.eats) {
                offerFor(prey.population, prey.bodies, false);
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
    const float share = meal.grazed
                            ? std::max(1 - context.at(parameter.grazingPenalty, meal.eater) *
                                               context[column.size][meal.eater],
                                       0.F)
                            : context.at(parameter.eatGain, meal.eater);

    context[column.health][meal.eater] =
        std::min(context[column.health][meal.eater] + share * meal.food, maxHealth);
    context[column.kills][0] += meal.grazed ? 0 : 1;
}

} // namespace biotope::hunters
