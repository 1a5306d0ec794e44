#pragma once

#include "core/base/random.h"
#include "core/text/text.h"

namespace biotope::breeders {

enum class Trait : std::uint8_t {
    BreedingMass,
    NewbornMass,
    View,
    Goal,
    Pursuit,
    Courtship,
    Escape,
    Caution
};
inline constexpr std::array traitLabels{Text::mark("Breeding mass"),    Text::mark("Newborn mass"),
                                        Text::mark("View distance"),    Text::mark("Goal distance"),
                                        Text::mark("Towards prey"),     Text::mark("Towards mates"),
                                        Text::mark("Away from danger"), Text::mark("Caution")};

enum class Inheritance : std::uint8_t { Crossover, Blend, OneParent };

/// A set of genes from 0 to 9, one for each Trait. Its number is the genes read as decimal digits.
struct Genes {
    static constexpr size_t count = 8;
    static constexpr std::int32_t maxNumber = 99999999;

    static Genes of(std::int32_t number);
    /// An InputError unless the text is such a number.
    static Genes parse(const std::string& text);
    static Genes random(Random& random);
    static Genes inherit(const Genes& mother, const Genes& father, Inheritance inheritance,
                         Random& random);

    std::int32_t number() const;
    /// Moves one gene by one.
    void mutate(Random& random);
    int operator[](Trait trait) const { return digits[size_t(trait)]; }

    std::array<std::uint8_t, count> digits{};
};

// Every creature is read twice in a step. This halves the number three times, in all its parts at
// once: 10486 / 2^20 divides four digits by 100, and 103 / 2^10 divides two by 10.
inline Genes Genes::of(std::int32_t number)
{
    const auto whole = std::uint32_t(number);
    const std::uint64_t fours = whole / 10000 | std::uint64_t(whole % 10000) << 32;
    const std::uint64_t hundreds = fours * 10486 >> 20 & 0x0000007f0000007f;
    const std::uint64_t twos = hundreds | (fours - 100 * hundreds) << 16;
    const std::uint64_t tens = twos * 103 >> 10 & 0x000f000f000f000f;
    return std::bit_cast<Genes>(tens | (twos - 10 * tens) << 8);
}

} // namespace biotope::breeders
