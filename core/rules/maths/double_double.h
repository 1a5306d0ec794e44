#pragma once

namespace biotope::rules::maths {

/// A number of about 106 bits, as the sum of two doubles (Dekker, 1971). It uses no fused
/// operations, and so is the same on every processor. Factors must be well under 2^995.
struct DoubleDouble {
    double high = 0;
    double low = 0;
};

[[gnu::always_inline]] constexpr DoubleDouble exactSum(double a, double b)
{
    const double sum = a + b;
    const double ofB = sum - a;
    return {sum, (a - (sum - ofB)) + (b - ofB)};
}

/// Two parts of 26 bits.
[[gnu::always_inline]] constexpr DoubleDouble halvesOf(double whole)
{
    const double spread = whole * (0x1p27 + 1);
    const double upper = spread - (spread - whole);
    return {upper, whole - upper};
}

[[gnu::always_inline]] constexpr DoubleDouble exactProduct(double a, double b)
{
    const auto [aHigh, aLow] = halvesOf(a);
    const auto [bHigh, bLow] = halvesOf(b);
    const double product = a * b;
    return {product, (((aHigh * bHigh - product) + aHigh * bLow) + aLow * bHigh) + aLow * bLow};
}

constexpr DoubleDouble operator-(DoubleDouble a)
{
    return {-a.high, -a.low};
}

constexpr DoubleDouble operator+(DoubleDouble a, DoubleDouble b)
{
    const DoubleDouble sum = exactSum(a.high, b.high);
    return exactSum(sum.high, sum.low + (a.low + b.low));
}

constexpr DoubleDouble operator-(DoubleDouble a, DoubleDouble b)
{
    return a + -b;
}

constexpr DoubleDouble operator*(DoubleDouble a, DoubleDouble b)
{
    const DoubleDouble product = exactProduct(a.high, b.high);
    return exactSum(product.high, product.low + (a.high * b.low + a.low * b.high));
}

constexpr DoubleDouble operator/(DoubleDouble a, DoubleDouble b)
{
    const double first = a.high / b.high;
    return exactSum(first, (a - b * DoubleDouble{first}).high / b.high);
}

} // namespace biotope::rules::maths
