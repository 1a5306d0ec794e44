#pragma once

#include "core/life/breeders/genes.h"
#include "core/life/breeders/parameters.h"
#include "core/world/population.h"

namespace biotope::breeders {

using Mass = std::int64_t;

inline constexpr Tool clusterTool{
    .key = "cluster",
    .label = QT_TRANSLATE_NOOP("model", "Cluster"),
    .help =
        QT_TRANSLATE_NOOP("model", "Drag out a circle to scatter creatures of one genotype in it."),
    .gesture = Tool::Gesture::Circle,
    .shortcut = "C",
    .argument = QT_TRANSLATE_NOOP("model", "Genotype, or empty for any")};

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
struct Rules {
    const Settings& settings;
    Mass minMass = Mass(settings.value(parameter::minMass));
    float view = settings[parameter::view];
    float virginityAge = settings[parameter::virginityAge];
    float speciesFactor = settings[parameter::speciesFactor];
    float individualFactor = settings[parameter::individualFactor];
    bool incest = settings.on(parameter::incest);

    Traits traitsOf(const Genes& ofSpecies, const Genes& own) const;
};

/// Species at war, and their cadavers. docs/models.md gives their rules.
class Breeders final : public Movers {
public:
    using Movers::Movers;

    float foodValue(size_t row) const override
    {
        return float(mass[row]) * settings()[parameter::food];
    }
    void populate(const Context& context) override;
    void use(const Context& context, const UseTool& stroke) override;
    void digest(const Context& context, const Claim& meal) override;
    void sense(const Context& context) override;
    void act(const Context& context) override;

    size_t headcount() const override { return size_t(std::ranges::count(cadaver.values(), 0)); }
    std::vector<double> measure(const Context& context) const override;
    std::vector<GroupFigure> groupFigures() const override;
    Id groupHue(size_t group) const override { return Id(speciesGenotype[group]); }
    std::vector<GeneSpec> genes() const override;
    std::vector<double> genesOf(size_t row) const override;
    void draw(const Context& context, const Style& style, Rows rows,
              Sprite* sprites) const override;
    void inspect(const Context& context, size_t row, Inspection& inspection) const override;

private:
    static constexpr Mass maxMass = Mass(1) << 40;

    /// One that touches a stranger, a cadaver or a mate.
    struct Encounter {
        Row row;
        Row other;
    };

    Build build() const override;
    void initialise(const Context& context, Rows rows) override;
    void complete(const Context& context, Rows rows, const QStringList& given) override;
    void validate() const override;
    void inherit(const Context& context, size_t row, const Heredity& heredity) override;
    bool mortal(size_t row) const override { return cadaver[row] == 0; }
    bool hungry(size_t row) const override { return cadaver[row] == 0; }
    float cellSize(const Context& context, size_t count) const override;

    Vec2 decide(const Context& context, const Rules& rules, const Bodies& own, size_t row,
                Nearby& near, std::vector<Encounter>& encounters) const;
    void meet(const Context& context);
    void devour(size_t row, size_t other);
    void scavenge(const Context& context, const Rules& rules, size_t row, size_t remains);
    void mate(const Context& context, const Rules& rules, size_t mother, size_t father);
    void move(const Context& context);
    void growOld(const Context& context);
    /// Ends a life, and leaves what mass it still has as a cadaver.
    void die(size_t row, Fate fate);
    void joinSpecies(const Context& context, size_t row, Id parentSpecies);

    bool fertile(const Rules& rules, size_t row) const
    {
        return mass[row] >= 2 * rules.minMass && age[row] >= rules.virginityAge && pause[row] <= 0;
    }
    bool canMate(const Rules& rules, size_t row, size_t other) const
    {
        return fertile(rules, row) && fertile(rules, other) &&
               (rules.incest || individual[row] != individual[other]);
    }
    Traits traitsOf(const Rules& rules, size_t row) const
    {
        return rules.traitsOf(Genes::of(genotype[row]), Genes::of(individual[row]));
    }
    float maxStamina(size_t row) const { return float(mass[row]) / 10; }
    void setMass(size_t row, Mass value)
    {
        mass[row] = value;
        bulk[row] = std::sqrt(float(value));
    }

    static constexpr Range genesRange{0, Genes::maxNumber};
    Column<Mass>& mass = m_agents.add<Mass>(
        {.name = "mass", .label = QT_TRANSLATE_NOOP("model", "Mass"), .allowed = {1, 0x1p62}});
    Column<float>& stamina = m_agents.add<float>({.name = "stamina",
                                                  .label = QT_TRANSLATE_NOOP("model", "Stamina"),
                                                  .allowed = {0, anyValue.high}});
    Column<float>& age = addAge();
    Column<std::int32_t>& generation = addGeneration();
    Column<std::int32_t>& genotype =
        m_agents.add<std::int32_t>({.name = "genotype",
                                    .label = QT_TRANSLATE_NOOP("model", "Genotype"),
                                    .allowed = genesRange,
                                    .copyable = true});
    Column<std::int32_t>& individual =
        m_agents.add<std::int32_t>({.name = "individual",
                                    .label = QT_TRANSLATE_NOOP("model", "Individual genes"),
                                    .allowed = genesRange});
    Column<std::uint8_t>& cadaver = m_agents.add<std::uint8_t>(
        {.name = "cadaver", .label = QT_TRANSLATE_NOOP("model", "Cadaver"), .allowed = {0, 1}});
    Column<Id>& species = addMembership("species", QT_TRANSLATE_NOOP("model", "Species"));
    Column<Id>& parent = addParents();
    Column<std::int32_t>& children = addChildren();
    Column<float>& pause = m_agents.add<float>({.name = "pause", .role = ColumnRole::Internal});
    /// The root of the mass, which the radius is proportional to.
    Column<float>& bulk =
        m_agents.add<float>({.name = "bulk", .role = ColumnRole::Internal, .allowed = {0, 0x1p31}});
    Column<std::int32_t>& speciesGenotype =
        m_groups.add<std::int32_t>({.name = "genotype",
                                    .label = QT_TRANSLATE_NOOP("model", "Genotype"),
                                    .allowed = genesRange,
                                    .copyable = true});
    Column<Id>& kills = m_totals.add<Id>({.name = "kills"});

    Column<std::int32_t>& latestGeneration =
        m_totals.add<std::int32_t>({.name = "latest_generation", .allowed = {0, maxTally}});

    std::vector<Vec2> m_efforts; ///< Each creature's acceleration, as a share of its greatest.
    std::vector<Encounter> m_encounters;
    std::vector<bool> m_engaged;
};

} // namespace biotope::breeders
