#include "core/life/breeders/breeders.h"
#include "core/world/urges.h"

namespace biotope::breeders {
namespace {

/// Gathers a creature's wishes. The nearest within the goal distance silences the rest.
class Attention {
public:
    explicit Attention(float goal) : m_goal(goal), m_nearest(goal) {}

    /// `effort` is negative for moving away.
    void notice(Vec2 offset, float distance, float effort)
    {
        const float weight = 1 / (square(distance) + 1);
        const Vec2 wish = offset * (effort / (distance + 1e-6F));
        m_sum += wish * weight;
        m_weights += weight;
        if (distance < m_nearest) {
            m_nearest = distance;
            m_only = wish;
        }
    }

    bool idle() const { return m_weights == 0; }
    Vec2 wish() const { return m_nearest < m_goal ? m_only : m_sum / m_weights; }

private:
    float m_goal;
    float m_nearest;
    Vec2 m_only;
    Vec2 m_sum;
    float m_weights = 0;
};

class Fertility {
public:
    Fertility(const AgentStore& agents, const Tuning& tuning)
        : m_mass(agents[column.mass].data()), m_age(agents[column.age].data()),
          m_pause(agents[column.pause].data()), m_minMass(2 * tuning.minMass),
          m_minAge(tuning.virginityAge)
    {
    }

    bool operator()(size_t row) const
    {
        return m_mass[row] >= m_minMass && m_age[row] >= m_minAge && m_pause[row] <= 0;
    }

private:
    const Mass* m_mass;
    const float* m_age;
    const float* m_pause;
    Mass m_minMass;
    float m_minAge;
};

Vec2 decide(const ViewContext& context, const Tuning& tuning, const Bodies& own, LaneNoise courses,
            size_t row, Nearby& near, std::vector<Encounter>& encounters)
{
    const AgentStore& agents = context.agents;
    // The loop below is most of a step, and would look each column up anew in every round.
    const Mass* mass = context[column.mass].data();
    const Id* species = context[column.species].data();
    const std::uint8_t* cadaver = context[column.cadaver].data();
    const std::int32_t* individual = context[column.individual].data();
    const Fertility fertile(agents, tuning);
    const Traits traits = traitsOf(agents, tuning, row);
    const bool rested = context[column.stamina][row] >= traits.caution * maxStamina(agents, row);
    const bool ready = fertile(row);
    const float courtship = float(mass[row]) >= traits.breedingMass ? traits.courtship : 0;
    const float radius = own.radius[row];
    Attention attention(traits.goal);
    Attention courting(traits.goal); // Leaves out food, which waits while there is a mate in view.
    bool seesMate = false;
    Vec2 elbowRoom;
    std::pair touching{std::numeric_limits<float>::infinity(), noRow};

    context.see(near, own, {agents.place(row), traits.view + radius, Reaching::Discs, Row(row)});
    for (size_t index = 0; index < near.count; ++index) {
        const Row other = near.row(index);
        const Vec2 offset = near.offset(index);
        const bool kin = species[other] == species[row];
        const bool isMate = kin && ready && fertile(other) &&
                            (tuning.incest || individual[row] != individual[other]);
        const float gap = radius + own.radius[other];
        if (kin && !isMate) {
            if (dot(offset, offset) < square(2 * gap)) {
                elbowRoom -= unit(offset);
            }
            continue;
        }

        const float distance = length(offset);
        if (distance < gap) {
            touching = std::min(touching, {distance, other});
        }
        float effort = courtship;
        if (cadaver[other] != 0) {
            effort = traits.pursuit;
        } else if (!kin) {
            effort = mass[other] > mass[row]
                         ? -traits.escape
                         : float(rested && mass[other] < mass[row]) * traits.pursuit;
        }
        if (effort != 0) {
            attention.notice(offset, distance, effort);
        }
        if (effort < 0 || (kin && effort > 0)) {
            courting.notice(offset, distance, effort);
            seesMate = seesMate || kin;
        }
    }
    if (touching.second != noRow) {
        encounters.push_back({Row(row), touching.second});
    }

    if (const Quarry prey = quarry(context, near, agents.place(row), traits.view); prey.count > 0) {
        attention.notice(prey.offset, length(prey.offset), traits.pursuit);
    }
    attention = seesMate ? courting : attention;
    // With nothing to attend to it strolls, on a course that changes every few seconds.
    const auto stroll = [&] {
        const auto leg =
            std::uint32_t(context[column.age][row] < 1e6F ? context[column.age][row] / 3 : 0);
        return direction(fullTurn * courses.uniforms(agents.idAt(row) + (Id(leg) << 40)).x) * 0.2F;
    };
    const Vec2 linked = flight(context, near, agents.place(row)) * traits.escape +
                        scent(context, agents.place(row), traits.goal) * 0.5F;
    return capped((attention.idle() ? stroll() : attention.wish()) + capped(elbowRoom, 1) * 0.15F +
                      linked + context.obstacles.repulsion(agents.place(row), 3 * radius) * 0.5F,
                  1);
}

} // namespace

void Breeders::sense(const SenseContext& context)
{
    const AgentStore& agents = context.agents;
    const Tuning tuning{context.settings};
    const Bodies own = agents.bodies();
    const LaneNoise courses = context.lastingNoise("stroll");
    m_efforts.resize(agents.size());
    m_encounters = context.pool.collect<Encounter>(
        agents.size(), 128, [&](Strip strip, std::vector<Encounter>& encounters) {
            for (size_t row = strip.begin; row < strip.end; ++row) {
                if (context[column.cadaver][row] == 0 && agents.alive(row)) {
                    m_efforts[row] = decide(context, tuning, own, courses, row,
                                            context.nearby(strip), encounters);
                }
            }
        });
}

} // namespace biotope::breeders
