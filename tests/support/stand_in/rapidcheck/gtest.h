#pragma once

// Stands in for RapidCheck in the tests for Windows. It draws arguments, and does not shrink them.

#include <gtest/gtest.h>
#include <random>

namespace stand_in {

inline constexpr int cases = 100;

struct Discarded {};

template <typename T>
T drawn(std::mt19937_64& random)
{
    if constexpr (std::is_integral_v<T>) {
        return T(std::is_same_v<T, bool> ? random() % 2 : random() >> random() % 64);
    } else {
        T items(random() % cases);
        std::ranges::generate(items, [&] { return drawn<typename T::value_type>(random); });
        return items;
    }
}

template <typename... Arguments>
void check(void (*property)(Arguments...))
{
    std::mt19937_64 random(1);
    for (int tried = 0; tried < cases && !testing::Test::HasFailure(); ++tried) {
        try {
            property(drawn<std::remove_cvref_t<Arguments>>(random)...);
        } catch (const Discarded&) {
            continue;
        }
    }
}

} // namespace stand_in

#define RC_ASSERT(condition) ((condition) ? void() : throw std::logic_error(#condition))
#define RC_PRE(condition) ((condition) ? void() : throw stand_in::Discarded())
#define RC_GTEST_PROP(Suite, Name, arguments)                                                      \
    void Suite##Name arguments;                                                                    \
    TEST(Suite, Name)                                                                              \
    {                                                                                              \
        stand_in::check(Suite##Name);                                                              \
    }                                                                                              \
    void Suite##Name arguments
