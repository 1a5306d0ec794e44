#include "core/life/flock/flock_kernel.h"

#include "core/base/kernel.h"

#include <numeric>
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/life/flock/flock_kernel.cpp"
#include <hwy/foreach_target.h>

#include "core/base/lanes-inl.h"
#include "core/space/occlusion-inl.h"

// Each lane holds one boid, and the candidates of the three adjoining rows of cells pass by all
// the lanes in the order of storage. One that is out of a lane's reach adds exactly zero to it, so
// every sum is the same at any vector width.

HWY_BEFORE_NAMESPACE();
namespace biotope::HWY_NAMESPACE {

using namespace flock;

/// Boids of one row of cells that fill a vector, and the cells around them.
struct Squad {
    Rows rows;
    Cells::Block around;
    bool atSeam;
};

HWY_INLINE Squad squadAt(const Flocking& job, size_t first, size_t end)
{
    job.pool.checkInterruption();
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

/// The walls that each boid of a squad has in sight, a lane to a boid.
class Walls {
public:
    HWY_INLINE void gather(const Flocking& job, Rows squad)
    {
        m_walls.clear();
        for (size_t lane = 0; lane < squad.size() && !job.obstacles.empty(); ++lane) {
            const size_t row = squad.begin + lane;
            job.obstacles.listAround({job.x[row], job.y[row]}, job.radius, m_found);
            m_walls.resize(std::max(m_walls.size(), m_found.size()));
            for (size_t index = 0; index < m_found.size(); ++index) {
                Lanes& lanes = m_walls[index];
                lanes.fromX[lane] = m_found[index].from.x;
                lanes.fromY[lane] = m_found[index].from.y;
                lanes.toX[lane] = m_found[index].to.x;
                lanes.toY[lane] = m_found[index].to.y;
                lanes.radius[lane] = m_found[index].radius;
            }
        }
    }
    HWY_INLINE bool empty() const { return m_walls.empty(); }
    HWY_INLINE FloatMask hide(Vectors offset) const
    {
        const Segments sight(offset);
        FloatMask hidden = hn::FirstN(floatLanes, 0);
        for (const Lanes& wall : m_walls) {
            hidden = hn::Or(hidden, cuts({load(wall.fromX.data()), load(wall.fromY.data())},
                                         {load(wall.toX.data()), load(wall.toY.data())},
                                         load(wall.radius.data()), sight));
        }
        return hidden;
    }

private:
    /// A lane of zeros hides nothing.
    struct Lanes {
        using Values = std::array<float, laneCount>;
        Values fromX{};
        Values fromY{};
        Values toX{};
        Values toY{};
        Values radius{};
    };

    std::vector<Lanes> m_walls;
    std::vector<Obstacle> m_found;
};

template <bool atSeam>
HWY_INLINE Vectors offsetsTo(const Flocking& job, size_t other, Vectors place)
{
    const Vectors offset{all(job.x[other]) - place.x, all(job.y[other]) - place.y};
    if constexpr (atSeam) {
        return {shortWay(offset.x, job.arena.width), shortWay(offset.y, job.arena.height)};
    }
    return offset;
}

/// Few enough that what is worked out for them stays in the first cache.
constexpr size_t batchSize = 64;
constexpr size_t batchRoom = batchSize + laneCount;

/// Calls `visit(rows, count)` for each batch of the boids that may be in sight of the squad, in the
/// order of storage. Here a lane holds a candidate, to be tried against the box around the squad.
template <bool atSeam, typename Visit>
HWY_INLINE void forCandidates(const Flocking& job, const Squad& squad, Vectors place,
                              const Visit& visit)
{
    const FloatMask member = hn::FirstN(floatLanes, squad.rows.size());
    const Floats x = hn::IfThenElse(member, place.x, all(job.x[squad.rows.begin]));
    const Floats y = hn::IfThenElse(member, place.y, all(job.y[squad.rows.begin]));
    const Vectors low{hn::MinOfLanes(floatLanes, x), hn::MinOfLanes(floatLanes, y)};
    const Vectors high{hn::MaxOfLanes(floatLanes, x), hn::MaxOfLanes(floatLanes, y)};

    std::array<std::int32_t, batchRoom> rows;
    size_t count = 0;
    for (int run = 0; run < squad.around.runs(); ++run) {
        const auto [firstCell, endCell] = squad.around.run(run);
        for (size_t first = job.grid.start(firstCell), end = job.grid.start(endCell); first < end;
             first += laneCount) {
            FloatMask kept = hn::FirstN(floatLanes, end - first);
            if constexpr (!atSeam) {
                const Vectors other{load(job.x + first), load(job.y + first)};
                const Vectors gap{other.x - hn::Min(hn::Max(other.x, low.x), high.x),
                                  other.y - hn::Min(hn::Max(other.y, low.y), high.y)};
                kept = hn::And(kept, squaredLength(gap) < all(square(job.radius)));
            }
            const Packer packer(kept);
            packer.store(allInts(int(first)) + laneNumbers(), &rows[count]);
            count += packer.count();
            if (count >= batchSize) {
                visit(rows.data(), std::exchange(count, 0));
            }
        }
    }
    visit(rows.data(), count);
}
HWY_INLINE Floats skirt(Floats distance, float radius)
{
    const Floats t = clamped(all(skirtSlope) - distance * all(skirtSlope / radius), 0, 1);
    return t * t * (all(3) - (t + t));
}

struct Sums {
    Floats weight;
    Vectors velocity;
    Vectors offset;
    Vectors crowding;
};

// One loop would be a chain too long for the processor to overlap its rounds. Three short ones keep
// it busy, and the last is spared the many that are too far to push.
template <bool atSeam>
HWY_NOINLINE void addBatch(const Flocking& shared, const std::int32_t* rows, size_t count,
                           const Vectors& places, const Vectors& heading, const Walls& walls,
                           Sums& total)
{
    const Flocking job = shared;
    const Vectors place = places;
    // Of floats, because GCC cannot construct an array of NEON's vectors.
    alignas(64) std::array<std::array<float, laneCount>, batchRoom> distances;
    alignas(64) std::array<std::array<float, laneCount>, batchRoom> inverses;
    std::array<std::uint32_t, batchRoom> pushing;
    size_t pushers = 0;
    for (size_t index = 0; index < count; ++index) {
        const Floats squared = squaredLength(offsetsTo<atSeam>(job, size_t(rows[index]), place));
        const auto near =
            hn::And(squared<all(square(job.radius)), squared> all(minSquaredDistance));
        const Floats distance = hn::Sqrt(squared);
        store(hn::IfThenElse(near, distance, all(2 * job.radius)), distances[index].data());
        store(hn::IfThenElseZero(near, all(1) / distance), inverses[index].data());
        pushing[pushers] = std::uint32_t(index);
        pushers +=
            hn::AllFalse(floatLanes, squared < all(square(1.01F * personalShare * job.radius))) ? 0
                                                                                                : 1;
    }

    for (size_t index = 0; index < count && !walls.empty(); ++index) {
        const FloatMask hidden = walls.hide(offsetsTo<atSeam>(job, size_t(rows[index]), place));
        store(hn::IfThenElse(hidden, all(2 * job.radius), load(distances[index].data())),
              distances[index].data());
    }

    const Vectors bias{heading.x * all(aheadWeight), heading.y * all(aheadWeight)};
    Sums sums = total;
    for (size_t index = 0; index < count; ++index) {
        const auto other = size_t(rows[index]);
        const Vectors offset = offsetsTo<atSeam>(job, other, place);
        const Floats weight = skirt(load(distances[index].data()), job.radius) *
                              (all(sideWeight) + (bias.x * offset.x + bias.y * offset.y) *
                                                     load(inverses[index].data()));
        sums.weight = sums.weight + weight;
        sums.velocity = {sums.velocity.x + weight * all(job.vx[other]),
                         sums.velocity.y + weight * all(job.vy[other])};
        sums.offset = {sums.offset.x + weight * offset.x, sums.offset.y + weight * offset.y};
    }
    for (const std::uint32_t index : std::span(pushing).first(pushers)) {
        const Vectors offset = offsetsTo<atSeam>(job, size_t(rows[index]), place);
        const Floats inverse = load(inverses[index].data());
        const Floats push =
            skirt(load(distances[index].data()), personalShare * job.radius) * (inverse * inverse);
        sums.crowding = {sums.crowding.x + push * offset.x, sums.crowding.y + push * offset.y};
    }
    total = sums;
}

template <bool atSeam>
HWY_INLINE Sums sumNeighbours(const Flocking& job, const Squad& squad, Vectors place,
                              Vectors heading, const Walls& walls)
{
    const Floats zero = all(0);
    Sums sums{zero, {zero, zero}, {zero, zero}, {zero, zero}};
    forCandidates<atSeam>(job, squad, place, [&](const std::int32_t* rows, size_t count) HWY_ATTR {
        addBatch<atSeam>(job, rows, count, place, heading, walls, sums);
    });
    return sums;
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

void steerBoids(const Flocking& job, Rows rows, const Flocking::PerBoid& own,
                const Flocking::Result& result)
{
    Walls walls;
    for (size_t row = rows.begin; row < rows.end;) {
        const Squad squad = squadAt(job, row, rows.end);
        walls.gather(job, squad.rows);
        const Vectors place{load(job.x + row), load(job.y + row)};
        const Vectors velocity{load(job.vx + row), load(job.vy + row)};
        const Floats speed = hn::Sqrt(squaredLength(velocity));
        const Floats perSpeed = hn::IfThenElseZero(speed > all(1e-15F), all(1) / speed);
        const Vectors heading{velocity.x * perSpeed, velocity.y * perSpeed};
        const Sums sums = squad.atSeam ? sumNeighbours<true>(job, squad, place, heading, walls)
                                       : sumNeighbours<false>(job, squad, place, heading, walls);

        const Floats perWeight = all(1) / hn::Max(sums.weight, all(1));
        const size_t index = row - rows.begin;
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
            steer = {steer.x + load(own.urgeX + index), steer.y + load(own.urgeY + index)};
        }
        if (job.arena.shape == Shape::Circle) {
            const Vectors turn = circleTurn(job, place, cruising);
            steer = {steer.x + turn.x, steer.y + turn.y};
        }

        const Vectors draws = uniforms(job.noise, job.id + row);
        const Vectors kickDirection = direction(draws.x * all(fullTurn));
        const Floats kick = loadOr(own.kick, index, job.kick) * hn::Sqrt(draws.y);
        const Vectors next{
            velocity.x + all(steeringRate * job.dt) * steer.x + kick * kickDirection.x,
            velocity.y + all(steeringRate * job.dt) * steer.y + kick * kickDirection.y};
        const Floats size = hn::Sqrt(squaredLength(next));
        const Floats wanted = hn::Min(size + (cruising - size) * all(relaxingRate * job.dt),
                                      all(topSpeeds) * cruising);
        const Floats factor =
            hn::IfThenElseZero(hn::And(size > all(1e-15F), size < all(1e30F)), wanted / size);
        storeFirst(next.x * factor, squad.rows.size(), result.vx + row);
        storeFirst(next.y * factor, squad.rows.size(), result.vy + row);
        storeFirst(sums.weight, squad.rows.size(), result.density + row);
        row = squad.rows.end;
    }
}

template <bool atSeam>
HWY_INLINE double countNear(const Flocking& job, const Squad& squad, const Walls& walls)
{
    const Vectors place{load(job.x + squad.rows.begin), load(job.y + squad.rows.begin)};
    Floats counts = all(-1); // Each finds itself.
    forCandidates<atSeam>(job, squad, place, [&](const std::int32_t* rows, size_t count) HWY_ATTR {
        for (const std::int32_t other : std::span(rows, count)) {
            const Vectors offset = offsetsTo<atSeam>(job, size_t(other), place);
            const FloatMask near = squaredLength(offset) < all(square(job.radius));
            counts = counts +
                     hn::IfThenElseZero(walls.empty() ? near : hn::AndNot(walls.hide(offset), near),
                                        all(1));
        }
    });
    std::array<float, laneCount> lanes{};
    store(counts, lanes.data());
    return std::accumulate(lanes.begin(), lanes.begin() + squad.rows.size(), 0.0);
}
double countBoidsNear(const Flocking& job, Rows rows)
{
    double total = 0;
    Walls walls;
    for (size_t row = rows.begin; row < rows.end;) {
        const Squad squad = squadAt(job, row, rows.end);
        walls.gather(job, squad.rows);
        total +=
            squad.atSeam ? countNear<true>(job, squad, walls) : countNear<false>(job, squad, walls);
        row = squad.rows.end;
    }
    return total;
}

} // namespace biotope::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace biotope::flock {

void Flocking::steer(Simd simd, Rows rows, const PerBoid& perBoid, const Result& result) const
{
    BIOTOPE_KERNEL(steerBoids, simd)(*this, rows, perBoid, result);
}

double Flocking::countNeighbours(Simd simd, Rows rows) const
{
    return BIOTOPE_KERNEL(countBoidsNear, simd)(*this, rows);
}

} // namespace biotope::flock
#endif
