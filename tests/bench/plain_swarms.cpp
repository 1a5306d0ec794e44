#include "core/world/world.h"
#include "tests/bench/baselines.h"
#include "tests/bench/plain_grid.h"

#include <numeric>
#include <random>

namespace biotope {

namespace {

float settingOf(const World& world, const char* key)
{
    return float(world.scenario().entry(world.nameOf(0) + '.' + key).value);
}

/// In a circle.
class PlainFlock final : public Baseline {
public:
    explicit PlainFlock(const World& world)
        : m_arena(world.arena()),
          m_radius(world.population(0).drawnRadius() / settingOf(world, "draw_size")),
          m_speed(settingOf(world, "speed")), m_noise(settingOf(world, "noise")),
          m_separation(settingOf(world, "separation")), m_alignment(settingOf(world, "alignment")),
          m_cohesion(settingOf(world, "cohesion")), m_grid(m_arena, m_radius)
    {
        for (size_t row = 0; row < world.population(0).size(); ++row) {
            m_boids.push_back({world.population(0).place(row), world.population(0).velocity(row)});
        }
    }

    size_t agents() const override { return m_boids.size(); }

    double signature() const override
    {
        double neighbours = 0;
        for (const Boid& boid : m_boids) {
            m_grid.around(boid.place, m_radius, [&](size_t other) {
                neighbours += length(m_boids[other].place - boid.place) < m_radius ? 1 : 0;
            });
        }
        return neighbours / double(m_boids.size()) - 1;
    }

    void step() override
    {
        constexpr float dt = 1.F / 60;
        std::uniform_real_distribution<float> uniform;
        if (sortingIsDue()) {
            m_grid.sort(m_boids);
        }
        m_grid.fill(m_boids);
        m_next.resize(m_boids.size());
        for (size_t index = 0; index < m_boids.size(); ++index) {
            const float angle = fullTurn * uniform(m_random);
            const Vec2 kick = Vec2{std::cos(angle), std::sin(angle)} *
                              (m_noise * m_speed * std::sqrt(uniform(m_random)));
            Vec2 velocity = m_boids[index].velocity + steer(m_boids[index]) * (6 * dt) + kick;
            const float speed = length(velocity);
            velocity = unit(velocity) * std::min(speed + (m_speed - speed) * 4 * dt, 2 * m_speed);
            Vec2 place = m_boids[index].place + velocity * dt;
            m_arena.confine(place, velocity);
            m_next[index] = {place, velocity};
        }
        m_boids.swap(m_next);
    }

private:
    struct Boid {
        Vec2 place;
        Vec2 velocity;
    };

    static float skirt(float distance, float radius)
    {
        const float t = std::clamp((radius - distance) / (0.2F * radius), 0.F, 1.F);
        return t * t * (3 - 2 * t);
    }

    Vec2 steer(const Boid& boid) const
    {
        const Vec2 heading = unit(boid.velocity);
        float weights = 0;
        Vec2 matching;
        Vec2 gathering;
        Vec2 crowding;
        m_grid.around(boid.place, m_radius, [&](size_t other) {
            const Vec2 offset = m_boids[other].place - boid.place;
            const float squared = dot(offset, offset);
            if (squared > 0 && squared < m_radius * m_radius) {
                const float distance = std::sqrt(squared);
                const float weight =
                    skirt(distance, m_radius) * (0.6F + 0.4F * dot(heading, offset) / distance);
                weights += weight;
                matching += (m_boids[other].velocity - boid.velocity) * weight;
                gathering += offset * weight;
                crowding += offset * (skirt(distance, 0.35F * m_radius) / squared);
            }
        });
        const Vec2 inward = m_arena.centre() - boid.place;
        const float depth = std::max(2 * length(inward) / m_arena.radius() - 1, 0.F);
        return (matching * m_alignment + gathering * (m_cohesion * m_speed / m_radius)) /
                   std::max(weights, 1.F) -
               crowding * (m_separation * m_speed * 0.1F * m_radius) +
               unit(inward) * (0.55F * square(m_speed * depth) / m_arena.radius());
    }

    Arena m_arena;
    float m_radius;
    float m_speed;
    float m_noise;
    float m_separation;
    float m_alignment;
    float m_cohesion;
    PlainGrid m_grid;
    std::vector<Boid> m_boids;
    std::vector<Boid> m_next;
    std::mt19937 m_random;
};

/// One species on a torus of unit cells.
class PlainSlime final : public Baseline {
public:
    explicit PlainSlime(const World& world)
        : m_width(int(world.arena().width)), m_height(int(world.arena().height)),
          m_sensorDistance(settingOf(world, "sensor_distance")),
          m_sensorAngle(settingOf(world, "sensor_angle") * degree),
          m_rotation(settingOf(world, "rotation") * degree),
          m_stride(settingOf(world, "speed") / 60), m_deposit(settingOf(world, "deposit") / 60),
          m_spread(std::min(settingOf(world, "diffusion") / 60, 1.F)),
          m_fade(settingOf(world, "decay") / 60), m_crowding(int(settingOf(world, "crowding"))),
          m_trail(size_t(m_width) * size_t(m_height)), m_next(m_trail.size()),
          m_occupants(m_trail.size()), m_grid(world.arena(), 32)
    {
        const AgentStore& slime = world.population(0);
        for (size_t row = 0; row < slime.size(); ++row) {
            m_particles.push_back(
                {slime.place(row), float(slime.table().find("heading")->number(row))});
        }
    }

    size_t agents() const override { return m_particles.size(); }
    double signature() const override
    {
        return std::accumulate(m_trail.begin(), m_trail.end(), 0.0);
    }

    void step() override
    {
        if (sortingIsDue()) {
            m_grid.sort(m_particles);
        }
        std::ranges::fill(m_occupants, 0);
        for (const Particle& particle : m_particles) {
            ++m_occupants[cellOf(particle.place)];
        }
        m_next = m_trail;
        for (Particle& particle : m_particles) {
            crawl(particle);
        }
        for (int row = 0; row < m_height; ++row) {
            const std::array rows{(row + m_height - 1) % m_height, row, (row + 1) % m_height};
            for (int column = 0; column < m_width; ++column) {
                const int left = column > 0 ? column - 1 : m_width - 1;
                const int right = column + 1 < m_width ? column + 1 : 0;
                float block = 0;
                for (const int near : rows) {
                    const float* line = &m_next[size_t(near) * m_width];
                    block += line[left] + line[column] + line[right];
                }
                const size_t cell = size_t(row) * m_width + column;
                m_trail[cell] =
                    (m_next[cell] * (1 - m_spread) + block / 9 * m_spread) * (1 - m_fade);
            }
        }
    }

private:
    struct Particle {
        Vec2 place;
        float heading;
    };

    Vec2 ahead(Vec2 place, float angle, float distance) const
    {
        const auto wrap = [](float at, int size) {
            return at < 0 ? at + float(size) : at >= float(size) ? at - float(size) : at;
        };
        return {wrap(place.x + std::cos(angle) * distance, m_width),
                wrap(place.y + std::sin(angle) * distance, m_height)};
    }

    size_t cellOf(Vec2 place) const
    {
        return size_t(std::min(int(place.y), m_height - 1)) * m_width +
               std::min(int(place.x), m_width - 1);
    }

    void crawl(Particle& particle)
    {
        const auto read = [&](float turn) {
            return m_trail[cellOf(
                ahead(particle.place, particle.heading + turn, m_sensorDistance))];
        };
        const float left = read(-m_sensorAngle);
        const float right = read(m_sensorAngle);
        if (std::max(left, right) > read(0)) {
            particle.heading +=
                right > left || (right == left && m_random() % 2 == 0) ? m_rotation : -m_rotation;
        }
        const Vec2 next = ahead(particle.place, particle.heading, m_stride);
        if (m_occupants[cellOf(next)] - (cellOf(next) == cellOf(particle.place) ? 1 : 0) <
            m_crowding) {
            particle.place = next;
            m_next[cellOf(next)] += m_deposit;
        } else {
            particle.heading = std::uniform_real_distribution(-pi, pi)(m_random);
        }
    }

    int m_width;
    int m_height;
    float m_sensorDistance;
    float m_sensorAngle;
    float m_rotation;
    float m_stride;
    float m_deposit;
    float m_spread;
    float m_fade;
    int m_crowding;
    std::vector<Particle> m_particles;
    std::vector<float> m_trail;
    std::vector<float> m_next;
    std::vector<int> m_occupants;
    PlainGrid m_grid;
    std::mt19937 m_random;
};

} // namespace

std::unique_ptr<Baseline> plainFlock(const World& world)
{
    return std::make_unique<PlainFlock>(world);
}

std::unique_ptr<Baseline> plainSlime(const World& world)
{
    return std::make_unique<PlainSlime>(world);
}

} // namespace biotope
