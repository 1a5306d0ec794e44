#include "core/life/slime/slime_kernel.h"

#include "core/base/kernel.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/life/slime/slime_kernel.cpp"
#include <hwy/foreach_target.h>

#include "core/base/lanes-inl.h"

HWY_BEFORE_NAMESPACE();
namespace biotope::HWY_NAMESPACE {

using slime::Crawling;

void locateParticles(const Crawling& job, Rows rows, std::int32_t* cell)
{
    const Cells cells = job.cells;
    for (size_t row = rows.begin; row < rows.end; row += laneCount) {
        store(cellsOf({load(job.x + row), load(job.y + row)}, cells.perX, cells.perY, cells.columns,
                      cells.rows),
              cell + row);
    }
}

/// -1 to turn left, 1 to turn right, 0 to go on. A coin settles a tie between the sides.
HWY_INLINE Floats sideOf(const Readings& readings, size_t index, Floats coin)
{
    const Floats left = load(&readings.left[index]);
    const Floats right = load(&readings.right[index]);
    const auto rightward = hn::Or(right > left, hn::And(right == left, coin > all(0.5F)));
    return hn::IfThenElseZero(hn::Max(left, right) > load(&readings.ahead[index]),
                              hn::IfThenElse(rightward, all(1), all(-1)));
}

void crawlParticles(const Crawling& shared, Rows rows, const Readings& readings,
                    const Crawling::Result& outputs, Crawling::Zoned zoned)
{
    const Crawling job = shared;
    const Crawling::Result result = outputs;
    const Cells& cells = job.cells;
    const Vectors usualTurn = direction(all(job.rotation));
    const size_t count = wholeVectors(rows.size());
    Readings::Values sides;
    Readings::Values spins;
    for (size_t index = 0; index < count; index += laneCount) {
        const Vectors draws = uniforms(job.noise, job.id + rows.begin + index);
        store(sideOf(readings, index, draws.x), &sides[index]);
        store((draws.y - all(0.5F)) * all(fullTurn), &spins[index]);
    }

    std::array<std::int32_t, Readings::maxRows> targets;
    for (size_t index = 0; index < count; index += laneCount) {
        const size_t row = rows.begin + index;
        const Floats side = load(&sides[index]);
        const Vectors turn =
            zoned.rotations != nullptr ? direction(load(zoned.rotations + index)) : usualTurn;
        const Floats stride = loadOr(zoned.strides, index, job.stride);
        const Floats cosine = hn::IfThenElse(side == all(0), stride, stride * turn.x);
        const Floats sine = side * (stride * turn.y);
        const Vectors facing{load(&readings.headingX[index]), load(&readings.headingY[index])};
        const Vectors from{load(job.x + row), load(job.y + row)};
        Vectors to{from.x + (facing.x * cosine - facing.y * sine),
                   from.y + (facing.x * sine + facing.y * cosine)};
        if (job.arena.wraps()) {
            to = {wrapped(to.x, job.arena.width), wrapped(to.y, job.arena.height)};
        }

        store(to.x, result.x + row);
        store(to.y, result.y + row);
        store(cellsOf(to, cells.perX, cells.perY, cells.columns, cells.rows), &targets[index]);
    }

    std::array<std::uint8_t, Readings::maxRows> occupants;
    fetch(job.occupancy, targets.data(), count, occupants.data());
    for (size_t index = 0; index < count; index += laneCount) {
        const size_t row = rows.begin + index;
        const Ints cell = load(&targets[index]);
        // A particle is not in its own way; `trailIndex` still holds the cell that it is in.
        const Ints others = loadBytes(&occupants[index]) -
                            hn::IfThenElseZero(cell == load(result.trailIndex + row), allInts(1));
        const auto free = others < allInts(job.crowding > 0 ? job.crowding : 256);

        Floats heading = load(result.heading + row) +
                         load(&sides[index]) * loadOr(zoned.rotations, index, job.rotation);
        heading = heading - all(fullTurn) * nearestWhole(heading * all(1 / fullTurn));
        store(hn::IfThenElse(forFloats(free), heading, load(&spins[index])), result.heading + row);
        store(hn::IfThenElse(forFloats(free), load(result.x + row), load(job.x + row)),
              result.x + row);
        store(hn::IfThenElse(forFloats(free), load(result.y + row), load(job.y + row)),
              result.y + row);
        hn::StoreU(hn::DemoteTo(byteLanes, hn::IfThenElseZero(free, allInts(1))), byteLanes,
                   result.moving + row);
        store(hn::IfThenElse(free,
                             loadBytes(job.species + row) * allInts(int(cells.count())) + cell,
                             allInts(TrailField::noCell)),
              result.trailIndex + row);
    }
}

} // namespace biotope::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace biotope::slime {

void Crawling::crawl(Simd simd, Rows rows, const Readings& readings, const Result& result,
                     Zoned zoned) const
{
    BIOTOPE_KERNEL(crawlParticles, simd)(*this, rows, readings, result, zoned);
}

void Crawling::locate(Simd simd, Rows rows, std::int32_t* cell) const
{
    BIOTOPE_KERNEL(locateParticles, simd)(*this, rows, cell);
}

} // namespace biotope::slime
#endif
