#pragma once

#include "core/base/simd.h"
#include "core/base/thread_pool.h"
#include "core/space/obstacles.h"
#include "core/space/trail_field.h"

namespace biotope {

/// What some agents' three sensors read, and which way each agent faces.
struct Readings {
    static constexpr size_t maxRows = 256;
    using Values = std::array<float, maxRows>;

    Values left;
    Values ahead;
    Values right;
    Values headingX;
    Values headingY;
};

/// Jones's three sensors: ahead, and at an angle to each side. Outside the arena and behind an
/// obstacle they read nothing.
struct TrailSensors {
    /// One channel of a field. Its weight depends on whether the agent's state is `owner`.
    struct Scent {
        const std::int32_t* units;
        int owner;
        float ownWeight;
        float otherWeight;
    };

    Arena arena;
    Cells cells; ///< Every field of a world has the same.
    const Obstacles* obstacles = nullptr;
    float distance = 0;
    Vec2 turn; ///< The direction of the right sensor when the heading is 0.
    std::vector<Scent> sources;
    const float* x = nullptr;
    const float* y = nullptr;
    const float* heading = nullptr;
    const std::uint8_t* state = nullptr;

    /// Every agent senses all of a field's channels, with this weight.
    void follow(const TrailField& field, float weight)
    {
        for (size_t channel = 0; channel < field.channels(); ++channel) {
            sources.push_back({field.units(channel), 0, weight, weight});
        }
    }

    /// What zones put in place of `distance` and of `turn`'s angle, for each of the rows; or null.
    struct Zoned {
        const float* distances;
        const float* angles;
    };

    /// For up to Readings::maxRows rows.
    void read(Simd simd, Rows rows, Readings& readings, Zoned zoned = {}) const;
};

} // namespace biotope
