#include "core/life/breeders/breeders.h"

namespace biotope::breeders {

Traits Rules::traitsOf(const Genes& ofSpecies, const Genes& own) const
{
    // About 0 to 1, with the usual factors.
    const auto level = [&](Trait trait) {
        return (speciesFactor * float(ofSpecies[trait]) + individualFactor * float(own[trait])) *
               (1.F / 9);
    };
    const auto effort = [&](Trait trait) { return std::min(0.25F + 0.75F * level(trait), 1.F); };
    const float sight = view * (0.5F + level(Trait::View));
    return {float(minMass) * (2 + 4 * level(Trait::BreedingMass)),
            float(minMass) * (1 + level(Trait::NewbornMass)),
            sight,
            sight * std::min(0.1F + 0.5F * level(Trait::Goal), 1.F),
            effort(Trait::Pursuit),
            effort(Trait::Courtship),
            effort(Trait::Escape),
            std::min(0.7F * level(Trait::Caution), 1.F)};
}

void Breeders::act(const Context& context)
{
    meet(context);
    move(context);
    growOld(context);
}

Build Breeders::build() const
{
    // Floats that are not negative order as their bits do, and this loop then runs on vectors.
    std::int32_t largest = 0;
    for (const float value : bulk.values()) {
        largest = std::max(largest, std::bit_cast<std::int32_t>(value));
    }
    const float factor = settings()[parameter::size] / std::sqrt(settings()[parameter::minMass]);
    return {.radius = {factor, bulk.data()},
            .largestRadius = factor * std::bit_cast<float>(largest),
            .topSpeed = {settings()[parameter::acceleration] / settings()[parameter::friction]}};
}

// Kin live close together, so the mean density would give cells that are too large.
float Breeders::cellSize(const Context& context, size_t count) const
{
    return std::min(Population::cellSize(context, count), settings()[parameter::view] + 1);
}

void Breeders::populate(const Context& context)
{
    const size_t homelands = settings().whole(parameter::species);
    const float radius = 0.7F * std::sqrt(context.arena.area() / float(homelands) / pi);
    spawn(context, settings().whole(parameter::count), [&](Id creature) {
        Random ofSpecies(context.seed, 0, creature % homelands, "homeland");
        return context.moved(context.openPlace(ofSpecies),
                             context.random(creature, "place").inDisc(radius));
    });
}

void Breeders::use(const Context& context, const UseTool& stroke)
{
    if (stroke.tool != clusterTool.key) {
        Population::use(context, stroke);
        return;
    }
    std::optional<Genes> genes;
    if (!stroke.argument.trimmed().isEmpty()) {
        genes = Genes::parse(stroke.argument);
    }
    const float radius = std::max(stroke.radius, length(stroke.to - stroke.from));
    const auto creatures =
        size_t(std::clamp(0.02F * square(radius / settings()[parameter::size]), 12.F, 5000.F));
    const Rows rows = spawn(context, creatures, [&](Id creature) {
        return context.moved(context.arena.confined(stroke.from),
                             context.random(creature, "place").inDisc(radius));
    });
    for (size_t row = rows.begin; row < rows.end; ++row) {
        Random ofCluster = context.random(id[rows.begin], "cluster");
        genotype[row] = genes.value_or(Genes::random(ofCluster)).number();
        joinSpecies(context, row, 0);
    }
}

void Breeders::initialise(const Context& context, Rows rows)
{
    const size_t kinds = settings().whole(parameter::species);
    const Rules rules{settings()};
    for (size_t row = rows.begin; row < rows.end; ++row) {
        Random ofSpecies(context.seed, 0, id[row] % kinds, "genotype");
        Random random = context.random(id[row], "founder");
        genotype[row] = Genes::random(ofSpecies).number();
        individual[row] = Genes::random(random).number();
        mass[row] = rules.minMass + Mass(random.below(size_t(2 * rules.minMass) + 1));
    }
}

void Breeders::complete(const Context& context, Rows rows, const QStringList& given)
{
    const bool givenStamina = given.contains("stamina");
    for (size_t row = rows.begin; row < rows.end; ++row) {
        if (mass[row] > maxMass) {
            throw InputError(Text::tr("%1 must be from %2 to %3, not %4"), "mass", 1, maxMass,
                             mass[row]);
        }
        setMass(row, mass[row]);
        species[row] = 0;
        if (cadaver[row] != 0) {
            stamina[row] = 0;
            genotype[row] = individual[row] = 0;
            continue;
        }
        latestGeneration[0] = std::max(latestGeneration[0], generation[row]);
        if (!givenStamina) {
            stamina[row] = maxStamina(row);
        }
        joinSpecies(context, row, 0);
    }
}

void Breeders::validate() const
{
    double total = 0;
    for (const Mass each : mass.values()) {
        total += double(each);
    }
    if (total > 0x1p62) {
        throw InputError(Text::tr("%1 must be from %2 to %3, not %4"), "mass_total", 0, 0x1p62,
                         total);
    }
}

void Breeders::joinSpecies(const Context& context, size_t row, Id parentSpecies)
{
    const auto known = speciesGenotype.values();
    auto group = size_t(std::ranges::find(known, genotype[row]) - known.begin());
    if (group == known.size()) {
        group = foundGroup(context, parentSpecies);
        speciesGenotype[group] = genotype[row];
    }
    join(row, m_groups.id[group]);
}

void Breeders::digest(const Context& /*context*/, const Claim& meal)
{
    const auto gain =
        Mass(std::min(meal.food / settings()[parameter::food] + 0.5F, float(maxMass)));
    setMass(meal.eater, std::max(mass[meal.eater], std::min(mass[meal.eater] + gain, maxMass)));
}

void Breeders::move(const Context& context)
{
    const float perBulk = 1 / std::sqrt(settings()[parameter::minMass]);
    const float acceleration = settings()[parameter::acceleration];
    const float friction = settings()[parameter::friction];
    const float fatigue = settings()[parameter::fatigue];
    const float recovery = settings()[parameter::recovery];
    // Those that were born in this step have not decided anything yet.
    context.pool.forStrips(m_efforts.size(), 512, [&](Strip strip) {
        for (size_t row = strip.begin; row < strip.end; ++row) {
            if (cadaver[row] != 0 || !alive(row)) {
                continue;
            }
            const float heft = bulk[row] * perBulk;
            const Vec2 effort =
                m_efforts[row] * std::min(0.3F + 7 * stamina[row] / maxStamina(row), 1.F);
            const float strain = length(effort);
            // Verlet's step, with the velocity standing for the last displacement over dt.
            const Vec2 kept = velocity(row) * std::max(0.F, 1 - friction * heft * context.dt);
            travel(context, row, kept + effort * (acceleration * std::sqrt(heft) * context.dt));
            stamina[row] = std::clamp(stamina[row] + (recovery * (1 - strain) -
                                                      fatigue * square(strain) * maxStamina(row)) *
                                                         context.dt,
                                      0.F, maxStamina(row));
            age[row] += context.dt;
            pause[row] = std::max(0.F, pause[row] - context.dt);
        }
    });
}

void Breeders::growOld(const Context& context)
{
    if (!settings().on(parameter::mortal)) {
        return;
    }
    const float lifespan = settings()[parameter::lifespan];
    const LaneNoise allotted(Random(context.seed, 0, 0, "lifespan"));
    const auto dying =
        context.pool.collect<size_t>(size(), 8192, [&](Strip strip, std::vector<size_t>& rows) {
            for (size_t row = strip.begin; row < strip.end; ++row) {
                if (age[row] >= lifespan * (1 + allotted.uniforms(id[row]).x / 2) &&
                    cadaver[row] == 0 && alive(row)) {
                    rows.push_back(row);
                }
            }
        });
    for (const size_t row : dying) {
        die(row, Fate::OldAge);
    }
}

void Breeders::die(size_t row, Fate fate)
{
    kill(row, fate);
    if (mass[row] > 0) {
        const size_t remains = append(1).begin;
        setPlace(remains, place(row));
        setMass(remains, mass[row]);
        cadaver[remains] = 1;
    }
}

} // namespace biotope::breeders
