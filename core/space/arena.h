#pragma once

#include "core/base/maths.h"

#include <cstdint>

namespace biotope {

class Random;

enum class Shape : std::uint8_t { Box, Torus, Circle };

/// The ground that agents live on, with its origin in a corner. The circle is the largest that
/// fits in the width and height.
struct Arena {
    float width = 1;
    float height = 1;
    Shape shape = Shape::Box;

    bool wraps() const { return shape == Shape::Torus; }
    Vec2 centre() const { return {width / 2, height / 2}; }
    float radius() const { return std::min(width, height) / 2; }
    float area() const { return shape == Shape::Circle ? pi * square(radius()) : width * height; }
    bool operator==(const Arena&) const = default;

    bool contains(Vec2 place) const
    {
        if (shape == Shape::Circle) {
            return dot(place - centre(), place - centre()) <= square(radius());
        }
        return place.x >= 0 && place.x < width && place.y >= 0 && place.y < height;
    }

    bool containsAll(const float* x, const float* y, size_t count) const;

    /// From one place to another; on a torus, the short way round.
    Vec2 offset(Vec2 from, Vec2 to) const
    {
        const Vec2 straight = to - from;
        return wraps() ? Vec2{shortWay(straight.x, width), shortWay(straight.y, height)} : straight;
    }

    /// Brings an agent that has left back in: it wraps, or it bounces and its velocity turns.
    /// Returns whether it bounced.
    bool confine(Vec2& place, Vec2& velocity) const
    {
        return !contains(place) && bringBack(place, velocity);
    }

    Vec2 confined(Vec2 place) const
    {
        Vec2 velocity;
        confine(place, velocity);
        return place;
    }

    /// How far a ray from inside runs before it meets the edge; infinite on a torus.
    float edgeAlong(Vec2 origin, Vec2 heading) const;
    /// The least of those distances.
    float edgeDistance(Vec2 place) const;
    Vec2 randomPlace(Random& random) const;

private:
    static float shortWay(float distance, float period)
    {
        if (distance > period / 2) {
            return distance - period;
        }
        return distance < -period / 2 ? distance + period : distance;
    }
    bool bringBack(Vec2& place, Vec2& velocity) const;
};

} // namespace biotope
