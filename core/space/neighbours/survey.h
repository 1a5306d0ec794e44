#pragma once

#include "core/base/thread_pool.h"
#include "core/space/neighbours/nearby.h"

#include <functional>
#include <vector>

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

/// A body that some of a few consecutive rows have in reach. They share it, so whatever is read of
/// it is read once.
struct Encounter {
    static constexpr size_t mostLanes = 8;
    /// The rows that share one, where a vector has so many floats: as many as it has doubles.
    static constexpr size_t lanesFor(size_t floats) { return floats < 8 ? floats : floats / 2; }

    std::array<float, mostLanes> dx;
    std::array<float, mostLanes> dy;
    std::int32_t body;
    std::uint32_t lanes; ///< A bit for each row that sees it.
};

/// All those of the same rows. Machine code reads the two pointers.
struct Encounters {
    size_t size() const { return size_t(end - first); }
    /// For so many more.
    void makeRoom(size_t more)
    {
        if (const size_t count = size(); count + more > storage.size()) {
            storage.resize(2 * count + more);
            first = storage.data();
            end = first + count;
        }
    }

    Encounter* first = nullptr;
    Encounter* end = nullptr;
    std::vector<Encounter> storage;
};

/// What a survey adds its neighbours to. The arrays of numbers have one for each row, padded.
struct Listing {
    const std::int32_t* except; ///< A body to leave out.
    std::int32_t* lengths;      ///< How many each row sees.
    Encounters* encounters;
    std::int32_t firstBody; ///< The number that the first body is listed under.
    size_t maxLength;       ///< Of one Encounters. The survey stops soon after that.
    /// For rows that are better served one by one.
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
    /// Lists the bodies whose centres are in reach, in the order that a Nearby would. False if
    /// they are too many.
    bool list(Simd simd, const Listing& listing) const;
    /// Adds an urge away from the bodies, of up to `weight`, and stronger the nearer they are.
    void addFlight(Simd simd, float weight, SurveyedVectors& urges) const;
};

} // namespace biotope
