#pragma once

#include <bit>
#include <cstdint>

namespace biotope::rules {

/// What a register holds: a whole number, 0 or 1 for a truth, or the bits of a double.
using Word = std::int64_t;

[[gnu::always_inline]] constexpr double realOf(Word bits)
{
    return std::bit_cast<double>(bits);
}

[[gnu::always_inline]] constexpr Word wordOf(double real)
{
    return std::bit_cast<Word>(real);
}

using Register = int;
inline constexpr Register noRegister = -1;

/// The letters are those of operations.h.
enum class RegisterType : char { Truth = 'T', Whole = 'I', Real = 'R' };

} // namespace biotope::rules
