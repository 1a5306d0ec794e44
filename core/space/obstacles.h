#pragma once

#include "core/space/cells.h"

#include <functional>
#include <limits>
#include <span>
#include <vector>

namespace biotope {

/// A wall with round ends. Where the ends coincide it is a disc.
struct Obstacle {
    Vec2 from;
    Vec2 to;
    float radius = 1;

    /// From the nearest point of the wall's axis to a place.
    Vec2 offsetTo(Vec2 place) const;
    /// How far a ray from outside runs before it hits; infinite if it misses.
    float hitAlong(Vec2 origin, Vec2 heading) const;
    bool touches(const Obstacle& other) const;
    bool operator==(const Obstacle&) const = default;
};

/// What blocks movement and sight. Agents are points to it. One that an old snapshot has left
/// inside an obstacle may walk out.
class Obstacles {
public:
    static constexpr size_t maxCount = 10000;

    Obstacles() = default;
    /// `filled` says where the ground itself is solid. The list must have walls all round that.
    Obstacles(const Arena& arena, std::span<const Obstacle> list,
              std::function<bool(Vec2)> filled = {});

    bool empty() const { return m_images.empty(); }
    bool covers(Vec2 place) const
    {
        return !empty() && (covering(place) != nullptr || (m_filled && isFilled(place)));
    }
    /// A place that is covered becomes an open one nearby, unless there is none. From the very
    /// middle of an obstacle the way leads along `heading`.
    Vec2 wayOut(Vec2 place, Vec2 heading) const;
    /// Lists those that come within `radius` of a place and do not cover it, as seen from there.
    void listAround(Vec2 place, float radius, std::vector<Obstacle>& found) const;
    /// False only if nothing lies within `radius`: a quick test before the exact ones.
    bool mayLieWithin(Vec2 place, float radius) const
    {
        return !empty() && m_clearance[size_t(m_cells.cellOf(place))] <= radius;
    }

    /// How far a ray runs before it hits, up to `length`.
    float freeAlong(Vec2 origin, Vec2 heading, float length) const
    {
        return mayLieWithin(origin, length) ? firstHit(origin, heading, length).distance : length;
    }
    bool hides(Vec2 origin, Vec2 offset) const;

    /// Stops a move that would cross an obstacle, and turns the velocity off it. Returns whether
    /// it did. `to` has not yet been wrapped round a torus.
    bool deflect(Vec2 from, Vec2& to, Vec2& velocity) const
    {
        return mayLieWithin(from, length(to - from)) && deflectExactly(from, to, velocity);
    }

    /// Points away from the obstacles within `radius`; of length 1 at a surface.
    Vec2 repulsion(Vec2 place, float radius) const;

private:
    struct Hit {
        float distance;
        Vec2 normal;
    };

    template <typename Visit>
    void forAround(Vec2 low, Vec2 high, const Visit& visit) const;
    const Obstacle* covering(Vec2 place) const;
    bool isFilled(Vec2 place) const;
    Hit firstHit(Vec2 origin, Vec2 heading, float length) const;
    Hit firstHitInLap(Vec2 origin, Vec2 heading, float length) const;
    bool deflectExactly(Vec2 from, Vec2& to, Vec2& velocity) const;
    void measureClearance();

    Arena m_arena;
    Cells m_cells;
    std::vector<Obstacle> m_images; ///< With copies of those that lie across a torus's seam.
    std::vector<std::vector<std::uint32_t>> m_inCell;
    std::function<bool(Vec2)> m_filled;
    std::vector<bool> m_cellIsFilled; ///< At its centre, and so all over if it has no walls.
    std::vector<float> m_clearance;   ///< For each cell, a distance within which there is nothing.
};

} // namespace biotope
