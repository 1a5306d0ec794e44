#pragma once

#include "core/base/random.h"
#include "core/base/simd.h"
#include "core/life/flock/formula.h"
#include "core/space/neighbours/survey.h"

namespace biotope::flock {

/// One step of the formula in docs/models.md.
struct Flocking {
    const Arena& arena;
    const Id* id;
    const float* vx;
    const float* vy;
    float radius;
    float separation;
    float alignment;
    float cohesion;
    float speed;
    float kick; ///< The radius of the disc of noise.
    float dt;
    LaneNoise noise;

    struct Result {
        float* vx;
        float* vy;
        float* density; ///< The sum of the neighbours' weights.
    };

    /// Values for each of the rows. Where one is null, there is no urge, or the term above holds.
    struct PerBoid {
        const float* urgeX; ///< Added to `steer`, in units of the speed.
        const float* urgeY;
        const float* separation;
        const float* alignment;
        const float* cohesion;
        const float* speed;
        const float* kick;
    };

    /// The survey is of the flock itself, within `radius`.
    void steer(Simd simd, const Survey& survey, const PerBoid& perBoid, const Result& result) const;
};

} // namespace biotope::flock
