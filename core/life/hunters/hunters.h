#pragma once

#include "core/agents/inspection.h"
#include "core/behaviour/behaviour.h"
#include "core/brain/brain.h"
#include "core/life/hunters/parameters.h"

namespace biotope::hunters {

inline constexpr size_t hunterStrip = 64;
/// With a gain above 1, health compounds along a chain of meals.
inline constexpr float maxHealth = 1e20F;

struct Columns : MovingSchema {
    static constexpr Range geneRange{0.001, 1};

    ColumnHandle<float> heading = addHeading();
    ColumnHandle<float> health = add<float>({"health", Text::mark("Health")});
    ColumnHandle<float> age = addAge();
    ColumnHandle<std::int32_t> generation = addGeneration();
    ColumnHandle<Id> parent = addParent();
    ColumnHandle<float> size = addGene("size", Text::mark("Size"));
    ColumnHandle<float> agility = addGene("agility", Text::mark("Agility"));
    ColumnHandle<float> sight = addGene("sight", Text::mark("Sight"));
    ColumnHandle<float> rays = addGene("rays", Text::mark("Rays"));
    ColumnHandle<float> spread = addGene("spread", Text::mark("Spread"));
    ColumnHandle<Id> species = addSpecies();
    ColumnHandle<std::int32_t> children = addChildren();
    ColumnHandle<Brain> brain = addInternal<Brain>("brain");
    ColumnHandle<std::uint8_t> blind = addBlindness();
    ColumnHandle<float> turn = addControl("steer_turn", {-1, 1}, 0);
    /// From 0 to 1. Below that, the brain steers.
    ColumnHandle<float> throttle = addControl("steer_throttle", {-1, 1}, -1);
    std::array<ColumnHandle<float>, 5> genes{size, agility, sight, rays, spread};

    ColumnHandle<Genome> founderBrain = addInternal<Genome>("founder_brain", anyValue, Per::Group);
    std::array<ColumnHandle<float>, 3> founderGenes{addFounderGene("founder_size"),
                                                    addFounderGene("founder_agility"),
                                                    addFounderGene("founder_sight")};
    ColumnHandle<Id> kills = add<Id>({"kills"}, Per::Population);
    ColumnHandle<Id> restarts = add<Id>({"restarts"}, Per::Population);

private:
    ColumnHandle<float> addGene(const std::string& name, const std::string& label)
    {
        return add<float>({name, label, ColumnRole::Gene, geneRange, 1});
    }
    ColumnHandle<float> addControl(const std::string& name, Range allowed, double idle)
    {
        return add<float>({name, {}, ColumnRole::Internal, allowed, idle, false, true});
    }
    ColumnHandle<float> addFounderGene(const std::string& name)
    {
        return add<float>({name, {}, ColumnRole::Internal, geneRange, 1}, Per::Group);
    }
};
inline const Columns column;

/// For up to `most` angles. One direction() is a long chain, but this loop takes a vector at a
/// time.
template <size_t most>
std::array<Vec2, most> directionsOf(const float* angles, size_t count)
{
    std::array<Vec2, most> directions;
    for (size_t index = 0; index < count; ++index) {
        const Vec2 each = direction(angles[index]);
        directions[index].x = each.x;
        directions[index].y = each.y;
    }
    return directions;
}

/// The settings that the phases read for every hunter.
struct Tuning {
    const Settings& settings;
    float size = settings[parameter.size];
    float health = settings[parameter.health];
    float eatRatio = settings[parameter.eatRatio];
    float speed = settings[parameter.speed];

    bool cannibal = settings.on(parameter.cannibal);
    bool senseGenes = settings.on(parameter.senseGenes);
    bool eyeGenes = settings.on(parameter.eyeGenes);
    bool sectors = settings.on(parameter.eyes);
    bool symmetric = settings.on(parameter.symmetric);
    Blindness blind = settings.choice<Blindness>(parameter.blind);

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

    Vec2 facing;

    /// Rays that have met nothing yet.
    Sight(const Tuning& tuning, float length, float raysGene, float spreadGene, Vec2 heading);
    /// Notes what rays meet first of some bodies nearby, which are of the class `classOf(row)`.
    template <typename ClassOf>
    void meet(Simd simd, const Nearby& near, const BodyPlan& others, const ClassOf& classOf)
    {
        const auto hits = fan.cast(simd, near, others.radius);
        for (std::uint32_t left = hits.rays; left != 0; left &= left - 1) {
            const auto ray = size_t(std::countr_zero(left));
            const Row other = hits.rows[ray];
            sighting[ray] = classOf(other);
            radius[ray] = others.radius[other];
            topSpeed[ray] = others.topSpeed[other];
        }
    }
    void overlook(BlindSpots spots);
    void encode(const Tuning& tuning, float ownRadius, float ownSpeed,
                std::span<float> inputs) const;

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

/// What sector eyes take in: for each class of thing, the strongest in each direction.
class Sectors {
public:
    /// Begins with the walls that the rays have met.
    explicit Sectors(const Sight& rays);

    /// `angle` is to the right of the heading.
    void feel(Sighting sighting, float angle, float distance)
    {
        const float strength = 2 * square(std::max(1 - distance * m_perReach, 0.F));
        // The sum is positive, so cutting it off rounds down.
        const float turns = std::clamp(angle * m_perSpacing, -side + 1.F, side - 1.F) + side;
        const auto slot = size_t(int(turns));
        const float share = turns - float(int(turns));
        float* felt = m_felt[size_t(sighting) - 1].data();
        felt[slot] = std::max(felt[slot], strength * (1 - share));
        felt[slot + 1] = std::max(felt[slot + 1], strength * share);
    }

    void encode(const Tuning& tuning, BlindSpots spots, const Sight& rays,
                std::span<float> inputs) const;
    /// Leaves the strongest of each direction in `rays`, for the inspector.
    void summarise(BlindSpots spots, Sight& rays) const;

private:
    /// Slots count spacings from the heading, which is this one. Those past the rays are spare.
    static constexpr int side = 6;
    static constexpr size_t classCount = 5;

    float strongest(size_t sighting, size_t ray, const Sight& rays) const;

    float m_perReach;
    float m_perSpacing;
    bool m_allRound;
    std::array<std::array<float, 2 * side + 1>, classCount> m_felt{};
};

/// Neural predators. docs/models.md gives their rules.
class Hunters final : public Behaviour {
public:
    std::vector<Claim> claim(const SenseContext& context) override;
    void digest(const ActContext& context, const Claim& meal) override;
    void sense(const SenseContext& context) override;
    void act(const ActContext& context) override;
    void whenEmpty(const ActContext& context) override;

private:
    void see(const SenseContext& context);
    void court(const SenseContext& context);
    void move(const ActContext& context) const;
    void reproduce(const ActContext& context);

    std::vector<std::array<float, 2>> m_decisions; ///< Each brain's turn and throttle.
    std::map<size_t, ClaimBoard> m_boards;         ///< By the population of the prey.
    std::vector<Birth> m_births;
    PerWorker<std::vector<float>> m_nodes;
};

/// Fills in a hunter's inputs. If `shown`, the result says what sector eyes see too.
Sight look(const ViewContext& context, const Tuning& tuning, const Bodies& own, size_t row,
           Nearby& near, std::span<float> inputs, bool shown = false);
/// The inputs of every hunter, row by row.
std::vector<float> senses(const ViewContext& context);
/// The turn and the throttle. `nodes` begins with the inputs, and has room for every node.
std::array<float, 2> decide(Brain& brain, const Tuning& tuning, std::span<float> nodes);
Probe probe(const Settings& settings, const Heredity& heredity);
/// See speciation.h.
void classify(const ActContext& context, Rows rows, const std::function<Id(size_t)>& relative);
Appearance appearance();

inline size_t raysOf(float gene)
{
    return size_t(std::ceil(gene * rayCount));
}

inline size_t genesInUse(const Settings& settings)
{
    return settings.on(parameter.eyeGenes) ? column.genes.size() : 3;
}

inline float drawGene(const Settings& settings, Random& random)
{
    return random.between(settings[parameter.geneMin], 1);
}

} // namespace biotope::hunters
