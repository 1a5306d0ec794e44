#pragma once

#include "core/base/thread_pool.h"
#include "core/space/nearby.h"

namespace biotope {

/// The most rows that one survey takes.
inline constexpr size_t maxSurveyed = 512;

/// A value for each row of a survey, from its first.
template <typename T>
using Surveyed = std::array<T, maxSurveyed + vectorPadding>;

struct SurveyedVectors {
    Surveyed<float> x;
    Surveyed<float> y;

    Vec2 operator[](size_t index) const { return {x[index], y[index]}; }
    void set(size_t index, Vec2 vector)
    {
        x[index] = vector.x;
        y[index] = vector.y;
    }
    void clear(size_t rows)
    {
        std::fill_n(x.begin(), rows + vectorPadding, 0.F);
        std::fill_n(y.begin(), rows + vectorPadding, 0.F);
    }
};

/// How many bodies each has in reach, and the nearest of them.
struct Findings {
    Surveyed<std::int32_t> count;
    Surveyed<std::int32_t> row;
    SurveyedVectors offset;

    void clear(size_t rows)
    {
        std::fill_n(count.begin(), rows + vectorPadding, 0);
        std::fill_n(row.begin(), rows + vectorPadding, 0);
        offset.clear(rows);
    }
};

/// How far the rows of a survey look.
struct Reach {
    float usual = 0;
    /// If set, one for each row, and padded. A row with less than zero does not look at all.
    const float* each = nullptr;
    Reaching reaching = Reaching::Centres;
};

/// Consecutive agents, which look at the living bodies of a population that no obstacle hides. It
/// finds what a Nearby would for each, but for a vector of them at a time.
struct Survey {
    const ThreadPool& pool;
    const Arena& arena;
    const Obstacles& obstacles;
    const NeighbourGrid& grid; ///< With the places, of those that look.
    const float* x;
    const float* y;
    Rows rows;
    const Bodies& bodies;
    Reach reach;

    /// Adds to what has been found before. One that looks at its own population finds itself.
    void find(Simd simd, Findings& findings) const;
    /// Adds an urge away from the bodies, of up to `weight`, and stronger the nearer they are.
    void addFlight(Simd simd, float weight, SurveyedVectors& urges) const;
};

} // namespace biotope
