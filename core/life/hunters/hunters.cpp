#include "core/life/hunters/hunters.h"

namespace biotope::hunters {

void Hunters::sense(const Context& context)
{
    see(context);
    court(context);
}

void Hunters::act(const Context& context)
{
    move(context);
    breed(context);
    die(context);
}

Build Hunters::build() const
{
    const float largest = settings()[parameter::size] / 2;
    return {.radius = {largest, sizeGene.data()},
            .largestRadius = largest,
            .topSpeed = {settings()[parameter::speed], agility.data()}};
}

void Hunters::initialise(const Context& context, Rows rows)
{
    const auto inputs = std::uint32_t(Rules{settings()}.inputs());
    for (size_t row = rows.begin; row < rows.end; ++row) {
        Random random = context.random(id[row], "founder");
        heading[row] = random.angle();
        for (size_t gene = 0; gene < genesInUse(); ++gene) {
            (*geneColumns[gene])[row] = drawGene(random);
        }
        brain[row] = Brain(Genome::fullyConnected(inputs, 2, random));
    }
}

void Hunters::complete(const Context& context, Rows rows, const QStringList& given)
{
    const bool givenHealth = given.contains("health");
    for (size_t row = rows.begin; row < rows.end; ++row) {
        if (!givenHealth) {
            health[row] = sizeGene[row] * settings()[parameter::health];
        }
        species[row] = 0;
    }
    classify(context, rows, [](size_t) { return Id(0); });
}

void Hunters::validate() const
{
    const size_t inputs = Rules{settings()}.inputs();
    for (size_t row = 0; row < size(); ++row) {
        if (brain[row].empty() || brain[row].genome().inputs != inputs ||
            brain[row].genome().outputCount() != 2) {
            throw InputError(Text::tr("the brain of hunter %1 needs %2 inputs and 2 outputs"),
                             id[row], inputs);
        }
    }
}

std::vector<GeneSpec> Hunters::genes() const
{
    std::vector<GeneSpec> inUse = Population::genes();
    inUse.resize(genesInUse());
    return inUse;
}

void Hunters::checkBrain(const Genome& genome) const
{
    if (const size_t inputs = Rules{settings()}.inputs();
        genome.inputs != inputs || genome.outputCount() != 2) {
        throw InputError(
            Text::tr("this brain has %1 inputs and %2 outputs, but these hunters need %3 and 2; "
                     "their sense_genes setting decides the number of inputs"),
            genome.inputs, genome.outputCount(), inputs);
    }
}

void Hunters::inherit(const Context& context, size_t row, const Heredity& heredity)
{
    const float formerSize = sizeGene[row];
    Population::inherit(context, row, heredity);
    // It stays as well fed as it was.
    health[row] = std::min(health[row] * (sizeGene[row] / formerSize), maxHealth);
    if (heredity.brain) {
        brain[row] = Brain(*heredity.brain);
    }
    const Id formerSpecies = species[row];
    classify(context, {row, row + 1}, [formerSpecies](size_t) { return formerSpecies; });
}

void Hunters::move(const Context& context)
{
    const Rules rules{settings()};
    const float turnRate = settings()[parameter::turn];
    const float sizeCost = settings()[parameter::cost];
    const float sightCost = settings()[parameter::sightCost] * rules.sight / 150;
    const float moveCost = settings()[parameter::moveCost];
    context.pool.forStrips(size(), 8 * hunterStrip, [&](Strip strip) {
        for (size_t row = strip.begin; row < strip.end; ++row) {
            if (!alive(row)) {
                continue;
            }
            const float turn = std::clamp(m_decisions[row][0], -1.F, 1.F);
            const float effort = std::clamp((m_decisions[row][1] + 1) / 2, 0.F, 1.F) * agility[row];
            heading[row] = wrappedAngle(heading[row] + turn * agility[row] * turnRate * context.dt);
            const Vec2 wanted = direction(heading[row]) * (effort * rules.speed);
            travel(context, row, wanted);
            if (velocity(row) != wanted) {
                heading[row] = angleOf(velocity(row));
            }

            const float eyes =
                rules.eyeGenes ? float(raysOf(rays[row])) / rayCount * (1 + spread[row]) / 2 : 1;
            health[row] -= (sizeCost * sizeGene[row] + sightCost * sight[row] * eyes +
                            moveCost * square(effort)) *
                           context.dt;
            age[row] += context.dt;
        }
    });
}

void Hunters::die(const Context& context)
{
    const float lifespan = settings()[parameter::lifespan];
    context.pool.forStrips(size(), 8192, [&](Strip strip) {
        for (size_t row = strip.begin; row < strip.end; ++row) {
            if (health[row] <= 0) {
                kill(row, Fate::Starved);
            } else if (lifespan > 0 && age[row] >= lifespan) {
                kill(row, Fate::OldAge);
            }
        }
    });
    if (living() == 0 && settings().on(parameter::restart) &&
        spawn(context, settings().whole(parameter::count)).size() > 0) {
        ++restarts[0];
    }
}

} // namespace biotope::hunters
