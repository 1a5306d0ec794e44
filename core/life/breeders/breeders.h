#pragma once

#include "core/behaviour/behaviour.h"
#include "core/life/breeders/attention.h"
#include "core/life/breeders/genes.h"
#include "core/life/breeders/parameters.h"

namespace biotope::breeders {

using Mass = std::int64_t;
inline constexpr Mass maxMass = Mass(1) << 40;

inline const Tool clusterTool{
    .key = "cluster",
    .label = Text::mark("Cluster"),
    .help = Text::mark("Drag out a circle to scatter creatures of one genotype in it."),
    .gesture = Tool::Gesture::Circle,
    .shortcut = "C",
    .argument = Text::mark("Genotype, or empty for any")};

struct Columns : MovingSchema {
    static constexpr Range genesRange{0, Genes::maxNumber};
    ColumnSpec genotypeSpec{.name = "genotype",
                            .label = Text::mark("Genotype"),
                            .allowed = genesRange,
                            .copyable = true};

    ColumnHandle<Mass> mass =
        add<Mass>({.name = "mass", .label = Text::mark("Mass"), .allowed = {1, 0x1p62}});
    ColumnHandle<float> stamina = add<float>(
        {.name = "stamina", .label = Text::mark("Stamina"), .allowed = {0, anyValue.high}});
    ColumnHandle<float> age = addAge();
    ColumnHandle<std::int32_t> generation = addGeneration();
    ColumnHandle<std::int32_t> genotype = add<std::int32_t>(genotypeSpec);
    ColumnHandle<std::int32_t> individual = add<std::int32_t>(
        {.name = "individual", .label = Text::mark("Individual genes"), .allowed = genesRange});
    ColumnHandle<std::uint8_t> cadaver = addRemains("cadaver", Text::mark("Cadaver"));
    ColumnHandle<Id> species = addSpecies();
    ColumnHandle<Id> parent = addParent();
    ColumnHandle<std::int32_t> children = addChildren();
    ColumnHandle<float> pause = addInternal<float>("pause");
    /// The root of the mass, which the radius is proportional to.
    ColumnHandle<float> bulk = addInternal<float>("bulk", {0, 0x1p31});

    ColumnHandle<std::int32_t> speciesGenotype = add<std::int32_t>(genotypeSpec, Per::Group);
    ColumnHandle<Id> kills = add<Id>({"kills"}, Per::Population);
    ColumnHandle<std::int32_t> latestGeneration =
        add<std::int32_t>({.name = "latest_generation", .allowed = {0, maxTally}}, Per::Population);
};
inline const Columns column;

/// What a creature's genes give it.
struct Traits {
    float breedingMass; ///< From this mass on it seeks mates.
    float newbornMass;
    float view;
    float goal;
    float pursuit; ///< This and the next two are shares of its greatest acceleration.
    float courtship;
    float escape;
    float caution; ///< Under this share of its stamina it stops hunting.
};

/// The settings that the phases read for every creature.
struct Tuning {
    const Settings& settings;
    Mass minMass = Mass(settings.value(parameter.minMass));

    float virginityAge = settings[parameter.virginityAge];
    float speciesFactor = settings[parameter.speciesFactor];
    float individualFactor = settings[parameter.individualFactor];
    bool incest = settings.on(parameter.incest);

    Traits traitsOf(const Genes& ofSpecies, const Genes& own, float view) const;
};

inline Traits Tuning::traitsOf(const Genes& ofSpecies, const Genes& own, float view) const
{
    // Each is a straight line up to a limit, in the order of Trait. As a table they share vectors.
    using Values = std::array<float, Genes::count>;
    constexpr float none = std::numeric_limits<float>::infinity();
    constexpr Values least{2, 1, 0.5F, 0.1F, 0.25F, 0.25F, 0.25F, 0};
    constexpr Values slope{4, 1, 1, 0.5F, 0.75F, 0.75F, 0.75F, 0.7F};
    constexpr Values most{none, none, none, 1, 1, 1, 1, 1};
    Values values{};
#pragma GCC unroll 1
    for (size_t gene = 0; gene < Genes::count; ++gene) {
        // About 0 to 1, with the usual factors.
        const float level = (speciesFactor * float(ofSpecies.digits[gene]) +
                             individualFactor * float(own.digits[gene])) *
                            (1.F / 9);
        values[gene] = std::min(least[gene] + slope[gene] * level, most[gene]);
    }
    const auto [breeding, newborn, sight, goal, pursuit, courtship, escape, caution] = values;
    return {float(minMass) * breeding,
            float(minMass) * newborn,
            view * sight,
            view * sight * goal,
            pursuit,
            courtship,
            escape,
            caution};
}

/// One that touches a stranger, a cadaver or a mate.
struct Encounter {
    Row row;
    Row other;
};

/// Species at war, and their cadavers. docs/models.md gives their rules.
class Breeders final : public Behaviour {
public:
    void start(const ActContext& context) override;
    std::vector<Claim> claim(const SenseContext& context) override;
    void digest(const ActContext& context, const Claim& meal) override;
    void sense(const SenseContext& context) override;
    void act(const ActContext& context) override;
    void use(const ActContext& context, const UseTool& stroke) override;

private:
    void meet(const ActContext& context);
    void move(const ActContext& context) const;

    std::vector<std::int32_t> m_badges;
    PerWorker<Attention> m_attention;
    std::vector<Vec2> m_efforts; ///< Each creature's acceleration, as a share of its greatest.
    std::vector<Encounter> m_encounters;
    std::vector<bool> m_engaged;
};

/// Ends a life, and leaves what mass it still has as a cadaver.
void die(AgentStore& agents, size_t row, Fate fate);
/// Puts a creature in the species of its genotype, which may be new.
void joinSpecies(const ActContext& context, size_t row, Id parentSpecies);
Appearance appearance();

inline Traits traitsOf(const AgentStore& agents, const Tuning& tuning, size_t row)
{
    return tuning.traitsOf(Genes::of(agents[column.genotype][row]),
                           Genes::of(agents[column.individual][row]),
                           agents.local(parameter.view)(agents.place(row)));
}

inline float maxStamina(float mass)
{
    return mass / 10;
}

inline float maxStamina(const AgentStore& agents, size_t row)
{
    return maxStamina(float(agents[column.mass][row]));
}

inline void setMass(AgentStore& agents, size_t row, Mass value)
{
    agents[column.mass][row] = value;
    agents[column.bulk][row] = std::sqrt(float(value));
}

} // namespace biotope::breeders
