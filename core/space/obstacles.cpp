#include "core/space/obstacles.h"
#include <algorithm>
#include <tuple>

namespace biotope {
namespace {

constexpr float noHit = std::numeric_limits<float>::infinity();
constexpr size_t maxCells = 16384;
/// A ray round a torus with obstacles ends here, as if at a wall.
constexpr int maxLaps = 64;

float discHit(Vec2 toCentre, float radius, Vec2 heading)
{
    const float slack = square(radius) - square(cross(toCentre, heading));
    const float ahead = dot(toCentre, heading);
    return slack < 0 || ahead < 0 ? noHit : std::max(0.F, ahead - std::sqrt(slack));
}

Vec2 lowCorner(Vec2 a, Vec2 b, float margin)
{
    return {std::min(a.x, b.x) - margin, std::min(a.y, b.y) - margin};
}

Vec2 highCorner(Vec2 a, Vec2 b, float margin)
{
    return {std::max(a.x, b.x) + margin, std::max(a.y, b.y) + margin};
}

/// Calls `visit(shift)` for each shift by whole arenas that brings part of a rectangle inside.
template <typename Visit>
void forShifts(const Arena& arena, Vec2 low, Vec2 high, const Visit& visit)
{
    const bool wraps = arena.wraps();
    for (int down = wraps && high.y > arena.height ? -1 : 0; down <= (wraps && low.y < 0 ? 1 : 0);
         ++down) {
        for (int across = wraps && high.x > arena.width ? -1 : 0;
             across <= (wraps && low.x < 0 ? 1 : 0); ++across) {
            visit(Vec2{float(across) * arena.width, float(down) * arena.height});
        }
    }
}

} // namespace

Vec2 Obstacle::offsetTo(Vec2 place) const
{
    const Vec2 axis = to - from;
    const float squared = dot(axis, axis);
    const float along = squared > 0 ? std::clamp(dot(place - from, axis) / squared, 0.F, 1.F) : 0;
    return place - (from + axis * along);
}

float Obstacle::hitAlong(Vec2 origin, Vec2 heading) const
{
    float nearest =
        std::min(discHit(from - origin, radius, heading), discHit(to - origin, radius, heading));
    const Vec2 axis = unit(to - from);
    const float aside = cross(axis, origin - from);
    const float closing = aside > 0 ? -cross(axis, heading) : cross(axis, heading);
    if (closing > 0) {
        const float distance = std::max(0.F, std::abs(aside) - radius) / closing;
        const float along = dot(origin + heading * distance - from, axis);
        if (along >= 0 && along <= length(to - from)) {
            nearest = std::min(nearest, distance);
        }
    }
    return nearest;
}

bool Obstacle::touches(const Obstacle& other) const
{
    const Obstacle widened{from, to, radius + other.radius};
    return length(offsetTo(other.from)) <= widened.radius ||
           widened.hitAlong(other.from, unit(other.to - other.from, {1, 0})) <=
               length(other.to - other.from);
}

Obstacles::Obstacles(const Arena& arena, std::span<const Obstacle> list,
                     std::function<bool(Vec2)> filled)
    : m_arena(arena), m_filled(std::move(filled))
{
    if (list.empty()) {
        return;
    }
    m_cells = Cells::covering(arena, 1, maxCells);
    m_cells.wraps = false;
    m_inCell.resize(m_cells.count());
    const float halfDiagonal = 0.51F * length({1 / m_cells.perX, 1 / m_cells.perY});
    for (const Obstacle& obstacle : list) {
        const Vec2 low = lowCorner(obstacle.from, obstacle.to, obstacle.radius);
        const Vec2 high = highCorner(obstacle.from, obstacle.to, obstacle.radius);
        forShifts(arena, low, high, [&](Vec2 shift) {
            const Obstacle image{obstacle.from + shift, obstacle.to + shift, obstacle.radius};
            bool inside = false;
            for (int row = m_cells.rowOf(low.y + shift.y); row <= m_cells.rowOf(high.y + shift.y);
                 ++row) {
                for (int column = m_cells.columnOf(low.x + shift.x);
                     column <= m_cells.columnOf(high.x + shift.x); ++column) {
                    if (length(image.offsetTo(m_cells.centreOf(column, row))) <=
                        image.radius + halfDiagonal) {
                        m_inCell[size_t(row) * m_cells.columns + column].push_back(
                            std::uint32_t(m_images.size()));
                        inside = true;
                    }
                }
            }
            if (inside) {
                m_images.push_back(image);
            }
        });
    }
    measureClearance();
    for (int cell = 0; m_filled && cell < int(m_cells.count()); ++cell) {
        m_cellIsFilled.push_back(
            m_filled(m_cells.centreOf(cell % m_cells.columns, cell / m_cells.columns)));
    }
}

bool Obstacles::isFilled(Vec2 place) const
{
    const auto cell = size_t(m_cells.cellOf(place));
    return m_inCell[cell].empty() ? m_cellIsFilled[cell] : m_filled(place);
}

// A breadth-first search outward from the occupied cells, a ring at a time.
void Obstacles::measureClearance()
{
    m_clearance.assign(m_cells.count(), noHit);
    std::vector<int> ring;
    for (size_t cell = 0; cell < m_inCell.size(); ++cell) {
        if (!m_inCell[cell].empty()) {
            m_clearance[cell] = 0;
            ring.push_back(int(cell));
        }
    }
    const float side = 1 / std::max(m_cells.perX, m_cells.perY);
    for (int rings = 0; !ring.empty(); ++rings) {
        for (const int cell : std::exchange(ring, {})) {
            for (int neighbour = 0; neighbour < 9; ++neighbour) {
                // Wrapping in every shape only makes the clearance cautious.
                const int column = (cell % m_cells.columns + neighbour % 3 - 1 + m_cells.columns) %
                                   m_cells.columns;
                const int row =
                    (cell / m_cells.columns + neighbour / 3 - 1 + m_cells.rows) % m_cells.rows;
                const int next = row * m_cells.columns + column;
                if (m_clearance[size_t(next)] == noHit) {
                    m_clearance[size_t(next)] = float(rings) * side;
                    ring.push_back(next);
                }
            }
        }
    }
}

// An obstacle may be visited more than once, and so may one that lies elsewhere.
template <typename Visit>
void Obstacles::forAround(Vec2 low, Vec2 high, const Visit& visit) const
{
    forShifts(m_arena, low, high, [&](Vec2 shift) {
        const Cells::Block block = m_cells.block(low + shift, high + shift);
        if (size_t(block.across.count) * size_t(block.down.count) > 4 * m_images.size()) {
            for (const Obstacle& image : m_images) {
                visit(image, shift);
            }
            return;
        }
        for (int index = 0; index < block.runs(); ++index) {
            for (auto [cell, end] = block.run(index); cell < end; ++cell) {
                for (const std::uint32_t image : m_inCell[size_t(cell)]) {
                    visit(m_images[image], shift);
                }
            }
        }
    });
}

const Obstacle* Obstacles::covering(Vec2 place) const
{
    for (const std::uint32_t index : m_inCell[size_t(m_cells.cellOf(place))]) {
        if (const Obstacle& image = m_images[index]; length(image.offsetTo(place)) < image.radius) {
            return &image;
        }
    }
    return nullptr;
}

Vec2 Obstacles::wayOut(Vec2 place, Vec2 heading) const
{
    if (!covers(place)) {
        return place;
    }
    const Obstacle speck{place, place, 1 / m_cells.perX};
    const Obstacle* cover = covering(place);
    cover = cover != nullptr ? cover : &speck;
    // The first try is just past the nearest surface. Then rings of tries widen from there.
    const Vec2 offset = cover->offsetTo(place);
    const float extent = m_arena.width + m_arena.height;
    heading = unit(offset, heading);
    constexpr int triesInARing = 24;
    const Vec2 turn = direction(fullTurn / triesInARing);
    float reach = 1.001F * cover->radius - length(offset) + extent * 0x1p-18F;
    while (reach < extent) {
        for (int attempt = 0; attempt < triesInARing; ++attempt) {
            if (const Vec2 tried = m_arena.confined(place + heading * reach); !covers(tried)) {
                return tried;
            }
            heading = rotated(heading, turn);
        }
        reach *= 1.25F;
    }
    for (int cell = 0; cell < int(m_cells.count()); ++cell) {
        const Vec2 centre = m_cells.centreOf(cell % m_cells.columns, cell / m_cells.columns);
        if (m_arena.contains(centre) && !covers(centre)) {
            return centre;
        }
    }
    return place;
}

void Obstacles::listAround(Vec2 place, float radius, std::vector<Obstacle>& found) const
{
    found.clear();
    if (!mayLieWithin(place, radius)) {
        return;
    }
    // Nobody on a torus is seen further than half way round.
    const float share = m_arena.wraps() ? 0.5F : 1;
    const Vec2 corner{std::min(radius, share * m_arena.width),
                      std::min(radius, share * m_arena.height)};
    forAround(place - corner, place + corner, [&](const Obstacle& obstacle, Vec2 shift) {
        const Vec2 eye = place + shift;
        const Vec2 offset = obstacle.offsetTo(eye);
        if (const float squared = dot(offset, offset);
            squared >= square(obstacle.radius) && squared < square(obstacle.radius + radius)) {
            found.push_back({obstacle.from - eye, obstacle.to - eye, obstacle.radius});
        }
    });
    if (constexpr size_t fewEnough = 4; found.size() > fewEnough) {
        std::ranges::sort(found, {}, [](const Obstacle& wall) {
            return std::tuple(wall.from.x, wall.from.y, wall.to.x, wall.to.y, wall.radius);
        });
    }
    found.erase(std::ranges::unique(found).begin(), found.end());
}

// A ray may go round a torus many times, so it is followed a lap at a time.
Obstacles::Hit Obstacles::firstHit(Vec2 origin, Vec2 heading, float length) const
{
    if (!m_arena.wraps() || length <= std::min(m_arena.width, m_arena.height)) {
        return firstHitInLap(origin, heading, length);
    }
    const float lap =
        1 / std::max(std::abs(heading.x) / m_arena.width, std::abs(heading.y) / m_arena.height);
    for (int laps = 0; laps < maxLaps; ++laps) {
        const float done = float(laps) * lap;
        const float part = std::min(lap, length - done);
        const Hit hit = firstHitInLap(m_arena.confined(origin + heading * done), heading, part);
        if (hit.distance < part) {
            return {done + hit.distance, hit.normal};
        }
        if (part < lap) {
            return {.distance = length};
        }
    }
    return {maxLaps * lap, -heading};
}

Obstacles::Hit Obstacles::firstHitInLap(Vec2 origin, Vec2 heading, float length) const
{
    Hit first{.distance = length};
    const Vec2 end = origin + heading * length;
    forAround(lowCorner(origin, end, 0), highCorner(origin, end, 0),
              [&](const Obstacle& obstacle, Vec2 shift) {
                  const Vec2 start = origin + shift;
                  const float distance = obstacle.hitAlong(start, heading);
                  if (distance >= first.distance) {
                      return;
                  }
                  // From inside, only the way deeper is barred.
                  const Vec2 normal = unit(obstacle.offsetTo(start + heading * distance));
                  if (dot(normal, heading) < 0) {
                      first = {distance, normal};
                  }
              });
    return first;
}

bool Obstacles::hides(Vec2 origin, Vec2 offset) const
{
    if (empty()) {
        return false;
    }
    const float distance = length(offset);
    return distance > 0 && freeAlong(origin, offset / distance, distance) < distance;
}

bool Obstacles::deflectExactly(Vec2 from, Vec2& to, Vec2& velocity) const
{
    const float distance = length(to - from);
    if (distance == 0) {
        return false;
    }
    const Hit hit = firstHit(from, (to - from) / distance, distance);
    if (hit.distance >= distance) {
        return false;
    }
    to = from;
    velocity -= hit.normal * (2 * std::min(0.F, dot(velocity, hit.normal)));
    return true;
}

Vec2 Obstacles::repulsion(Vec2 place, float radius) const
{
    if (!mayLieWithin(place, radius)) {
        return {};
    }
    float least = radius;
    Vec2 away;
    forAround(lowCorner(place, place, radius), highCorner(place, place, radius),
              [&](const Obstacle& obstacle, Vec2 shift) {
                  const Vec2 offset = obstacle.offsetTo(place + shift);
                  if (const float gap = length(offset) - obstacle.radius; gap < least) {
                      least = gap;
                      away = offset;
                  }
              });
    return least < radius ? unit(away) * std::min(1.F, 1 - least / radius) : Vec2{};
}

} // namespace biotope
