#pragma once

#include "core/base/column.h"
#include "core/base/maths.h"

namespace biotope {

class NeighbourGrid;

/// A quantity that every agent has: a column times a factor, or the factor alone.
struct Quantity {
    float factor = 0;
    const float* column = nullptr;

    float operator[](size_t row) const { return column != nullptr ? factor * column[row] : factor; }
};

/// What a kind says about its agents' bodies.
struct BodyPlan {
    Quantity radius;
    float largestRadius = 0;
    Quantity topSpeed;
};

/// All that a population shows of itself to the others. The arrays are padded for vectors.
struct Bodies : BodyPlan {
    size_t count = 0;
    const Id* id = nullptr;
    const float* x = nullptr;
    const float* y = nullptr;
    const std::uint8_t* gone = nullptr; ///< Not 0 for those that have died in this step.
    const NeighbourGrid* grid = nullptr;
    bool grazed = false; ///< Eaten like plants, not caught like prey.
    /// Searches reach far enough for bodies of this radius. The few that are larger are the giants,
    /// which every search tries one by one.
    float usualRadius = largestRadius;
    std::vector<Row> giants;

    /// Chooses the giants so that searches are quickest. `spacing` is about how far apart bodies
    /// are.
    void findGiants(float spacing);

    Vec2 place(size_t row) const { return {x[row], y[row]}; }
};

} // namespace biotope
