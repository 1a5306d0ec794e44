// Exact draws of counts, in a time that grows with the logarithm of their size. A key gives one
// draw, the same on every machine. Arguments out of range give some number, and never hang.
#pragma once

#include <cstdint>
#include <utility>

namespace biotope::rules::maths {

inline constexpr double largestCount = 1e15;

/// The `number`th word of SplitMix64 (Steele, Lea and Flood, 2014) from this key.
[[gnu::always_inline]] inline std::uint64_t scrambled(std::uint64_t key, std::uint64_t number)
{
    std::uint64_t bits = key + (number + 1) * 0x9e3779b97f4a7c15;
    bits = (bits ^ bits >> 30) * 0xbf58476d1ce4e5b9;
    bits = (bits ^ bits >> 27) * 0x94d049bb133111eb;
    return bits ^ bits >> 31;
}

/// Random numbers, one after another.
class Draws {
public:
    explicit Draws(std::uint64_t key) : m_key(key) {}

    std::uint64_t word() { return scrambled(m_key, m_count++); }
    /// From 0 to under 1.
    double uniform() { return double(word() >> 11) * 0x1p-53; }
    /// From 0 to under `count`, which is not 0.
    std::uint64_t below(std::uint64_t count) { return word() % count; }

    template <typename Items>
    void shuffle(Items& items)
    {
        for (auto left = items.size(); left > 1; --left) {
            std::swap(items[left - 1], items[below(left)]);
        }
    }

private:
    std::uint64_t m_key;
    std::uint64_t m_count = 0;
};

std::int64_t poisson(std::uint64_t key, double mean);
std::int64_t binomial(std::uint64_t key, std::int64_t trials, double chance);

} // namespace biotope::rules::maths
