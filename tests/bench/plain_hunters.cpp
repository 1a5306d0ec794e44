#include "core/brain/mutation.h"
#include "core/world/world.h"
#include "tests/bench/baselines.h"
#include "tests/bench/plain_grid.h"

#include <random>

namespace biotope {

namespace {

/// A list of incoming connections for each neuron. Mutation is the engine's own.
class PlainBrain {
public:
    explicit PlainBrain(const Genome& genes)
        : genome(genes), m_incoming(genes.neurons.size()), m_values(genes.nodeCount())
    {
        for (const Connection& connection : genes.connections) {
            m_incoming[*genes.positionOf(connection.to) - genes.inputs].push_back(
                {int(*genes.positionOf(connection.from)),
                 connection.gater == noGater ? -1 : int(*genes.positionOf(connection.gater)),
                 connection.weight});
        }
    }

    std::array<float, 2> think(std::span<const float> inputs)
    {
        std::ranges::copy(inputs, m_values.begin());
        std::array<float, 2> outputs{};
        size_t output = 0;
        for (size_t index = 0; index < m_incoming.size(); ++index) {
            const Neuron& neuron = genome.neurons[index];
            float state = neuron.bias;
            for (const Synapse& synapse : m_incoming[index]) {
                state += m_values[size_t(synapse.from)] * synapse.weight *
                         (synapse.gater < 0 ? 1 : m_values[size_t(synapse.gater)]);
            }
            const float value = m_values[genome.inputs + index] =
                neuron.activation == Activation::Tanh
                    ? std::tanh(state)
                    : activate(neuron.activation, std::clamp(state, -1e6F, 1e6F));
            if (neuron.role == NodeRole::Output) {
                outputs[output++] = value;
            }
        }
        return outputs;
    }

    Genome genome;

private:
    struct Synapse {
        int from;
        int gater;
        float weight;
    };

    std::vector<std::vector<Synapse>> m_incoming;
    std::vector<float> m_values;
};

/// The rules of the preset `evolution` with eyes of rays, and without its species.
class PlainHunters final : public Baseline {
public:
    explicit PlainHunters(const World& world)
        : m_arena(world.arena()), m_hunterGrid(m_arena, 100), m_plantGrid(m_arena, 100),
          m_maxPlants(size_t(world.scenario().entry("plants.count").value)),
          m_regrowth(size_t(world.scenario().entry("plants.regrowth").value / 60))
    {
        const AgentStore& hunters = world.population("hunters");
        for (size_t row = 0; row < hunters.size(); ++row) {
            const auto column = [&](const char* name) {
                return float(hunters.table().find(name)->number(row));
            };
            m_hunters.push_back({hunters.place(row), column("heading"), column("health"),
                                 column("age"), column("size"), column("agility"), column("sight"),
                                 PlainBrain(*heredityOf(hunters, row).brain)});
        }
        for (size_t row = 0; row < world.population("plants").size(); ++row) {
            m_plants.push_back({world.population("plants").place(row)});
        }
    }

    size_t agents() const override { return m_hunters.size(); }
    double signature() const override { return double(m_hunters.size()); }

    void step() override
    {
        if (sortingIsDue()) {
            m_hunterGrid.sort(m_hunters);
            m_plantGrid.sort(m_plants);
        }
        m_hunterGrid.fill(m_hunters);
        m_plantGrid.fill(m_plants);
        for (Hunter& hunter : m_hunters) {
            eat(hunter);
        }
        for (Hunter& hunter : m_hunters) {
            if (hunter.health > 0) {
                hunter.decision = hunter.brain.think(see(hunter));
            }
        }
        for (size_t index = 0, count = m_hunters.size(); index < count; ++index) {
            move(m_hunters[index]);
            if (m_hunters[index].health >= 200 * m_hunters[index].size && uniform() < 0.5F * dt) {
                m_hunters.push_back(childOf(m_hunters[index]));
            }
        }
        std::erase_if(m_hunters,
                      [](const Hunter& hunter) { return hunter.health <= 0 || hunter.age >= 60; });
        std::erase_if(m_plants, [](const Plant& plant) { return plant.eaten; });
        for (size_t grown = 0; grown < m_regrowth && m_plants.size() < m_maxPlants; ++grown) {
            m_plants.push_back({{uniform() * m_arena.width, uniform() * m_arena.height}});
        }
    }

private:
    static constexpr float dt = 1.F / 60;
    static constexpr float largestRadius = 20;
    static constexpr float plantRadius = 5;

    struct Hunter {
        Vec2 place;
        float heading;
        float health;
        float age;
        float size;
        float agility;
        float sight;
        PlainBrain brain;
        std::array<float, 2> decision{};

        float radius() const { return largestRadius * size; }
        bool canEat(const Hunter& other) const { return size >= 1.3F * other.size; }
    };

    struct Plant {
        Vec2 place;
        bool eaten = false;
    };

    float uniform() { return std::uniform_real_distribution<float>()(m_random); }

    void eat(Hunter& hunter)
    {
        if (hunter.health <= 0) {
            return;
        }
        m_hunterGrid.around(hunter.place, hunter.radius(), [&](size_t index) {
            if (Hunter& prey = m_hunters[index];
                hunter.canEat(prey) && length(prey.place - hunter.place) < hunter.radius()) {
                hunter.health += 0.8F * std::exchange(prey.health, 0);
            }
        });
        m_plantGrid.around(hunter.place, hunter.radius() + plantRadius, [&](size_t index) {
            if (Plant& plant = m_plants[index]; !plant.eaten && length(plant.place - hunter.place) <
                                                                    hunter.radius() + plantRadius) {
                plant.eaten = true;
                hunter.health += 25 * (1 - hunter.size);
            }
        });
    }

    std::array<float, 56> see(const Hunter& hunter) const
    {
        struct Ray {
            Vec2 heading;
            float length;
            int channel;
            const Hunter* body;
        };
        const float reach = 200 * hunter.sight;
        std::array<Ray, 8> rays{};
        for (size_t index = 0; index < rays.size(); ++index) {
            const float angle = hunter.heading + fullTurn * float(index) / 8;
            const Vec2 heading{std::cos(angle), std::sin(angle)};
            rays[index] = {heading, std::min(reach, m_arena.edgeAlong(hunter.place, heading)), 0,
                           nullptr};
        }
        const auto cast = [&](Vec2 place, float radius, int channel, const Hunter* body) {
            const Vec2 offset = place - hunter.place;
            if (dot(offset, offset) > square(reach + radius)) {
                return;
            }
            for (Ray& ray : rays) {
                const float slack = square(radius) - square(cross(offset, ray.heading));
                if (slack < 0) {
                    continue;
                }
                const float ahead = dot(offset, ray.heading);
                if (const float entry = std::max(ahead - std::sqrt(slack), 0.F);
                    ahead + std::sqrt(slack) >= 0 && entry < ray.length) {
                    ray = {ray.heading, entry, channel, body};
                }
            }
        };
        m_hunterGrid.around(hunter.place, reach + largestRadius, [&](size_t index) {
            if (const Hunter& other = m_hunters[index]; &other != &hunter && other.health > 0) {
                cast(other.place, other.radius(),
                     hunter.canEat(other)   ? 2
                     : other.canEat(hunter) ? 3
                                            : 4,
                     &other);
            }
        });
        m_plantGrid.around(hunter.place, reach + plantRadius, [&](size_t index) {
            if (!m_plants[index].eaten) {
                cast(m_plants[index].place, plantRadius, 1, nullptr);
            }
        });
        std::array<float, 56> inputs{};
        for (size_t index = 0; index < rays.size(); ++index) {
            const Ray& ray = rays[index];
            inputs[7 * index + size_t(ray.channel)] = 1 - ray.length / reach;
            if (ray.body != nullptr) {
                inputs[7 * index + 5] =
                    (ray.body->size - hunter.size) / (ray.body->size + hunter.size);
                inputs[7 * index + 6] =
                    (ray.body->agility - hunter.agility) / (ray.body->agility + hunter.agility);
            }
        }
        return inputs;
    }

    void move(Hunter& hunter) const
    {
        const float effort = std::clamp((hunter.decision[1] + 1) / 2, 0.F, 1.F) * hunter.agility;
        hunter.heading += std::clamp(hunter.decision[0], -1.F, 1.F) * hunter.agility * 8 * dt;
        Vec2 velocity = Vec2{std::cos(hunter.heading), std::sin(hunter.heading)} * (effort * 250);
        hunter.place += velocity * dt;
        if (m_arena.confine(hunter.place, velocity)) {
            hunter.heading = std::atan2(velocity.y, velocity.x);
        }
        hunter.health -= (12 * hunter.size + 0.4F * hunter.sight + square(effort)) * dt;
        hunter.age += dt;
    }

    Hunter childOf(Hunter& parent)
    {
        const auto inherit = [this](float gene) {
            return uniform() < 0.05F ? 0.2F + 0.8F * uniform() : gene;
        };
        Genome genome = parent.brain.genome;
        Random random(m_random(), 0, 0, "baseline");
        mutate(genome, {}, random);
        parent.health -= 100 * parent.size;
        const float heading = fullTurn * uniform();
        const Vec2 place = m_arena.confined(
            parent.place + Vec2{std::cos(heading), std::sin(heading)} * (2.2F * parent.radius()));
        return {place,
                heading,
                100 * parent.size,
                0,
                inherit(parent.size),
                inherit(parent.agility),
                inherit(parent.sight),
                PlainBrain(genome)};
    }

    Arena m_arena;
    PlainGrid m_hunterGrid;
    PlainGrid m_plantGrid;
    size_t m_maxPlants;
    size_t m_regrowth;
    std::vector<Hunter> m_hunters;
    std::vector<Plant> m_plants;
    std::mt19937 m_random;
};

} // namespace

Scenario forPlainHunters(Scenario evolution)
{
    for (const auto& [key, value] : {std::pair{"eyes", 0.0},
                                     {"symmetric", 0},
                                     {"turn", 8},
                                     {"cost", 12},
                                     {"eat_gain", 0.8},
                                     {"mutation_rate", 0.05}}) {
        evolution.set(std::string("hunters.") + key, value);
    }
    return evolution;
}

std::unique_ptr<Baseline> plainHunters(const World& world)
{
    return std::make_unique<PlainHunters>(world);
}

} // namespace biotope
