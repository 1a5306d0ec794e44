#include "core/brain/mutation.h"
#include "core/life/hunters/hunters.h"

namespace biotope::hunters {

// Mates are found before anyone moves, while the grid is true.
void Hunters::court(const Context& context)
{
    const float chance = settings()[parameter::reproductionRate] * context.dt;
    const float neededHealth =
        settings().on(parameter::paidBreeding) ? 2 * settings()[parameter::health] : 0;
    const float sightRange = settings()[parameter::sight];
    const bool sexual = settings().on(parameter::sexual);
    const Bodies own = bodies();
    m_suitors = context.pool.collect<Suitor>(
        size(), 16 * hunterStrip, [&](Strip strip, std::vector<Suitor>& suitors) {
            for (size_t row = strip.begin; row < strip.end; ++row) {
                if (!alive(row) || health[row] < neededHealth * sizeGene[row]) {
                    continue;
                }
                Random random = context.random(id[row], "breed");
                if (!random.chance(chance)) {
                    continue;
                }
                Suitor suitor{Row(row), noRow, random.bits()};
                if (sexual) {
                    Nearby& near = nearby(strip);
                    context.find(near, own,
                                 {place(row), sight[row] * sightRange, Reaching::Discs, Row(row)});
                    const auto mate =
                        near.nearest([&](Row other) { return species[other] == species[row]; });
                    if (mate && !context.obstacles.hides(place(row), near.offset(*mate))) {
                        suitor.mate = near.row(*mate);
                    }
                }
                suitors.push_back(suitor);
            }
        });
}

void Hunters::breed(const Context& context)
{
    if (settings().on(parameter::paidBreeding)) {
        const float birthHealth = settings()[parameter::health];
        std::erase_if(m_suitors, [&](const Suitor& suitor) {
            return health[suitor.parent] < 2 * birthHealth * sizeGene[suitor.parent];
        });
    }
    const size_t limit = settings().whole(parameter::maxCount);
    if (const size_t room = limit - std::min(limit, living()); m_suitors.size() > room) {
        std::ranges::sort(m_suitors, {}, [&](const Suitor& suitor) {
            return std::pair(suitor.ticket, id[suitor.parent]);
        });
        m_suitors.resize(room);
    }
    const Rows born = append(m_suitors.size());
    context.pool.forStrips(born.size(), 8, [&](Strip strip) {
        for (size_t index = strip.begin; index < strip.end; ++index) {
            conceive(context, m_suitors[index], born.begin + index);
        }
    });
    classify(context, born,
             [&](size_t child) { return species[m_suitors[child - born.begin].parent]; });
    countBirths(born.size());
}

void Hunters::conceive(const Context& context, const Suitor& suitor, size_t child)
{
    const Row mother = suitor.parent;
    const bool mated = suitor.mate != noRow;
    Random random = context.random(id[child], "conceive");
    for (size_t gene = 0; gene < geneCount; ++gene) {
        Column<float>& values = *geneColumns[gene];
        values[child] = values[mated && random.chance(0.5F) ? suitor.mate : mother];
        if (gene < genesInUse() && random.chance(settings()[parameter::mutationRate])) {
            values[child] = drawGene(random);
        }
    }

    Genome genome = mated ? crossover(brain[mother].genome(), brain[suitor.mate].genome(), random)
                          : brain[mother].genome();
    const size_t maxHidden = settings().whole(parameter::maxHidden);
    mutate(genome,
           {settings()[parameter::weightMutation], settings()[parameter::weightStep],
            settings()[parameter::structureMutation], maxHidden, 128 + 6 * maxHidden},
           random);
    brain[child] = Brain(std::move(genome));

    const float birthHealth = settings()[parameter::health];
    const bool paid = settings().on(parameter::paidBreeding);
    health[child] = birthHealth * sizeGene[paid ? mother : child];
    health[mother] -= paid ? health[child] : 0;
    heading[child] = random.angle();
    // Far enough that their bodies do not touch, and facing away.
    const float gap = 0.55F * settings()[parameter::size] * (sizeGene[mother] + sizeGene[child]);
    setPlace(child, context.moved(place(mother), direction(heading[child]) * gap));
    generation[child] = oneMore(generation[mother]);
    recordBirth(child, mother);
}

} // namespace biotope::hunters
