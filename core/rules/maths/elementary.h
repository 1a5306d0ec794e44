// Python's math functions in 64 bits. They use only the operations that IEEE 754 fixes, so unlike a
// system's library they give the same bits everywhere. Those that are inline have no branches, so
// that a loop over them becomes vector code. Outside its domain each gives something, harmlessly.

#pragma once

#include "core/rules/maths/double_double.h"

#include <array>
#include <bit>
#include <cmath>
#include <cstdint>
#include <limits>
#include <numbers>

namespace biotope::rules::maths {

inline constexpr double infinity = std::numeric_limits<double>::infinity();

/// Adding it leaves a number's nearest whole in the lowest bits.
inline constexpr double rounder = 0x1.8p52;

[[gnu::always_inline]] inline double nearestWhole(double small)
{
    return (small + rounder) - rounder;
}

/// For a whole exponent from -1022 to 1023.
[[gnu::always_inline]] inline double powerOfTwo(double exponent)
{
    return std::bit_cast<double>((std::bit_cast<std::uint64_t>(exponent + rounder) + 1023) << 52);
}

/// The terms sign^k / (first + stride k)! of a Taylor series.
template <size_t count>
constexpr std::array<double, count> overFactorials(int first, int stride, double sign)
{
    std::array<double, count> terms{};
    double factorial = 1;
    double signOfTerm = 1;
    for (int number = 1, next = 0; next < int(count); ++number) {
        factorial *= number;
        if (number == first + stride * next) {
            terms[size_t(next++)] = signOfTerm / factorial;
            signOfTerm *= sign;
        }
    }
    return terms;
}

/// The terms 1 / (first + 2 k).
template <size_t count>
constexpr std::array<double, count> overOddNumbers(int first)
{
    std::array<double, count> terms{};
    for (size_t index = 0; index < count; ++index) {
        terms[index] = 1.0 / double(first + 2 * int(index));
    }
    return terms;
}

template <auto terms, size_t from = 0>
[[gnu::always_inline]] inline double polynomial(double x)
{
    constexpr double term = terms[from];
    if constexpr (from + 1 == terms.size()) {
        return term;
    } else {
        return term + x * polynomial<terms, from + 1>(x);
    }
}

// The first part has so few bits that any exponent times it is exact.
inline constexpr DoubleDouble splitLn2{0x1.62e42fefp-1, 0x1.473de6af278edp-34};

/// Times 2^exponent, in two steps, so that the result may be infinite or subnormal.
[[gnu::always_inline]] inline double scaled(double value, double exponent)
{
    const double half = nearestWhole(exponent * 0.5);
    return value * powerOfTwo(half) * powerOfTwo(exponent - half);
}

[[gnu::always_inline]] inline double exponential(double x)
{
    x = x < -760 ? -760 : x;
    x = x > 720 ? 720 : x;
    const double twos = nearestWhole(x * std::numbers::log2e);
    const double high = x - twos * splitLn2.high;
    const double low = twos * splitLn2.low;
    const double rest = high - low;
    const double tail = rest * rest * polynomial<overFactorials<12>(2, 1, 1)>(rest);
    return scaled(1 + (high + (tail - low)), twos);
}

/// A positive number as fraction × 2^exponent, with the fraction between √½ and √2.
struct Binary {
    double fraction;
    double exponent;
};

[[gnu::always_inline]] inline Binary binaryOf(double x)
{
    constexpr auto least = std::bit_cast<std::uint64_t>(std::numbers::sqrt2 / 2);
    constexpr auto one = std::bit_cast<std::uint64_t>(1.0);
    constexpr auto twoTo52 = std::bit_cast<std::uint64_t>(0x1p52);
    const bool subnormal = x < 0x1p-1022;
    const auto bits = std::bit_cast<std::uint64_t>(x * (subnormal ? 0x1p54 : 1)) + (one - least);
    return {std::bit_cast<double>((bits << 12 >> 12) + least),
            std::bit_cast<double>(bits >> 52 | twoTo52) - 0x1p52 - (subnormal ? 1077.0 : 1023.0)};
}

// With s = f / (2 + f), log(1 + f) is 2 atanh(s).
[[gnu::always_inline]] inline double logarithm(double x)
{
    const Binary binary = binaryOf(x);
    const double f = binary.fraction - 1;
    const double s = f / (2 + f);
    const double tail = 2 * s * s * polynomial<overOddNumbers<11>(3)>(s * s);
    const double halfSquare = 0.5 * f * f;
    const double small = s * (halfSquare + tail) + binary.exponent * splitLn2.low;
    const double result = binary.exponent * splitLn2.high + (f - (halfSquare - small));
    return x == infinity ? x : result;
}

/// An angle as whole quarter turns, and a rest of at most an eighth of a turn.
struct Quarters {
    std::uint64_t count;
    DoubleDouble rest;
};

inline constexpr double largestQuickAngle = 0x1p20;

[[gnu::always_inline]] inline Quarters quickQuarters(double angle)
{
    // A quarter turn in four parts, of which the first three give exact products.
    const double count = nearestWhole(angle * (2 * std::numbers::inv_pi));
    const DoubleDouble first = exactSum(angle - count * 0x1.921fb544p+0, count * -0x1.0b4611a6p-34);
    const DoubleDouble second = exactSum(first.high, count * -0x1.3198a2ep-69);
    return {std::bit_cast<std::uint64_t>(count + rounder),
            exactSum(second.high, (first.low + second.low) - count * 0x1.b839a252049c1p-104)};
}

/// The sine of the angle plus so many more quarter turns. Its two parts are yet to be added.
[[gnu::always_inline]] inline DoubleDouble sineParts(const Quarters& angle, std::uint64_t more)
{
    const double r = angle.rest.high;
    const double half = 0.5 * r * r;
    const double odd =
        angle.rest.low * (1 - half) - r * r * r * polynomial<overFactorials<8>(3, 2, -1)>(r * r);
    const double most = 1 - half;
    const double even =
        ((1 - most) - half) +
        (r * r * (r * r) * polynomial<overFactorials<7>(4, 2, -1)>(r * r) - r * angle.rest.low);
    const std::uint64_t quarter = angle.count + more;
    const double sign = (quarter & 2) != 0 ? -1 : 1;
    return {sign * ((quarter & 1) != 0 ? most : r), sign * ((quarter & 1) != 0 ? even : odd)};
}

/// For an angle under largestQuickAngle. With one more quarter turn it is the cosine.
[[gnu::always_inline]] inline double quickSine(double angle, std::uint64_t moreQuarters)
{
    const DoubleDouble parts = sineParts(quickQuarters(angle), moreQuarters);
    const double sum = parts.high + parts.low;
    return sum == 0 ? angle : sum;
}

inline constexpr DoubleDouble quarterTurn{0x1.921fb54442d18p+0, 0x1.1a62633145c07p-54};

/// The angles of the slopes in eighths, and their lower parts. An eighth itself is never used.
inline constexpr std::array<double, 16> anglesOfEighths{0,
                                                        0,
                                                        0x1.f5b75f92c80ddp-3,
                                                        0x1.6f61941e4def1p-2,
                                                        0x1.dac670561bb4fp-2,
                                                        0x1.1e00babdefeb4p-1,
                                                        0x1.4978fa3269ee1p-1,
                                                        0x1.700a7c5784634p-1,
                                                        0x1.921fb54442d18p-1};
inline constexpr std::array<double, 16> restsOfEighths{0,
                                                       0,
                                                       0x1.8ab6e3cf7afbdp-57,
                                                       -0x1.c63aae6f6e918p-56,
                                                       0x1.a2b7f222f65e2p-56,
                                                       -0x1.928df287a668fp-58,
                                                       0x1.2419a87f2a458p-56,
                                                       -0x1.8c34d25aadef6p-56,
                                                       0x1.1a62633145c07p-55};

/// `correction` is tiny, and is added to the angle's size before that is rounded.
[[gnu::always_inline]] inline double arcTangent(double y, double x, double correction = 0)
{
    const bool isSteep = std::abs(y) > std::abs(x);
    const double larger = isSteep ? std::abs(y) : std::abs(x);
    const double smaller = isSteep ? std::abs(x) : std::abs(y);
    const double factor = (larger > 0x1p500 ? 0x1p-200 : 1) * (larger < 0x1p-100 ? 0x1p500 : 1);
    const double run = (larger == infinity ? 1 : larger * factor) + (larger == 0 ? 1 : 0);
    const double rise = larger == infinity ? (smaller == infinity ? 1 : 0) : smaller * factor;

    // Turned back by a known angle, only a small one is left. Near 0 that would lose digits.
    const double eighths = 8 * rise / run;
    const double marked = (eighths < 1.5 ? 0 : eighths) + rounder;
    const size_t known = std::bit_cast<std::uint64_t>(marked) % anglesOfEighths.size();
    const double slope = (marked - rounder) / 8;
    const DoubleDouble halves = halvesOf(run);
    const double rest = ((rise - slope * halves.high) - slope * halves.low) / (run + slope * rise);
    const double tail = rest * (rest * rest) * polynomial<overOddNumbers<11>(3)>(-rest * rest);

    const double side = std::copysign(1.0, x);
    const double quarters = isSteep ? 1 : 1 - side;
    const double sign = isSteep ? -side : side;
    const DoubleDouble most = exactSum(quarters * quarterTurn.high, sign * anglesOfEighths[known]);
    const double small = (most.low + quarters * quarterTurn.low + correction) +
                         sign * (restsOfEighths[known] - tail);
    return std::copysign(most.high + (sign * rest + small), y);
}

double sine(double angle, std::uint64_t moreQuarters = 0);
double tangent(double angle);
double arcSine(double x);
double arcCosine(double x);

double hyperbolicTangent(double x);
/// Correctly rounded in all but a few cases in ten thousand. NaN if the result would be complex.
double power(double base, double exponent);

/// A product with the rest that rounding has cut off. Where that is no number, it has overflowed.
[[gnu::always_inline]] inline double corrected(double product, double rest)
{
    return std::copysign(product + (std::abs(rest) < infinity ? rest : 0), product);
}

[[gnu::always_inline]] inline double cube(double x)
{
    const DoubleDouble square = exactProduct(x, x);
    const DoubleDouble product = exactProduct(square.high, x);
    return corrected(product.high, product.low + square.low * x);
}

[[gnu::always_inline]] inline double fourthPower(double x)
{
    const DoubleDouble square = exactProduct(x, x);
    const DoubleDouble product = exactProduct(square.high, square.high);
    return corrected(product.high, product.low + 2 * square.high * square.low);
}

} // namespace biotope::rules::maths
