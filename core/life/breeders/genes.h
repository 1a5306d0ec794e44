#pragma once

#include "core/base/random.h"
#include "core/base/text.h"

#include <QString>
#include <QtGlobal>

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
    static Genes parse(const QString& text);
    static Genes random(Random& random);
    static Genes inherit(const Genes& mother, const Genes& father, Inheritance inheritance,
                         Random& random);

    std::int32_t number() const;
    /// Moves one gene by one.
    void mutate(Random& random);
    int operator[](Trait trait) const { return digits[size_t(trait)]; }

    std::array<std::uint8_t, count> digits{};
};

} // namespace biotope::breeders
