#include "core/rules/maths/elementary.h"

#include <algorithm>

namespace biotope::rules::maths {
namespace {

__extension__ using Wide = unsigned __int128;

constexpr DoubleDouble one{1};
constexpr DoubleDouble ln2{0x1.62e42fefa39efp-1, 0x1.abc9e3b39803fp-56};

/// The 64 bits of 2/π from the one that is worth 2^-(first + 1) on.
std::uint64_t bitsOfTwoOverPi(int first)
{
    static constexpr std::array<std::uint64_t, 21> words{0,
                                                         0xa2f9836e4e441529,
                                                         0xfc2757d1f534ddc0,
                                                         0xdb6295993c439041,
                                                         0xfe5163abdebbc561,
                                                         0xb7246e3a424dd2e0,
                                                         0x06492eea09d1921c,
                                                         0xfe1deb1cb129a73e,
                                                         0xe88235f52ebb4484,
                                                         0xe99c7026b45f7e41,
                                                         0x3991d639835339f4,
                                                         0x9c845f8bbdf9283b,
                                                         0x1ff897ffde05980f,
                                                         0xef2f118b5a0a6d1f,
                                                         0x6d367ecf27cb09b7,
                                                         0x4f463f669e5fea2d,
                                                         0x7527bac7ebe5f17b,
                                                         0x3d0739f78a5292ea,
                                                         0x6bfb5fb11f8d5d08,
                                                         0x56033046fc7b6bab,
                                                         0xf0cfbc209af4361d};
    const auto word = size_t(first + 64) / 64;
    return std::uint64_t((Wide(words[word]) << 64 | words[word + 1]) << (first + 64) % 64 >> 64);
}

// After Payne and Hanek (1983): the higher bits of 2/π would only add whole turns.
Quarters quartersOf(double angle)
{
    if (!(std::abs(angle) >= largestQuickAngle) || std::isinf(angle)) {
        return quickQuarters(angle);
    }
    int exponent = 0;
    const auto digits = std::uint64_t(std::ldexp(std::frexp(std::abs(angle), &exponent), 53));
    const auto times = [&](int word) {
        return Wide(digits) * bitsOfTwoOverPi(exponent - 55 + 64 * word);
    };
    // Two bits of quarter turns, and then 126 of their fraction.
    const Wide turns = (times(0) << 64) + times(1) + (times(2) >> 64);
    const auto count = std::uint64_t((turns + (Wide(1) << 125)) >> 126);
    const bool before = (turns >> 125 & 1) != 0;
    const Wide size = before ? Wide(0) - (turns << 2) : turns << 2;
    DoubleDouble rest;
    for (int part = 0; part < 4; ++part) {
        rest = rest + DoubleDouble{std::ldexp(std::uint32_t(size >> 32 * part), 32 * part - 128)};
    }
    rest = rest * quarterTurn;
    return {angle < 0 ? 0 - count : count, before != (angle < 0) ? -rest : rest};
}

/// √(1 - x²)
DoubleDouble otherSide(double x)
{
    const DoubleDouble square = exactSum(1, -x) * exactSum(1, x);
    const double root = std::sqrt(square.high);
    return {root, root > 0 ? (square - exactProduct(root, root)).high / (2 * root) : 0};
}

DoubleDouble wideLogarithm(double x)
{
    constexpr DoubleDouble third = one / DoubleDouble{3};
    constexpr DoubleDouble fifth = one / DoubleDouble{5};
    const Binary binary = binaryOf(x);
    const DoubleDouble s = DoubleDouble{binary.fraction - 1} / exactSum(binary.fraction, 1);
    const DoubleDouble square = s * s;
    const DoubleDouble tail{square.high * polynomial<overOddNumbers<12>(7)>(square.high)};
    const DoubleDouble half = s * (one + square * (third + square * (fifth + tail)));
    return ln2 * DoubleDouble{binary.exponent} + DoubleDouble{2 * half.high, 2 * half.low};
}

/// e^x over 2^twos.
DoubleDouble wideExponential(DoubleDouble x, double twos)
{
    constexpr DoubleDouble sixth = one / DoubleDouble{6};
    constexpr DoubleDouble fourth = one / DoubleDouble{24};
    const DoubleDouble r = x - ln2 * DoubleDouble{twos};
    const DoubleDouble tail{r.high * polynomial<overFactorials<13>(5, 1, 1)>(r.high)};
    return one + r * (one + r * (DoubleDouble{0.5} + r * (sixth + r * (fourth + tail))));
}

double positivePower(double base, double exponent)
{
    if (base == 1 || exponent == 0) {
        return 1;
    }
    const double roughly = base == 0 ? -infinity * exponent : logarithm(base) * exponent;
    if (!(std::abs(roughly) < 750)) {
        return roughly > 0 ? infinity : 0;
    }
    const double twos = nearestWhole(roughly * std::numbers::log2e);
    return scaled(wideExponential(wideLogarithm(base) * DoubleDouble{exponent}, twos).high, twos);
}

} // namespace

double sine(double angle, std::uint64_t moreQuarters)
{
    if (std::abs(angle) < largestQuickAngle) {
        return quickSine(angle, moreQuarters);
    }
    const DoubleDouble parts = sineParts(quartersOf(angle), moreQuarters);
    return parts.high + parts.low;
}

double tangent(double angle)
{
    const Quarters quarters = quartersOf(angle);
    const DoubleDouble rise = sineParts(quarters, 0) + DoubleDouble();
    return angle == 0 ? angle : (rise / (sineParts(quarters, 1) + DoubleDouble())).high;
}

double arcSine(double x)
{
    const DoubleDouble side = otherSide(x);
    return arcTangent(x, side.high, -std::abs(x) * side.low);
}

double arcCosine(double x)
{
    const DoubleDouble side = otherSide(x);
    return arcTangent(side.high, x, x * side.low);
}

double hyperbolicTangent(double x)
{
    const double twice = 2 * std::abs(x);
    if (!(twice > 0x1p-26 && twice < 40)) {
        return twice < 1 ? x : std::copysign(1.0, x);
    }
    const double twos = nearestWhole(twice * std::numbers::log2e);
    const DoubleDouble grown = wideExponential({twice}, twos) * DoubleDouble{powerOfTwo(twos)};
    return std::copysign(((grown - one) / (grown + one)).high, x);
}

double power(double base, double exponent)
{
    if (base < 0 && !std::isinf(base) && exponent != std::floor(exponent)) {
        return std::numeric_limits<double>::quiet_NaN();
    }
    const double size = positivePower(std::abs(base), exponent);
    return std::signbit(base) && std::abs(std::fmod(exponent, 2)) == 1 ? -size : size;
}

} // namespace biotope::rules::maths
