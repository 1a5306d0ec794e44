// Python's /, //, % and ** where C++ has other ideas. A divisor of 0 gives something, harmlessly.

#pragma once

#include <cstdint>
#include <optional>

namespace biotope::rules::maths {

/// Rounded only once, however large the two are.
double quotient(std::int64_t dividend, std::int64_t divisor);

/// The quotient is rounded down, and the remainder has the divisor's sign.
template <typename Number>
struct Division {
    Number quotient;
    Number remainder;
};

Division<std::int64_t> divideDown(std::int64_t dividend, std::int64_t divisor);
Division<double> divideDown(double dividend, double divisor);

/// Nothing if it needs more than 64 bits. A negative exponent counts as 0.
std::optional<std::int64_t> wholePower(std::int64_t base, std::int64_t exponent);

/// A double that is less than, equal to or more than `real`, just as `whole` is.
double comparable(std::int64_t whole, double real);

} // namespace biotope::rules::maths
