#pragma once

#include "core/base/simd.h"
#include "core/space/arena.h"
#include "core/space/neighbours/bodies.h"
#include "core/space/obstacles.h"

#include <array>
#include <optional>
#include <vector>

namespace biotope {

inline constexpr Row noRow = 0x7fffffff;

enum class Reaching : std::uint8_t { Centres, Discs };

struct Search {
    Vec2 centre;
    float radius = 0;
    Reaching reaching = Reaching::Centres; ///< What must be closer than the radius.
    Row except = noRow;
};

/// The living bodies around a place, in an order that is the same on every vector target.
/// One object serves many searches, so that they allocate nothing.
struct Nearby {
    size_t count = 0;
    std::vector<std::int32_t> rows;
    std::vector<float> dx; ///< From the centre of the search, the short way round.
    std::vector<float> dy;
    /// The search's own scratch: each vector's first row and the end of its run, and the walls.
    std::vector<std::array<Row, 2>> stretches;
    std::vector<Obstacle> walls;

    void find(Simd simd, const Arena& arena, const Bodies& bodies, const Search& search);
    /// Leaves, of what a search has found within `radius`, those that no obstacle hides.
    void dropHidden(Simd simd, const Obstacles& obstacles, Vec2 centre, float radius);

    /// Replaces each offset by a bearing: `dx` becomes the angle to the right of `facing`, and `dy`
    /// the distance.
    void takeBearings(Simd simd, Vec2 facing);

    Row row(size_t index) const { return Row(rows[index]); }
    Vec2 offset(size_t index) const { return {dx[index], dy[index]}; }

    /// The index of the nearest body whose row is wanted.
    template <typename Predicate>
    std::optional<size_t> nearest(const Predicate& wanted) const
    {
        std::optional<size_t> best;
        float least = std::numeric_limits<float>::infinity();
        for (size_t index = 0; index < count; ++index) {
            const float squared = dot(offset(index), offset(index));
            if (squared < least && wanted(row(index))) {
                least = squared;
                best = index;
            }
        }
        return best;
    }
    std::optional<size_t> nearest() const
    {
        return nearest([](Row) { return true; });
    }
};

inline constexpr size_t rayCount = 8;

/// Rays from one place. Each is shortened to the first thing that it hits.
struct RayFan {
    std::array<float, rayCount> headingX{};
    std::array<float, rayCount> headingY{};
    std::array<float, rayCount> length{};

    Vec2 heading(size_t ray) const { return {headingX[ray], headingY[ray]}; }

    struct Hits {
        std::uint32_t rays = 0; ///< A bit for each ray that was shortened.
        std::array<Row, rayCount> rows{};
    };

    /// Casts the rays at discs that were found around their origin. A ray that starts inside a
    /// disc hits it at once.
    Hits cast(Simd simd, const Nearby& discs, const Quantity& radius);
};

} // namespace biotope
