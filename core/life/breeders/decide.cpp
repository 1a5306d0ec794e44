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

} // namespace

void Breeders::sense(const Context& context)
{
    const Rules rules{settings()};
    const Bodies own = bodies();
    m_efforts.resize(size());
    m_encounters = context.pool.collect<Encounter>(
        size(), 128, [&](Strip strip, std::vector<Encounter>& encounters) {
            for (size_t row = strip.begin; row < strip.end; ++row) {
                if (cadaver[row] == 0 && alive(row)) {
                    m_efforts[row] = decide(context, rules, own, row, nearby(strip), encounters);
                }
            }
        });
}

Vec2 Breeders::decide(const Context& context, const Rules& rules, const Bodies& own, size_t row,
                      Nearby& near, std::vector<Encounter>& encounters) const
{
    const Traits traits = traitsOf(rules, row);
    const bool rested = stamina[row] >= traits.caution * maxStamina(row);
    const bool ready = fertile(rules, row);
    const float courtship = float(mass[row]) >= traits.breedingMass ? traits.courtship : 0;
    const float radius = own.radius[row];
    Attention attention(traits.goal);
    Attention courting(traits.goal); // Leaves out food, which waits while there is a mate in view.
    bool seesMate = false;
    Vec2 elbowRoom;
    std::pair touching{std::numeric_limits<float>::infinity(), noRow};

    context.find(near, own, {place(row), traits.view + radius, Reaching::Discs, Row(row)});
    for (size_t index = 0; index < near.count; ++index) {
        const Row other = near.row(index);
        const Vec2 offset = near.offset(index);
        const bool kin = species[other] == species[row];
        const bool isMate = kin && ready && canMate(rules, row, other);
        const float gap = radius + own.radius[other];
        if (kin && !isMate) {
            if (dot(offset, offset) < square(2 * gap)) {
                elbowRoom -= unit(offset);
            }
            continue;
        }
        if (context.obstacles.hides(place(row), offset)) {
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

    if (const Quarry prey = quarry(context, near, place(row), traits.view); prey.count > 0) {
        attention.notice(prey.offset, length(prey.offset), traits.pursuit);
    }
    attention = seesMate ? courting : attention;
    // With nothing to attend to it strolls, on a course that changes every few seconds.
    const auto stroll = [&] {
        const auto leg = std::uint32_t(age[row] < 1e6F ? age[row] / 3 : 0);
        return direction(fullTurn *
                         LaneNoise().uniforms(id[row] + context.seed + (Id(leg) << 40)).x) *
               0.2F;
    };
    const Vec2 linked = flight(context, near, place(row)) * traits.escape +
                        scent(context, place(row), traits.goal) * 0.5F;
    return capped((attention.idle() ? stroll() : attention.wish()) + capped(elbowRoom, 1) * 0.15F +
                      linked + context.obstacles.repulsion(place(row), 3 * radius) * 0.5F,
                  1);
}

} // namespace biotope::breeders
