#pragma once

#include <algorithm>
#include <bit>
#include <cmath>
#include <cstdint>
#include <numbers>

// libm differs between systems, so whatever reaches a world's state uses these functions. They
// need only +, -, *, / and sqrt, which IEEE 754 rounds the same everywhere.

namespace biotope {

inline constexpr float pi = std::numbers::pi_v<float>;
inline constexpr float fullTurn = 2 * pi;
inline constexpr float degree = pi / 180;

struct Vec2 {
    float x = 0;
    float y = 0;

    friend Vec2 operator+(Vec2 a, Vec2 b) { return {a.x + b.x, a.y + b.y}; }
    friend Vec2 operator-(Vec2 a, Vec2 b) { return {a.x - b.x, a.y - b.y}; }
    friend Vec2 operator-(Vec2 a) { return {-a.x, -a.y}; }
    friend Vec2 operator*(Vec2 a, float factor) { return {a.x * factor, a.y * factor}; }
    friend Vec2 operator/(Vec2 a, float divisor) { return {a.x / divisor, a.y / divisor}; }
    Vec2& operator+=(Vec2 other) { return *this = *this + other; }
    Vec2& operator-=(Vec2 other) { return *this = *this - other; }
    bool operator==(const Vec2&) const = default;
};

inline float square(float x)
{
    return x * x;
}
inline float dot(Vec2 a, Vec2 b)
{
    return a.x * b.x + a.y * b.y;
}
inline float cross(Vec2 a, Vec2 b)
{
    return a.x * b.y - a.y * b.x;
}
inline float length(Vec2 a)
{
    return std::sqrt(dot(a, a));
}

/// Of length 1, or `fallback` where `a` has no direction.
inline Vec2 unit(Vec2 a, Vec2 fallback = {})
{
    const float size = length(a);
    return size > 1e-15F ? a / size : fallback;
}

/// `a`, shortened to `limit` if it is longer.
inline Vec2 capped(Vec2 a, float limit)
{
    const float size = length(a);
    return size > limit ? a * (limit / size) : a;
}

/// `a`, turned by the angle of the unit vector `turn`.
inline Vec2 rotated(Vec2 a, Vec2 turn)
{
    return {a.x * turn.x - a.y * turn.y, a.x * turn.y + a.y * turn.x};
}

/// The nearest whole number, for |x| < 2^22.
inline float nearestWhole(float x)
{
    constexpr float dropsFraction = 0x1.8p23F;
    return (x + dropsFraction) - dropsFraction;
}

/// The same angle, within half a turn of zero.
inline float wrappedAngle(float angle)
{
    return angle - fullTurn * nearestWhole(angle * (1 / fullTurn));
}

/// The cosine and sine of an angle under a million radians.
[[gnu::always_inline]] inline Vec2 direction(float angle)
{
    const float halfTurns = nearestWhole(angle * (1 / pi));
    // Pi in two parts, of which the first multiplies exactly.
    const float r = (angle - halfTurns * 3.140625F) - halfTurns * 9.67653589793e-4F;
    const float q = r * r;
    const float sine =
        r + r * q *
                (-1.F / 6 +
                 q * (1.F / 120 + q * (-1.F / 5040 + q * (1.F / 362880 - q * (1.F / 39916800)))));
    const float cosine =
        1 + q * (-1.F / 2 + q * (1.F / 24 + q * (-1.F / 720 +
                                                 q * (1.F / 40320 + q * (-1.F / 3628800 +
                                                                         q * (1.F / 479001600))))));
    const float sign = float(1 - 2 * (int(halfTurns) & 1));
    return {sign * cosine, sign * sine};
}

namespace series {

using Real = float;
using biotope::nearestWhole;

inline float all(float value)
{
    return value;
}

inline float squareRoot(float x)
{
    return std::sqrt(x);
}

inline float powerOfTwo(float twos)
{
    return std::bit_cast<float>((int(twos) + 127) << 23);
}

inline float binaryExponent(float x)
{
    return float((std::bit_cast<int>(x) >> 23) - 127);
}

#define BIOTOPE_SERIES inline
#include "core/base/series-inl.h"
#undef BIOTOPE_SERIES

} // namespace series

/// The angle of a vector, in [-pi, pi]; 0 for the zero vector.
inline float angleOf(Vec2 a)
{
    const float large = std::max(std::abs(a.x), std::abs(a.y));
    if (large == 0) {
        return 0;
    }
    float angle = series::arcTangentSeries(std::min(std::abs(a.x), std::abs(a.y)) / large);
    if (std::abs(a.y) > std::abs(a.x)) {
        angle = pi / 2 - angle;
    }
    if (a.x < 0) {
        angle = pi - angle;
    }
    return a.y < 0 ? -angle : angle;
}

/// e^x, with x limited to +-80 so that the result is a normal number.
inline float exponential(float x)
{
    return series::exponentialSeries(std::clamp(x, -80.F, 80.F));
}

/// The natural logarithm of a positive, normal number.
inline float logarithm(float x)
{
    return series::logarithmSeries(x);
}

} // namespace biotope
