#pragma once

#include "core/base/machine.h"
#include "core/base/random.h"
#include "core/space/nearby.h"
#include "core/space/obstacles.h"
#include "core/space/trail_field.h"

namespace biotope {

/// A population at the other end of a link.
struct Relation {
    size_t population = 0;
    Bodies bodies; ///< Good until the populations begin to act.
    const TrailField* trail = nullptr;
    float radius = 0;
    float weight = 0;
};

/// What a population may know of its world.
struct Context {
    ThreadPool& pool;
    Simd simd;
    const Arena& arena;
    const Obstacles& obstacles;
    float dt = 0;
    std::uint64_t step = 0;
    std::uint64_t seed = 0; ///< The world's, made different for each population.
    size_t population = 0;
    std::vector<Relation> eats;
    std::vector<Relation> eatenBy;
    std::vector<Relation> flees;
    std::vector<Relation> follows;

    double time() const { return double(step) * dt; }
    Random random(Id id, Purpose purpose) const { return {seed, step, id, purpose}; }
    void find(Nearby& nearby, const Bodies& bodies, const Search& search) const
    {
        nearby.find(simd, arena, bodies, search);
    }

    /// Anywhere in the arena, and outside the obstacles unless they cover nearly all of it.
    Vec2 openPlace(Random& random) const
    {
        Vec2 place = arena.randomPlace(random);
        for (int attempt = 0; attempt < 32 && obstacles.covers(place); ++attempt) {
            place = arena.randomPlace(random);
        }
        return place;
    }

    /// Where a move ends, given the obstacles and the edge. They may turn the velocity.
    Vec2 moved(Vec2 from, Vec2 offset, Vec2& velocity) const
    {
        Vec2 to = from + offset;
        if (!obstacles.empty() && obstacles.deflect(from, to, velocity)) {
            return from;
        }
        // A bounce must not carry an agent through a wall that meets the edge.
        const bool bounced = arena.confine(to, velocity);
        return bounced && obstacles.hides(from, to - from) ? from : to;
    }

    struct Motion {
        float* x;
        float* y;
        float* vx;
        float* vy;
    };

    /// moved() for one step of many agents, quickly: nearly all of them meet nothing.
    void moveAll(Rows rows, const float* x, const float* y, const Motion& next) const;

    Vec2 moved(Vec2 from, Vec2 offset) const
    {
        Vec2 velocity;
        return moved(from, offset, velocity);
    }
};

} // namespace biotope
