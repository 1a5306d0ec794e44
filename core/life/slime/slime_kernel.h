#pragma once

#include "core/base/random.h"
#include "core/space/trail_sensors.h"

namespace biotope::slime {

/// Turns each particle towards its strongest reading and moves it, unless the way is crowded.
struct Crawling {
    Arena arena;
    Cells cells;
    const Id* id;
    const float* x;
    const float* y;
    const std::uint8_t* species;
    const std::uint8_t* occupancy; ///< Of each cell.
    int crowding;                  ///< 0 for no limit.
    float rotation;
    float stride;
    LaneNoise noise;

    /// Rows are written in whole vectors. A place may be outside a box or a circle.
    struct Result {
        float* x;
        float* y;
        float* heading; ///< Read, and then written.
        std::uint8_t* moving;
        std::int32_t* trailIndex; ///< Where it lays trail, or TrailField::noCell.
    };

    /// What zones put in place of `rotation` and `stride`, for each of the rows; or null.
    struct Zoned {
        const float* rotations;
        const float* strides;
    };

    void crawl(Simd simd, Rows rows, const Readings& readings, const Result& result,
               Zoned zoned) const;
    /// The cell that each particle is in.
    void locate(Simd simd, Rows rows, std::int32_t* cell) const;
};

} // namespace biotope::slime
