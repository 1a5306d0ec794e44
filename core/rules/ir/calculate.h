// What each arithmetic operation gives. Constant folding and both interpreters use this.

#pragma once

#include "core/rules/ir/operations.h"
#include "core/rules/ir/word.h"
#include "core/rules/maths/distributions.h"
#include "core/rules/maths/division.h"
#include "core/rules/maths/elementary.h"

namespace biotope::rules {

using maths::scrambled;

/// Few processors convert 64-bit integers in vectors, but each half fits into a double's digits.
[[gnu::always_inline]] inline double converted(Word whole)
{
    const auto bits = std::uint64_t(whole);
    const double high = realOf(Word((bits >> 32 ^ 0x80000000) | std::uint64_t(wordOf(0x1p84))));
    const double low = realOf(Word((bits & 0xffffffff) | std::uint64_t(wordOf(0x1p52))));
    return (high - (0x1p84 + 0x1p63 + 0x1p52)) + low;
}

[[gnu::always_inline]] inline double between(double low, double high, double share)
{
    const double drawn = low + (high - low) * share;
    return drawn == high ? low : drawn;
}

inline Word rangeLength(Word start, Word stop, Word stride)
{
    if (stride > 0 ? start >= stop : stride == 0 || start <= stop) {
        return 0;
    }
    const auto span = std::uint64_t(stop) - std::uint64_t(start);
    const std::uint64_t more =
        stride > 0 ? (span - 1) / std::uint64_t(stride) : ~span / (0 - std::uint64_t(stride));
    return more < INT64_MAX ? Word(more + 1) : INT64_MAX;
}

[[gnu::always_inline]] inline Word calculate(Op op, Word a, Word b, Word c)
{
    const double x = realOf(a);
    const double y = realOf(b);
    const auto u = std::uint64_t(a);
    const auto v = std::uint64_t(b);
    const auto truth = [](bool holds) { return holds ? Word(1) : Word(0); };
    Word product = 0;
    // clang-format off
    switch (op) {
    case Op::Select: return a != 0 ? b : c;
    case Op::Add: return wordOf(x + y);
    case Op::Subtract: return wordOf(x - y);
    case Op::Multiply: return wordOf(x * y);
    case Op::Divide: return wordOf(x / y);
    case Op::FloorDivide: return wordOf(maths::divideDown(x, y).quotient);
    case Op::Modulo: return wordOf(maths::divideDown(x, y).remainder);
    case Op::Power: return wordOf(maths::power(x, y));
    case Op::Cube: return wordOf(maths::cube(x));
    case Op::FourthPower: return wordOf(maths::fourthPower(x));
    case Op::Negate: return wordOf(-x);
    case Op::Absolute: return wordOf(std::abs(x));
    case Op::Floor: return wordOf(std::floor(x));
    case Op::Round: return wordOf(std::nearbyint(x));
    case Op::Root: return wordOf(std::sqrt(x));
    case Op::Exponential: return wordOf(maths::exponential(x));
    case Op::Logarithm: return wordOf(maths::logarithm(x));
    case Op::Sine: return wordOf(maths::sine(x));
    case Op::Cosine: return wordOf(maths::sine(x, 1));
    case Op::Tangent: return wordOf(maths::tangent(x));
    case Op::ArcSine: return wordOf(maths::arcSine(x));
    case Op::ArcCosine: return wordOf(maths::arcCosine(x));
    case Op::ArcTangent: return wordOf(maths::arcTangent(x, y));
    case Op::Tanh: return wordOf(maths::hyperbolicTangent(x));
    case Op::Less: return truth(x < y);
    case Op::LessOrEqual: return truth(x <= y);
    case Op::Equal: return truth(x == y);
    case Op::Unequal: return truth(x != y);
    case Op::IsFinite: return truth(std::abs(x) < maths::infinity);
    case Op::AddWhole: return Word(u + v);
    case Op::SubtractWhole: return Word(u - v);
    case Op::MultiplyWhole: return Word(u * v);
    case Op::DivideWhole: return wordOf(maths::quotient(a, b));
    case Op::FloorDivideWhole: return maths::divideDown(a, b).quotient;
    case Op::ModuloWhole: return maths::divideDown(a, b).remainder;
    case Op::PowerWhole: return maths::wholePower(a, b).value_or(0);
    case Op::SumFits: return Word(~((u ^ (u + v)) & (v ^ (u + v))) >> 63);
    case Op::DifferenceFits: return Word(~((u ^ v) & (u ^ (u - v))) >> 63);
    case Op::ProductFits: return truth(!__builtin_mul_overflow(a, b, &product));
    case Op::PowerFits: return truth(maths::wholePower(a, b).has_value());
    case Op::FitsReal: return truth(u + (std::uint64_t(1) << 53) <= std::uint64_t(1) << 54);
    case Op::LessWhole: return truth(a < b);
    case Op::EqualWhole: return truth(a == b);
    case Op::RangeLength: return rangeLength(a, b, c);
    case Op::And: return a & b;
    case Op::Or: return a | b;
    case Op::Not: return a ^ 1;
    case Op::AndBits: return a & b;
    case Op::OrBits: return a | b;
    case Op::XorBits: return a ^ b;
    case Op::ShiftRight: return a >> (v < 63 ? v : 63);
    case Op::Poisson: return maths::poisson(u, y);
    case Op::Binomial: return maths::binomial(u, b, realOf(c));
    case Op::ToReal: return wordOf(converted(a));
    case Op::ToWhole: return Word(x >= -0x1p63 && x < 0x1p63 ? x : 0);
    case Op::ToSingle: return wordOf(double(float(x)));
    case Op::ToComparable: return wordOf(maths::comparable(a, y));
    case Op::Scramble: return Word(scrambled(u, v));
    case Op::ToShare: return wordOf(converted(Word(u >> 11)) * 0x1p-53);
    case Op::Between: return wordOf(between(x, y, realOf(c)));
    default: return 0;
    }
    // clang-format on
}

} // namespace biotope::rules
