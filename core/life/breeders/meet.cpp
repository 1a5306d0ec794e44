#include "core/life/breeders/breeders.h"

namespace biotope::breeders {

// Encounters were proposed in parallel. They are settled in the order of storage, and a creature
// takes part in one a step; a cadaver feeds all who come.
void Breeders::meet(const Context& context)
{
    const Rules rules{settings()};
    m_engaged.assign(size(), false);
    for (const auto [row, other] : m_encounters) {
        if (m_engaged[row] || m_engaged[other] || !alive(other)) {
            continue;
        }
        m_engaged[row] = true;
        m_engaged[other] = cadaver[other] == 0;
        if (cadaver[other] != 0) {
            scavenge(context, rules, row, other);
        } else if (species[row] == species[other]) {
            mate(context, rules, row, other);
        } else {
            devour(row, other);
        }
    }
}

void Breeders::devour(size_t row, size_t other)
{
    if (stamina[row] == stamina[other]) {
        return;
    }
    const size_t killer = stamina[row] > stamina[other] ? row : other;
    const size_t victim = row + other - killer;
    const auto taken =
        std::min(mass[victim], Mass(double(mass[victim]) * settings().value(parameter::spoils)));
    setMass(killer, mass[killer] + taken);
    setMass(victim, mass[victim] - taken);
    ++kills[0];
    die(victim, Fate::Killed);
}

void Breeders::scavenge(const Context& context, const Rules& rules, size_t row, size_t remains)
{
    constexpr float newbornsInASecond = 6;
    const Mass bite = std::clamp(Mass(float(rules.minMass) * newbornsInASecond * context.dt + 0.5F),
                                 Mass(1), mass[remains]);
    setMass(row, mass[row] + bite);
    setMass(remains, mass[remains] - bite);
    if (mass[remains] == 0) {
        kill(remains, Fate::Eaten);
    }
}

void Breeders::mate(const Context& context, const Rules& rules, size_t mother, size_t father)
{
    const size_t child = append(1).begin;
    Random random = context.random(id[child], "conceive");
    Mass given = 0;
    for (const size_t giver : {mother, father}) {
        const Mass share = std::min(Mass(std::ceil(traitsOf(rules, giver).newbornMass / 2)),
                                    mass[giver] - rules.minMass);
        setMass(giver, mass[giver] - share);
        given += share;
        pause[giver] = settings()[parameter::matingPause];
        ++children[giver];
    }
    setMass(child, given);
    stamina[child] = maxStamina(child);
    generation[child] = oneMore(std::max(generation[mother], generation[father]));
    latestGeneration[0] = std::max(latestGeneration[0], generation[child]);
    parent[child] = id[mother];

    Genes own = Genes::inherit(Genes::of(individual[mother]), Genes::of(individual[father]),
                               settings().choice<Inheritance>(parameter::inheritance), random);
    if (random.chance(settings()[parameter::mutationRate])) {
        own.mutate(random);
    }
    individual[child] = own.number();
    Genes ofSpecies = Genes::of(genotype[mother]);
    if (random.chance(settings()[parameter::speciesMutationRate])) {
        // A mutant can mate only with its equal. Among sixteen kinds of mutant it would hardly ever
        // meet one, so a species keeps making the same mistake for a while.
        const double spell = settings().value(parameter::mutationSpell);
        Random ofSpell(context.seed,
                       std::uint64_t(context.time() / std::max(spell, double(context.dt))),
                       species[mother], "weak gene");
        ofSpecies.mutate(spell > 0 ? ofSpell : random);
    }
    genotype[child] = ofSpecies.number();
    if (genotype[child] == genotype[mother]) {
        join(child, species[mother]);
    } else {
        joinSpecies(context, child, species[mother]);
    }

    const float clear = 2 * settings()[parameter::size] * (bulk[mother] + bulk[child]) /
                        std::sqrt(float(rules.minMass));
    setPlace(child, context.moved(place(mother), direction(random.angle()) * clear));
    countBirths(1);
}

} // namespace biotope::breeders
