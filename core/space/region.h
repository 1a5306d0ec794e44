#pragma once

#include "core/base/random.h"
#include "core/space/arena.h"

#include <functional>
#include <vector>

namespace biotope {

/// A part of the arena, of any shape, that places can be drawn from.
struct Region {
    std::vector<Vec2> spots; ///< Evenly spread over it. There is at least one.
    Vec2 spacing;
    std::function<bool(Vec2)> holds;

    Vec2 randomPlace(const Arena& arena, Random& random) const
    {
        const Vec2 spot = spots[random.below(spots.size())];
        for (int attempt = 0; attempt < 4; ++attempt) {
            const Vec2 place = arena.confined(spot + Vec2{random.between(-0.5F, 0.5F) * spacing.x,
                                                          random.between(-0.5F, 0.5F) * spacing.y});
            if (holds(place)) {
                return place;
            }
        }
        return spot;
    }
};

} // namespace biotope
