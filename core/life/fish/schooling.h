#pragma once

#include "core/space/neighbours/survey.h"

namespace biotope::fish {

/// The sums over each fish's neighbours.
struct Schooling {
    struct Fish {
        const Id* school;
        const float* vx;
        const float* vy;
    };

    SurveyedVectors together;  ///< The velocities of its own school.
    SurveyedVectors apart;     ///< Away from those that are too close.
    SurveyedVectors strangers; ///< Away from other schools.
    Surveyed<float> onTheSpot; ///< How many lie exactly where it does, with itself.

    /// The survey is of the fish themselves.
    void sum(Simd simd, const Survey& survey, const Fish& fish);
};

} // namespace biotope::fish
