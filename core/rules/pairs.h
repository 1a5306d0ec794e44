#pragma once

#include "core/rules/lanes.h"
#include "core/space/nearby.h"

namespace biotope::rules {

/// Askers of one chunk that stand close together, and so have most of their candidates in common.
struct Squad {
    std::array<float, chunkLanes> x{};
    std::array<float, chunkLanes> y{};
    std::array<float, chunkLanes> radius{}; ///< 0 for a lane that is not in it.
    std::array<Word, chunkLanes> rows{};
    size_t size = 0;
    /// The corners of all that they can see.
    Vec2 low;
    Vec2 high;
};

/// What Nearby would find for each of a squad, in the same order, but found for all at once.
struct Pairs {
    size_t count = 0;
    std::vector<Word> places; ///< The place in the asker's list times chunkLanes, plus its lane.
    std::vector<Word> rows;
    std::vector<float> dx;
    std::vector<float> dy;

    /// Adds to the `lengths` of the chunk's lists. It declines a crowd of over `most` candidates.
    bool find(Simd simd, const Arena& arena, const Bodies& bodies, const Squad& squad, bool ownKind,
              size_t most, Word* lengths);
};

} // namespace biotope::rules
