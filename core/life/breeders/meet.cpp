#include "core/life/breeders/breeders.h"

namespace biotope::breeders {
namespace {

void devour(AgentStore& agents, size_t row, size_t other)
{
    auto& mass = agents[column.mass];
    auto& stamina = agents[column.stamina];
    if (stamina[row] == stamina[other]) {
        return;
    }
    const size_t killer = stamina[row] > stamina[other] ? row : other;
    const size_t victim = row + other - killer;
    const ZonedParameter zoned = agents.local(parameter.spoils);
    const double spoils = zoned.zoned != nullptr ? zoned(agents.place(victim))
                                                 : agents.settings().value(parameter.spoils);
    const auto taken = std::min(mass[victim], Mass(double(mass[victim]) * spoils));
    setMass(agents, killer, mass[killer] + taken);
    setMass(agents, victim, mass[victim] - taken);
    ++agents[column.kills][0];
    agents.setKiller(victim, {agents.serial(), agents.idAt(killer)});
    die(agents, victim, Fate::Killed);
}

void scavenge(const ActContext& context, const Tuning& tuning, size_t row, size_t remains)
{
    auto& mass = context[column.mass];
    constexpr float newbornsInASecond = 6;
    const Mass bite =
        std::clamp(Mass(float(tuning.minMass) * newbornsInASecond * context.dt + 0.5F), Mass(1),
                   mass[remains]);
    setMass(context.agents, row, mass[row] + bite);
    setMass(context.agents, remains, mass[remains] - bite);
    if (mass[remains] == 0) {
        context.agents.kill(remains, Fate::Eaten);
    }
}

void conceive(const ActContext& context, const Tuning& tuning, const Birth& birth, size_t child)
{
    AgentStore& agents = context.agents;
    auto& generation = context[column.generation];
    auto& genotype = context[column.genotype];
    auto& individual = context[column.individual];
    auto& species = context[column.species];
    const size_t mother = birth.parent;
    const size_t father = birth.mate;
    Random random = context.random(agents.idAt(child), "conceive");
    Mass given = 0;
    for (const size_t giver : {mother, father}) {
        const Mass share =
            std::min(Mass(std::ceil(traitsOf(agents, tuning, giver).newbornMass / 2)),
                     context[column.mass][giver] - tuning.minMass);
        setMass(agents, giver, context[column.mass][giver] - share);
        given += share;
        context[column.pause][giver] = context.at(parameter.matingPause, giver);
    }
    context[column.children][father] = oneMore(context[column.children][father]);
    setMass(agents, child, given);
    context[column.stamina][child] = maxStamina(agents, child);
    generation[child] = oneMore(std::max(generation[mother], generation[father]));
    context[column.latestGeneration][0] =
        std::max(context[column.latestGeneration][0], generation[child]);

    Genes own = Genes::inherit(Genes::of(individual[mother]), Genes::of(individual[father]),
                               context.settings.choice<Inheritance>(parameter.inheritance), random);
    if (random.chance(context.at(parameter.mutationRate, mother))) {
        own.mutate(random);
    }
    individual[child] = own.number();
    Genes ofSpecies = Genes::of(genotype[mother]);
    if (random.chance(context.at(parameter.speciesMutationRate, mother))) {
        // A mutant can mate only with its equal. Among sixteen kinds of mutant it would hardly ever
        // meet one, so a species keeps making the same mistake for a while.
        const double spell = context.settings.value(parameter.mutationSpell);
        Random ofSpell =
            context.lasting(species[mother], "weak gene",
                            std::uint64_t(context.time() / std::max(spell, double(context.dt))));
        ofSpecies.mutate(spell > 0 ? ofSpell : random);
    }
    genotype[child] = ofSpecies.number();
    if (genotype[child] == genotype[mother]) {
        agents.join(child, species[mother]);
    } else {
        joinSpecies(context, child, species[mother]);
    }

    const float clear = 2 * context[parameter.size] *
                        (context[column.bulk][mother] + context[column.bulk][child]) /
                        std::sqrt(float(tuning.minMass));
    agents.setPlace(child, context.moved(agents.place(mother), direction(random.angle()) * clear));
}

} // namespace

// Encounters were proposed in parallel. They are settled in the order of storage, and a creature
// takes part in one a step; a cadaver feeds all who come.
void Breeders::meet(const ActContext& context)
{
    const Tuning tuning{context.settings};
    m_engaged.assign(context.agents.size(), false);
    std::vector<Birth> matings;
    for (const auto [row, other] : m_encounters) {
        if (m_engaged[row] || m_engaged[other] || !context.agents.alive(other)) {
            continue;
        }
        m_engaged[row] = true;
        m_engaged[other] = context[column.cadaver][other] == 0;
        if (context[column.cadaver][other] != 0) {
            scavenge(context, tuning, row, other);
        } else if (context[column.species][row] == context[column.species][other]) {
            matings.push_back({row, other});
        } else {
            devour(context.agents, row, other);
        }
    }
    const Rows born = breed(context, matings, SIZE_MAX);
    for (size_t index = 0; index < born.size(); ++index) {
        conceive(context, tuning, matings[index], born.begin + index);
    }
}

} // namespace biotope::breeders
