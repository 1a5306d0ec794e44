#pragma once

#include "core/base/thread_pool.h"
#include "core/space/neighbours/nearby.h"

#include <functional>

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

/// Some of what the rows of a survey have in reach: one body for one row in each entry.
struct Pairs {
    size_t count = 0;
    size_t longest = 0; ///< Of the lists that these are part of.
    /// The entry's place in its row's list times maxSurveyed, plus the row's index in the survey.
    const std::int32_t* places = nullptr;
    const std::int32_t* bodies = nullptr;
    const float* dx = nullptr;
    const float* dy = nullptr;
};

/// Where a survey's lists of neighbours go. The arrays have an entry for each row, and are padded.
struct Listing {
    const std::int32_t* except; ///< A body to leave out.
    std::int32_t* lengths;      ///< Of the lists, which are added to.
    size_t maxLength;
    std::function<void(const Pairs&)> take;
    /// For rows that are better served one by one. Whatever was taken for them does not count.
    std::function<void(Rows)> decline;
};

/// Consecutive agents, which look at the living bodies of a population that no obstacle hides. It
/// finds what a Nearby would for each, but for a vector of them at a time.
struct Survey {
    const ThreadPool& pool;
    const Arena& arena;
    const Obstacles& obstacles;
    const NeighbourGrid* grid; ///< Of those that look, if they are in its order.
    const float* x;
    const float* y;
    Rows rows;
    const Bodies& bodies;
    Reach reach;

    /// Adds to what has been found before. One that looks at its own population finds itself.
    void find(Simd simd, Findings& findings) const;
    /// Lists the bodies whose centres are in reach, in the order that a Nearby would.
    void list(Simd simd, const Listing& listing) const;
    /// Adds an urge away from the bodies, of up to `weight`, and stronger the nearer they are.
    void addFlight(Simd simd, float weight, SurveyedVectors& urges) const;
};

} // namespace biotope
