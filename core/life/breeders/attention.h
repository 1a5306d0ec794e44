#pragma once

#include "core/base/random.h"
#include "core/space/neighbours/survey.h"

namespace biotope::breeders {

/// Turns what the creatures of a survey see into the efforts that they make.
struct Attention {
    struct Creatures {
        /// Twice the genotype, which is one to a species, and 1 more if it is fertile.
        const std::int32_t* badge;
        const std::int32_t* individual;
        const std::int64_t* mass;
        bool incest;
    };
    static constexpr std::int32_t cadaverBadge = -2;

    // What it is given. Efforts are shares of the greatest acceleration.
    Surveyed<float> goal;
    Surveyed<float> pursuit;
    Surveyed<float> hunting; ///< Towards lighter strangers.
    Surveyed<float> courtship;
    Surveyed<float> escape;
    Surveyed<Id> course; ///< For the noise that it strolls by.
    Findings food;
    SurveyedVectors linked; ///< The other urges of links and obstacles.

    // What it finds.
    SurveyedVectors effort;
    Surveyed<std::int32_t> touching; ///< The nearest stranger, cadaver or mate, or noRow.

    /// The survey is of the creatures' own discs.
    void attend(Simd simd, const Survey& survey, const Creatures& creatures, LaneNoise courses);
};

} // namespace biotope::breeders
