#pragma once

#include "core/base/maths.h"

#include <array>
#include <cstddef>
#include <cstdint>

namespace biotope {

/// Why numbers are drawn. It is made from a name, so that kinds need no shared list.
struct Purpose {
    // NOLINTNEXTLINE(google-explicit-constructor): a literal at the call is the point.
    consteval Purpose(const char* name)
    {
        for (; *name != 0; ++name) {
            code = (code ^ std::uint64_t(*name)) * 0x100000001b3;
        }
    }

    std::uint64_t code = 0xcbf29ce484222325;
};

/// Counter-based random numbers (Philox): a function of seed, step, id and purpose, and so the
/// same on whichever thread, and in whichever order, agents draw them.
class Random {
public:
    Random(std::uint64_t seed, std::uint64_t step, std::uint64_t id, Purpose purpose)
        : m_seed(seed), m_counter{id, step, purpose.code, 0}
    {
    }

    std::uint32_t bits()
    {
        if (m_used == m_block.size()) {
            refill();
        }
        return m_block[m_used++];
    }

    /// In [0, 1).
    float uniform() { return float(bits() >> 8) * 0x1p-24F; }
    float between(float low, float high) { return low + (high - low) * uniform(); }
    bool chance(float probability) { return uniform() < probability; }
    /// In [0, count), for a count under 2^32.
    size_t below(size_t count) { return size_t((std::uint64_t(bits()) * count) >> 32); }
    float angle() { return between(-pi, pi); }
    /// With mean 0 and standard deviation 1.
    float normal();
    /// Uniform in a disc around the origin.
    Vec2 inDisc(float radius);

private:
    void refill();

    std::uint64_t m_seed;
    std::array<std::uint64_t, 4> m_counter;
    std::array<std::uint32_t, 8> m_block{};
    size_t m_used = 8;
};

} // namespace biotope
