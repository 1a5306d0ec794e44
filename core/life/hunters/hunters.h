#pragma once

#include "core/brain/brain.h"
#include "core/life/hunters/parameters.h"
#include "core/world/population.h"

namespace biotope::hunters {

inline constexpr size_t hunterStrip = 64;

/// The settings that the phases read for every hunter.
struct Rules {
    const Settings& settings;
    float size = settings[parameter::size];
    float health = settings[parameter::health];
    float eatRatio = settings[parameter::eatRatio];
    float speed = settings[parameter::speed];
    float sight = settings[parameter::sight];
    bool cannibal = settings.on(parameter::cannibal);
    bool senseGenes = settings.on(parameter::senseGenes);
    bool eyeGenes = settings.on(parameter::eyeGenes);

    bool canEat(float eaterSize, float preySize) const
    {
        return (int(cannibal) & int(eaterSize > preySize) &
                int(eaterSize >= eatRatio * preySize)) != 0;
    }

    /// With sense genes: the nearness of each class of Sighting, then size and agility.
    size_t inputsPerRay() const { return senseGenes ? 7 : 2; }
    size_t inputs() const { return rayCount * inputsPerRay(); }
};

/// What a hunter's rays meet.
struct Sight {
    RayFan fan;
    float reach = 0;
    size_t rays = rayCount;
    float spacing = 0; ///< The angle between neighbouring rays.
    std::array<Sighting, rayCount> sighting{};
    std::array<float, rayCount> radius{}; ///< Of the body that was hit.
    std::array<float, rayCount> topSpeed{};

    /// How many spacings a ray is from the heading. A ray keeps its side, and its inputs, when
    /// the number of rays changes.
    static int offsetOf(size_t ray)
    {
        return ray <= rayCount / 2 ? int(ray) : int(ray) - int(rayCount);
    }
    bool has(size_t ray) const
    {
        return offsetOf(ray) <= int(rays / 2) && -offsetOf(ray) <= int((rays - 1) / 2);
    }
};

/// Neural predators. docs/models.md gives their rules.
class Hunters final : public Movers {
public:
    using Movers::Movers;

    float foodValue(size_t row) const override { return std::max(health[row], 0.F); }
    std::vector<Claim> claim(const Context& context) override;
    void digest(const Context& context, const Claim& meal) override;
    void sense(const Context& context) override;
    void act(const Context& context) override;

    std::vector<double> measure(const Context& context) const override;
    void draw(const Context& context, const Style& style, Rows rows,
              Sprite* sprites) const override;
    void inspect(const Context& context, size_t row, Inspection& inspection) const override;
    std::vector<GeneSpec> genes() const override;
    std::shared_ptr<const Genome> brainOf(size_t row) const override
    {
        return brain[row].sharedGenome();
    }

private:
    static constexpr size_t geneCount = 5;
    static constexpr Range geneRange{0.001, 1};
    /// With a gain above 1, health compounds along a chain of meals.
    static constexpr float maxHealth = 1e20F;

    /// A hunter that will breed in this step if it can.
    struct Suitor {
        Row parent;
        Row mate;
        std::uint32_t ticket; ///< The lowest get the last free places.
    };

    Build build() const override;
    void initialise(const Context& context, Rows rows) override;
    void complete(const Context& context, Rows rows, const QStringList& given) override;
    void validate() const override;
    void inherit(const Context& context, size_t row, const Heredity& heredity) override;
    void checkBrain(const Genome& genome) const override;

    Sight look(const Context& context, const Rules& rules, const Bodies& own, size_t row,
               Nearby& near) const;
    void encode(const Rules& rules, const Sight& seen, size_t row, std::span<float> inputs) const;
    void see(const Context& context);
    void court(const Context& context);
    void move(const Context& context);
    void breed(const Context& context);
    void conceive(const Context& context, const Suitor& suitor, size_t child);
    void die(const Context& context);
    /// Puts each into the species of its `relative`, or the first that it is near, or a new one.
    void classify(const Context& context, Rows rows, const std::function<Id(size_t)>& relative);
    float distanceToSpecies(size_t row, size_t group, float limit) const;

    static size_t raysOf(float gene) { return size_t(std::ceil(gene * rayCount)); }
    size_t genesInUse() const { return settings().on(parameter::eyeGenes) ? geneCount : 3; }
    float drawGene(Random& random) const
    {
        return random.between(settings()[parameter::geneMin], 1);
    }

    Column<float>& heading = m_agents.add<float>({.name = "heading",
                                                  .label = QT_TRANSLATE_NOOP("model", "Heading"),
                                                  .allowed = {-1e4, 1e4}});
    Column<float>& health =
        m_agents.add<float>({.name = "health", .label = QT_TRANSLATE_NOOP("model", "Health")});
    Column<float>& age = addAge();
    Column<std::int32_t>& generation = addGeneration();
    Column<Id>& parent = addParents();
    Column<float>& sizeGene = addGene("size", QT_TRANSLATE_NOOP("model", "Size"));
    Column<float>& agility = addGene("agility", QT_TRANSLATE_NOOP("model", "Agility"));
    Column<float>& sight = addGene("sight", QT_TRANSLATE_NOOP("model", "Sight"));
    Column<float>& rays = addGene("rays", QT_TRANSLATE_NOOP("model", "Rays"));
    Column<float>& spread = addGene("spread", QT_TRANSLATE_NOOP("model", "Spread"));
    Column<Id>& species = addMembership("species", QT_TRANSLATE_NOOP("model", "Species"));
    Column<std::int32_t>& children = addChildren();
    Column<Brain>& brain = m_agents.add<Brain>({.name = "brain", .role = ColumnRole::Internal});
    const std::array<Column<float>*, geneCount> geneColumns{&sizeGene, &agility, &sight, &rays,
                                                            &spread};

    Column<Genome>& founderBrain =
        m_groups.add<Genome>({.name = "founder_brain", .role = ColumnRole::Internal});
    const std::array<Column<float>*, 3> founderGenes{&addFounderGene("founder_size"),
                                                     &addFounderGene("founder_agility"),
                                                     &addFounderGene("founder_sight")};
    Column<Id>& kills = m_totals.add<Id>({.name = "kills"});
    Column<Id>& restarts = m_totals.add<Id>({.name = "restarts"});

    Column<float>& addGene(const char* name, const char* label)
    {
        return m_agents.add<float>({name, label, ColumnRole::Gene, geneRange, 1});
    }
    Column<float>& addFounderGene(const char* name)
    {
        return m_groups.add<float>({name, "", ColumnRole::Internal, geneRange, 1});
    }

    std::vector<std::array<float, 2>> m_decisions; ///< Each brain's turn and throttle.
    std::vector<Suitor> m_suitors;
    PerWorker<std::vector<float>> m_nodes;
};

} // namespace biotope::hunters
