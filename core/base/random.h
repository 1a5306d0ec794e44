#pragma once

#include "core/base/maths.h"

#include <array>
#include <cstddef>
#include <cstdint>
#include <string_view>

namespace biotope {

/// Why numbers are drawn. It is made from a name, so that kinds need no shared list.
struct Purpose {
    // NOLINTNEXTLINE(google-explicit-constructor): a literal at the call is the point.
    consteval Purpose(const char* name) : code(codeOf(name)) {}

    /// The hash FNV-1a.
    static constexpr std::uint64_t codeOf(std::string_view name)
    {
        std::uint64_t hash = 0xcbf29ce484222325;
        for (const char letter : name) {
            hash = (hash ^ std::uint8_t(letter)) * 0x100000001b3;
        }
        return hash;
    }

    std::uint64_t code;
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

    /// 64 bits, to begin another generator with.
    std::uint64_t key()
    {
        const std::uint64_t low = bits();
        return low | std::uint64_t(bits()) << 32;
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

/// A population's seed. It gives out generators and never its number, so that nothing can add it to
/// an id, which would make one seed's draws those of the next.
class Seed {
public:
    explicit Seed(std::uint64_t value) : m_value(value) {}

    Random random(std::uint64_t step, std::uint64_t id, Purpose purpose) const
    {
        return {m_value, step, id, purpose};
    }

private:
    std::uint64_t m_value;
};

/// For kinds that need a little noise for millions of agents in every step: Philox makes one key
/// for the step, and a hash that fits vector lanes mixes each id with it. The hash is two rounds
/// of a 32-bit mixer with the constants of Chris Wellons's lowbias32.
struct LaneNoise {
    static constexpr std::uint32_t firstMixer = 0x7feb352d;
    static constexpr std::uint32_t secondMixer = 0x846ca68b;

    explicit LaneNoise(Random random) : first(random.bits()), second(random.bits()) {}

    std::uint32_t bits(std::uint64_t id) const
    {
        std::uint32_t mixed = std::uint32_t(id) ^ first;
        for (const std::uint32_t salt : {std::uint32_t(id >> 32) + second, 0U}) {
            mixed = (mixed ^ mixed >> 16) * firstMixer;
            mixed = (mixed ^ mixed >> 15) * secondMixer;
            mixed = (mixed ^ mixed >> 16) + salt;
        }
        return mixed;
    }

    /// In [0, 1), of 24 bits: for small chances.
    float uniform(std::uint64_t id) const { return float(bits(id) >> 8) * 0x1p-24F; }

    /// Two numbers in (0, 1), of 16 bits each.
    Vec2 uniforms(std::uint64_t id) const
    {
        const std::uint32_t both = bits(id);
        return Vec2{float(both & 0xffff) + 0.5F, float(both >> 16) + 0.5F} * 0x1p-16F;
    }

    std::uint32_t first;
    std::uint32_t second;
};

} // namespace biotope
