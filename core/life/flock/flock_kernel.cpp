#include "core/life/flock/flock_kernel.h"

#include "core/base/kernel.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/life/flock/flock_kernel.cpp"
#include <hwy/foreach_target.h>

#include "core/base/lanes-inl.h"

// Each lane holds one boid, and the candidates of the three adjoining rows of cells pass by all
// the lanes in the order of storage. One that is out of a lane's reach adds exactly zero to it, so
// every sum is the same at any vector width.

HWY_BEFORE_NAMESPACE();
namespace biotope::HWY_NAMESPACE {

using flock::Flocking;

/// Boids of one row of cells that fill a vector, and the cells around them.
struct Squad {
    Rows rows;
    Cells::Block around;
    bool atSeam;
};

HWY_INLINE Squad squadAt(const Flocking& job, size_t first, size_t end)
{
    const Cells& cells = job.grid.cells();
    const int row = cells.rowOf(job.y[first]);
    end = std::min({end, first + laneCount, size_t(job.grid.start((row + 1) * cells.columns))});
    const int left = cells.columnOf(job.x[first]) - 1;
    const int right = cells.columnOf(job.x[end - 1]) + 1;
    const bool inside = left >= 0 && right < cells.columns && row > 0 && row + 1 < cells.rows;
    if (inside) {
        return {{first, end},
                {{left, right - left + 1}, {row - 1, 3}, cells.columns, cells.rows},
                false};
    }
    const auto stretch = [&](int low, int high, int size) {
        if (cells.wraps) {
            return Cells::Stretch{(low + size) % size, std::min(high - low + 1, size)};
        }
        return Cells::Stretch{std::max(low, 0), std::min(high, size - 1) - std::max(low, 0) + 1};
    };
    return {{first, end},
            {stretch(left, right, cells.columns), stretch(row - 1, row + 1, cells.rows),
             cells.columns, cells.rows},
            cells.wraps};
}

template <bool atSeam>
HWY_INLINE Vectors offsetsTo(const Flocking& job, size_t other, Vectors place)
{
    const Vectors offset{all(job.x[other]) - place.x, all(job.y[other]) - place.y};
    if constexpr (atSeam) {
        return {shortWay(offset.x, job.arena.width), shortWay(offset.y, job.arena.height)};
    }
    return offset;
}

/// Boids nearer than this coincide, and have no direction from each other.
constexpr float leastSquaredDistance = 1e-16F;

HWY_INLINE Floats skirt(Floats distance, float radius)
{
    const Floats t = clamped(all(5) - distance * all(5 / radius), 0, 1);
    return t * t * (all(3) - (t + t));
}

struct Sums {
    Floats weight;
    Vectors velocity;
    Vectors offset;
    Vectors crowding;
};

template <bool atSeam>
HWY_INLINE Sums sumNeighbours(const Flocking& shared, const Squad& squad, Vectors place,
                              Vectors heading)
{
    const Flocking job = shared;
    const Floats zero = all(0);
    const Vectors bias{heading.x * all(0.4F), heading.y * all(0.4F)};
    Sums sums{zero, {zero, zero}, {zero, zero}, {zero, zero}};
    for (int run = 0; run < squad.around.runs(); ++run) {
        const auto [firstCell, endCell] = squad.around.run(run);
        for (size_t other = job.grid.start(firstCell), end = job.grid.start(endCell); other < end;
             ++other) {
            const Vectors offset = offsetsTo<atSeam>(job, other, place);
            const Floats squared = offset.x * offset.x + offset.y * offset.y;
            const auto near =
                hn::And(squared<all(square(job.radius)), squared> all(leastSquaredDistance));
            if (laneCount == 1 && hn::AllFalse(floatLanes, near)) {
                continue;
            }
            const Floats distance = hn::Sqrt(squared);
            const Floats inverse = hn::IfThenElseZero(near, all(1) / distance);
            const Floats weight = hn::IfThenElseZero(near, skirt(distance, job.radius)) *
                                  (all(0.6F) + (bias.x * offset.x + bias.y * offset.y) * inverse);
            const Floats push = skirt(distance, 0.35F * job.radius) * (inverse * inverse);
            sums.weight = sums.weight + weight;
            sums.velocity = {sums.velocity.x + weight * all(job.vx[other]),
                             sums.velocity.y + weight * all(job.vy[other])};
            sums.offset = {sums.offset.x + weight * offset.x, sums.offset.y + weight * offset.y};
            sums.crowding = {sums.crowding.x + push * offset.x, sums.crowding.y + push * offset.y};
        }
    }
    return sums;
}

/// Inward, from half the radius out. A narrow force would make the flock hug the rim.
HWY_INLINE Vectors circleTurn(const Flocking& job, Vectors place)
{
    const Vectors inward{all(job.arena.centre().x) - place.x, all(job.arena.centre().y) - place.y};
    const Floats distance = hn::Sqrt(inward.x * inward.x + inward.y * inward.y) + all(1e-10F);
    const Floats depth = hn::Max(distance * all(2 / job.arena.radius()) - all(1), all(0));
    const Floats strength =
        depth * depth * all(0.55F * square(job.speed) / job.arena.radius()) / distance;
    return {inward.x * strength, inward.y * strength};
}

void steerBoids(const Flocking& job, Rows rows, const float* urgeX, const float* urgeY,
                const Flocking::Result& result)
{
    for (size_t row = rows.begin; row < rows.end;) {
        const Squad squad = squadAt(job, row, rows.end);
        const Vectors place{load(job.x + row), load(job.y + row)};
        const Vectors velocity{load(job.vx + row), load(job.vy + row)};
        const Floats speed = hn::Sqrt(velocity.x * velocity.x + velocity.y * velocity.y);
        const Floats perSpeed = hn::IfThenElseZero(speed > all(1e-15F), all(1) / speed);
        const Vectors heading{velocity.x * perSpeed, velocity.y * perSpeed};
        const Sums sums = squad.atSeam ? sumNeighbours<true>(job, squad, place, heading)
                                       : sumNeighbours<false>(job, squad, place, heading);

        const Floats perWeight = all(1) / hn::Max(sums.weight, all(1));
        const Floats align = all(job.alignment) * perWeight;
        const Floats cohere = all(job.cohesion * job.speed / job.radius) * perWeight;
        const Floats separate = all(job.separation * job.speed * 0.1F * job.radius);
        Vectors steer{align * (sums.velocity.x - sums.weight * velocity.x) +
                          cohere * sums.offset.x - separate * sums.crowding.x,
                      align * (sums.velocity.y - sums.weight * velocity.y) +
                          cohere * sums.offset.y - separate * sums.crowding.y};
        if (urgeX != nullptr) {
            steer = {steer.x + load(urgeX + row - rows.begin),
                     steer.y + load(urgeY + row - rows.begin)};
        }
        if (job.arena.shape == Shape::Circle) {
            const Vectors turn = circleTurn(job, place);
            steer = {steer.x + turn.x, steer.y + turn.y};
        }

        const Vectors draws = uniforms(job.noise, job.id + row);
        const Vectors kickDirection = direction(draws.x * all(fullTurn));
        const Floats kick = all(job.kick) * hn::Sqrt(draws.y);
        const Vectors next{velocity.x + all(6 * job.dt) * steer.x + kick * kickDirection.x,
                           velocity.y + all(6 * job.dt) * steer.y + kick * kickDirection.y};
        const Floats size = hn::Sqrt(next.x * next.x + next.y * next.y);
        const Floats wanted =
            hn::Min(size + (all(job.speed) - size) * all(4 * job.dt), all(2 * job.speed));
        const Floats factor =
            hn::IfThenElseZero(hn::And(size > all(1e-15F), size < all(1e30F)), wanted / size);
        storeFirst(next.x * factor, squad.rows.size(), result.vx + row);
        storeFirst(next.y * factor, squad.rows.size(), result.vy + row);
        storeFirst(sums.weight, squad.rows.size(), result.density + row);
        row = squad.rows.end;
    }
}

double countBoidsNear(const Flocking& job, Rows rows)
{
    double total = 0;
    for (size_t row = rows.begin; row < rows.end;) {
        const Squad squad = squadAt(job, row, rows.end);
        const Vectors place{load(job.x + row), load(job.y + row)};
        Floats counts = all(-1); // Each finds itself.
        for (int run = 0; run < squad.around.runs(); ++run) {
            const auto [firstCell, endCell] = squad.around.run(run);
            for (size_t other = job.grid.start(firstCell), end = job.grid.start(endCell);
                 other < end; ++other) {
                const Vectors offset = squad.atSeam ? offsetsTo<true>(job, other, place)
                                                    : offsetsTo<false>(job, other, place);
                counts = counts + hn::IfThenElseZero(offset.x * offset.x + offset.y * offset.y <
                                                         all(square(job.radius)),
                                                     all(1));
            }
        }
        std::array<float, laneCount> lanes{};
        store(counts, lanes.data());
        for (size_t lane = 0; lane < squad.rows.size(); ++lane) {
            total += lanes[lane];
        }
        row = squad.rows.end;
    }
    return total;
}

} // namespace biotope::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace biotope::flock {

void Flocking::steer(Simd simd, Rows rows, const float* urgeX, const float* urgeY,
                     const Result& result) const
{
    BIOTOPE_KERNEL(steerBoids, simd)(*this, rows, urgeX, urgeY, result);
}

double Flocking::countNeighbours(Simd simd, Rows rows) const
{
    return BIOTOPE_KERNEL(countBoidsNear, simd)(*this, rows);
}

} // namespace biotope::flock
#endif
