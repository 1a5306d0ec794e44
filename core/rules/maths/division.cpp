#include "core/rules/maths/division.h"

#include <bit>
#include <cmath>
#include <limits>

namespace biotope::rules::maths {

double quotient(std::int64_t dividend, std::int64_t divisor)
{
    __extension__ using Wide = unsigned __int128;
    const auto sizeOf = [](std::int64_t whole) {
        return whole < 0 ? 0 - std::uint64_t(whole) : std::uint64_t(whole);
    };
    if ((sizeOf(dividend) | sizeOf(divisor)) >> 53 == 0 || dividend == 0 || divisor == 0) {
        return double(dividend) / double(divisor);
    }
    // At least 63 bits, of which the last says whether anything was left over.
    const int shift = 63 + std::countl_zero(sizeOf(dividend));
    const Wide raised = Wide(sizeOf(dividend)) << shift;
    const Wide digits = raised / sizeOf(divisor) | Wide(raised % sizeOf(divisor) != 0);
    return std::ldexp((dividend < 0) != (divisor < 0) ? -double(digits) : double(digits), -shift);
}

Division<std::int64_t> divideDown(std::int64_t dividend, std::int64_t divisor)
{
    if (divisor == 0 || divisor == -1) {
        return {std::int64_t(0 - std::uint64_t(dividend)), 0};
    }
    const std::int64_t rest = dividend % divisor;
    const bool down = rest != 0 && (rest < 0) != (divisor < 0);
    return {dividend / divisor - (down ? 1 : 0), rest + (down ? divisor : 0)};
}

Division<double> divideDown(double dividend, double divisor)
{
    const double rest = std::fmod(dividend, divisor);
    const bool down = rest != 0 && (rest < 0) != (divisor < 0);
    const double nearly = (dividend - rest) / divisor - (down ? 1 : 0);
    const double whole = std::floor(nearly) + (nearly - std::floor(nearly) > 0.5 ? 1 : 0);
    return {nearly == 0 ? std::copysign(0.0, dividend / divisor) : whole,
            rest == 0 ? std::copysign(0.0, divisor) : rest + (down ? divisor : 0)};
}

std::optional<std::int64_t> wholePower(std::int64_t base, std::int64_t exponent)
{
    std::int64_t product = 1;
    for (; exponent > 0; exponent /= 2) {
        if ((exponent % 2 == 1 && __builtin_mul_overflow(product, base, &product)) ||
            (exponent > 1 && __builtin_mul_overflow(base, base, &base))) {
            return std::nullopt;
        }
    }
    return product;
}

double comparable(std::int64_t whole, double real)
{
    const auto rounded = double(whole);
    if (rounded != real || (real < 0x1p63 && std::int64_t(real) == whole)) {
        return rounded;
    }
    constexpr double far = std::numeric_limits<double>::infinity();
    return real >= 0x1p63 || whole < std::int64_t(real) ? -far : far;
}

} // namespace biotope::rules::maths
