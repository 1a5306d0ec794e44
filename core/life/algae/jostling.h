#pragma once

#include "core/space/neighbours/survey.h"

namespace biotope::algae {

inline constexpr float cellRadius = 2.4F;
/// How far cells repel each other.
inline constexpr float reach = 11;

/// The sums over each cell's neighbours. Both point towards them.
struct Jostling {
    SurveyedVectors peers;     ///< For `separation`.
    SurveyedVectors strangers; ///< For `divergence`.
    Surveyed<float> onTheSpot; ///< How many lie exactly where it does, with itself.

    /// The survey is of the algae themselves, within `reach`.
    void sum(Simd simd, const Survey& survey, const Id* colonies);
};

} // namespace biotope::algae
