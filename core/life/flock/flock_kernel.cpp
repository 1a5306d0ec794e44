#include "core/life/flock/flock_kernel.h"

#include "core/base/kernel.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/life/flock/flock_kernel.cpp"
#include <hwy/foreach_target.h>

#include "core/space/neighbours/squads-inl.h"

HWY_BEFORE_NAMESPACE();
namespace biotope::HWY_NAMESPACE {

using namespace flock;

/// The formula's skirt, which ends at exactly zero, without its constant factor.
class Skirt {
public:
    HWY_INLINE explicit Skirt(float radius) : m_radius(radius), m_hem(radius / skirtSlope) {}

    HWY_INLINE Floats at(Floats distance) const
    {
        const Floats depth = clamped(all(m_radius) - distance, 0, m_hem);
        return depth * depth * (all(1.5F * m_hem) - depth);
    }
    HWY_INLINE float factor() const { return 2 / (m_hem * m_hem * m_hem); }

private:
    float m_radius;
    float m_hem;
};

struct Sums {
    Floats weight;
    Vectors velocity;
    Vectors offset;
    Vectors crowding;
    Floats twins; ///< Those with its very place and velocity, and the boid itself.
};

template <bool plain>
HWY_NOINLINE void addBatch(const Flocking& job, const Squads& squad, Candidates batch,
                           const Vectors& heading, Sums& total)
{
    const SquadView<plain> look(squad);
    const float* vx = job.vx;
    const float* vy = job.vy;
    const Floats radius = all(job.radius);
    const Floats personal =
        hn::IfThenElseZero(look.looking, all(square(1.01F * personalShare * job.radius)));
    BatchValues distances;
    std::array<std::uint32_t, batchRoom> pushing;
    size_t pushers = 0;
    const auto measure = [&](size_t index) HWY_ATTR {
        const Vectors offset = look.offsetTo(batch[index]);
        const Floats squared = squaredLength(offset);
        const FloatMask seen = look.unhidden(all(minSquaredDistance) < squared, offset);
        store(hn::IfThenElse(seen, hn::Sqrt(squared), radius), distances[index].data());
        pushing[pushers] = std::uint32_t(index);
        pushers += hn::AllFalse(floatLanes, squared < personal) ? 0 : 1;
    };

    const Skirt sight(job.radius);
    const Vectors bias = scaled(heading, all(aheadWeight * sight.factor()));
    const Floats side = all(sideWeight * sight.factor());
    Sums sums = total;
    const auto weigh = [&](size_t index) HWY_ATTR {
        const std::int32_t other = batch[index];
        const Vectors offset = look.offsetTo(other);
        const Floats distance = load(distances[index].data());
        const Floats weight =
            sight.at(distance) * (side + (bias.x * offset.x + bias.y * offset.y) / distance);
        sums.weight = sums.weight + weight;
        sums.velocity = sum(sums.velocity, scaled({all(vx[other]), all(vy[other])}, weight));
        sums.offset = sum(sums.offset, scaled(offset, weight));
    };

    // Roots are slow, but have a unit of their own. Taken some rounds ahead, they cost little.
    const size_t lead = std::min<size_t>(6, batch.size());
    for (size_t index = 0; index < lead; ++index) {
        measure(index);
    }
    for (size_t index = lead; index < batch.size(); ++index) {
        measure(index);
        weigh(index - lead);
    }
    for (size_t index = batch.size() - lead; index < batch.size(); ++index) {
        weigh(index);
    }

    // Most are too far to push anyone.
    const Vectors own{load(vx + squad.rows().begin), load(vy + squad.rows().begin)};
    const Skirt room(personalShare * job.radius);
    for (const std::uint32_t index : std::span(pushing).first(pushers)) {
        const Floats distance = load(distances[index].data());
        const Floats push = room.at(distance) * all(room.factor()) / (distance * distance);
        const Vectors offset = look.offsetTo(batch[index]);
        sums.crowding = sum(sums.crowding, scaled(offset, push));
        const FloatMask alike =
            hn::And(hn::Eq(own.x, all(vx[batch[index]])), hn::Eq(own.y, all(vy[batch[index]])));
        sums.twins =
            sums.twins +
            hn::IfThenElseZero(hn::AndNot(all(minSquaredDistance) < squaredLength(offset), alike),
                               all(1));
    }
    total = sums;
}

/// Inward, from half the radius out. A narrow force would make the flock hug the rim.
HWY_INLINE Vectors circleTurn(const Flocking& job, Vectors place, Floats cruising)
{
    const Vectors inward{all(job.arena.centre().x) - place.x, all(job.arena.centre().y) - place.y};
    const Floats distance = hn::Sqrt(squaredLength(inward)) + all(1e-10F);
    const Floats depth = hn::Max(distance * all(2 / job.arena.radius()) - all(1), all(0));
    const Floats strength =
        depth * depth * (all(rimGain) * (cruising * cruising) / all(job.arena.radius())) / distance;
    return {inward.x * strength, inward.y * strength};
}

void steerBoids(const Flocking& job, const Survey& survey, const Flocking::PerBoid& own,
                const Flocking::Result& result)
{
    for (Squads squad(survey); squad.next();) {
        const size_t row = squad.rows().begin;
        const Vectors place{load(survey.x + row), load(survey.y + row)};
        const Vectors velocity{load(job.vx + row), load(job.vy + row)};
        const Floats speed = hn::Sqrt(squaredLength(velocity));
        const Floats perSpeed = hn::IfThenElseZero(speed > all(1e-15F), all(1) / speed);
        const Vectors heading{velocity.x * perSpeed, velocity.y * perSpeed};
        Sums sums{all(0), {all(0), all(0)}, {all(0), all(0)}, {all(0), all(0)}, all(0)};
        for (Candidates batch = squad.candidates(); !batch.empty(); batch = squad.candidates()) {
            (squad.plain() ? addBatch<true> : addBatch<false>)(job, squad, batch, heading, sums);
        }

        const Floats perWeight = all(1) / hn::Max(sums.weight, all(1));
        const size_t index = squad.index();
        const Floats cruising = loadOr(own.speed, index, job.speed);
        const Floats align = loadOr(own.alignment, index, job.alignment) * perWeight;
        const Floats cohere =
            loadOr(own.cohesion, index, job.cohesion) * cruising / all(job.radius) * perWeight;
        const Floats separate = loadOr(own.separation, index, job.separation) * cruising *
                                all(separationGain) * all(job.radius);
        Vectors steer{align * (sums.velocity.x - sums.weight * velocity.x) +
                          cohere * sums.offset.x - separate * sums.crowding.x,
                      align * (sums.velocity.y - sums.weight * velocity.y) +
                          cohere * sums.offset.y - separate * sums.crowding.y};
        if (own.urgeX != nullptr) {
            steer =
                sum(steer, scaled({load(own.urgeX + index), load(own.urgeY + index)}, cruising));
        }
        if (job.arena.shape == Shape::Circle) {
            const Vectors turn = circleTurn(job, place, cruising);
            steer = {steer.x + turn.x, steer.y + turn.y};
        }

        const Vectors draws = uniforms(job.noise, job.id + row);
        const Vectors kickDirection = direction(draws.x * all(fullTurn));
        // Twins have no direction from each other, so each takes that of its noise.
        const Floats parting = hn::IfThenElseZero(
            sums.twins > all(1), loadOr(own.separation, index, job.separation) * cruising *
                                     all(partingGain * steeringRate * job.dt));
        const Floats kick = loadOr(own.kick, index, job.kick) * hn::Sqrt(draws.y) + parting;
        const Vectors next{
            velocity.x + all(steeringRate * job.dt) * steer.x + kick * kickDirection.x,
            velocity.y + all(steeringRate * job.dt) * steer.y + kick * kickDirection.y};
        const Floats size = hn::Sqrt(squaredLength(next));
        const Floats wanted = hn::Min(size + (cruising - size) * all(relaxingRate * job.dt),
                                      all(topSpeeds) * cruising);
        const Floats factor =
            hn::IfThenElseZero(hn::And(size > all(1e-15F), size < all(1e30F)), wanted / size);
        storeFirst(next.x * factor, squad.rows().size(), result.vx + row);
        storeFirst(next.y * factor, squad.rows().size(), result.vy + row);
        storeFirst(sums.weight, squad.rows().size(), result.density + row);
    }
}

} // namespace biotope::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace biotope::flock {

void Flocking::steer(Simd simd, const Survey& survey, const PerBoid& perBoid,
                     const Result& result) const
{
    BIOTOPE_KERNEL(steerBoids, simd)(*this, survey, perBoid, result);
}

} // namespace biotope::flock
#endif
