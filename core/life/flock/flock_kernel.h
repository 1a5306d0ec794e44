#pragma once

#include "core/base/random.h"
#include "core/base/simd.h"
#include "core/life/flock/formula.h"
#include "core/space/neighbour_grid.h"
#include "core/space/obstacles.h"

namespace biotope::flock {

/// One step of the formula in docs/models.md. The grid's cells must be at least `radius` wide.
struct Flocking {
    const ThreadPool& pool;
    const Arena& arena;
    const Obstacles& obstacles;
    const NeighbourGrid& grid;
    const Id* id;
    const float* x;
    const float* y;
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
        const float* urgeX; ///< Added to `steer`.
        const float* urgeY;
        const float* separation;
        const float* alignment;
        const float* cohesion;
        const float* speed;
        const float* kick;
    };

    void steer(Simd simd, Rows rows, const PerBoid& perBoid, const Result& result) const;
    /// The sum, over the rows, of the boids in sight.
    double countNeighbours(Simd simd, Rows rows) const;
};

} // namespace biotope::flock
