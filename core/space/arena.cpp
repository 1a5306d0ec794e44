#include "core/space/arena.h"

#include "core/base/random.h"

#include <limits>

namespace biotope {
namespace {

constexpr float endless = std::numeric_limits<float>::infinity();

float within(float place, float size)
{
    return std::clamp(place, 0.F, size * (1 - 0x1p-23F));
}

float wrapped(float place, float size)
{
    return within(place - size * std::floor(place / size), size);
}

void bounce(float& place, float& velocity, float size)
{
    // A move may cross the arena several times, and every two crossings bring it back.
    if (place < -size || place > 2 * size) {
        place = std::isfinite(place) ? std::remainder(place, 2 * size) : place;
        if (place < 0) {
            place = -place;
            velocity = -velocity;
        }
        place = within(place, size);
        return;
    }
    if (place < 0) {
        place = within(-place, size);
        velocity = std::abs(velocity);
    } else if (place >= size) {
        place = within(2 * size - place, size);
        velocity = -std::abs(velocity);
    }
}

float sideAlong(float place, float heading, float size)
{
    if (heading == 0) {
        return endless;
    }
    return (heading > 0 ? size - place : -place) / heading;
}

} // namespace

// Without branches, so that the compiler can use vectors.
bool Arena::containsAll(const float* x, const float* y, size_t count) const
{
    int inside = 1;
    if (shape == Shape::Circle) {
        const Vec2 middle = centre();
        const float limit = square(radius());
        for (size_t i = 0; i < count; ++i) {
            inside &= int(square(x[i] - middle.x) + square(y[i] - middle.y) <= limit);
        }
    } else {
        for (size_t i = 0; i < count; ++i) {
            inside &= int(x[i] >= 0) & int(x[i] < width) & int(y[i] >= 0) & int(y[i] < height);
        }
    }
    return inside != 0;
}

bool Arena::bringBack(Vec2& place, Vec2& velocity) const
{
    if (shape == Shape::Torus) {
        const auto wrap = [](float at, float size) {
            return at >= 0 && at < size ? at : wrapped(at, size);
        };
        place = {wrap(place.x, width), wrap(place.y, height)};
        return false;
    }
    if (shape == Shape::Box) {
        bounce(place.x, velocity.x, width);
        bounce(place.y, velocity.y, height);
        return true;
    }
    const Vec2 outward = unit(place - centre(), {1, 0});
    // Rounding grows with the coordinates, so the margin does too.
    const float rim = radius() - std::max(width, height) * 0x1p-21F;
    // A long move goes to and fro along the diameter.
    const float distance = length(place - centre());
    const float back =
        std::isfinite(distance) ? std::remainder(2 * radius() - distance, 4 * radius()) : 0;
    const bool returning = std::abs(back) <= radius();
    const float along = returning ? back : std::copysign(2 * radius(), back) - back;
    place = centre() + outward * std::clamp(along, -rim, rim);
    if (!returning) {
        return true;
    }
    velocity -= outward * (2 * std::max(0.F, dot(velocity, outward)));
    return true;
}

float Arena::edgeAlong(Vec2 origin, Vec2 heading) const
{
    if (shape == Shape::Torus) {
        return endless;
    }
    if (shape == Shape::Box) {
        return std::min(sideAlong(origin.x, heading.x, width),
                        sideAlong(origin.y, heading.y, height));
    }
    const Vec2 toCentre = centre() - origin;
    const float halfChord =
        std::sqrt(std::max(0.F, square(radius()) - square(cross(toCentre, heading))));
    return std::max(0.F, dot(toCentre, heading) + halfChord);
}

float Arena::edgeDistance(Vec2 place) const
{
    if (shape == Shape::Torus) {
        return endless;
    }
    if (shape == Shape::Box) {
        return std::min({place.x, width - place.x, place.y, height - place.y});
    }
    return radius() - length(place - centre());
}

Vec2 Arena::randomPlace(Random& random) const
{
    if (shape == Shape::Circle) {
        return confined(centre() + random.inDisc(radius()));
    }
    return confined({random.between(0, width), random.between(0, height)});
}

} // namespace biotope
