// All that the machine code of a program depends on, beside the program.

#pragma once

#include "core/rules/vm/binding.h"

namespace biotope::rules {

/// The places in the array of words that the code is given. Those of the attributes follow, and
/// then the places for Op::Remember and the uniform registers.
namespace slot {
enum : std::uint8_t {
    runner,
    row,
    nextRow, ///< One whose turn comes soon.
    fuel,
    extents, ///< Points to an Extent for each population.
    lists,   ///< Points to the ItemLists.
    site,    ///< Of a fault, whose two values are the first arguments.
    results,
    arguments =
        results + 3, ///< Of an operation that the interpreter performs, and then its outputs.
    attributes = arguments + 4,
};

/// Each is the address of an array, or a fixed value.
enum class Of : std::uint8_t { Own, Others, Target };

inline size_t of(Word attribute, Of use)
{
    return attributes + 3 * size_t(attribute) + size_t(use);
}

inline size_t ofMemory(const Program& program, Word place)
{
    return of(Word(program.attributes.size()), Of::Own) + size_t(place);
}
} // namespace slot

/// What a Binding has that stays the same from step to step. Addresses are in the slots instead.
struct Layout {
    /// The one population that a PopulationRef means.
    struct Group {
        int population = -1; ///< If it means none or several, the interpreter does the work.
        bool isOwn = false;
        bool isField = false;
        Cells cells;
        int grid = -1; ///< The population that it lives on.
    };

    struct Source {
        /// What follows from a cell's number.
        enum class OfCell : std::uint8_t { No, Number, Column, Row, X, Y };

        ValueSource::Form form = ValueSource::Computed;
        OfCell ofCell = OfCell::No;
        bool isWritable = false;
        Range allowed = anyValue;
    };

    explicit Layout(const Binding& binding);

    /// Equal for those that can share their code.
    std::vector<Word> key(const Program& program) const;

    Arena arena;
    Cells ownCells;
    bool isPlain = false; ///< Every place in the arena's rectangle is open.
    bool changesAtOnce = false;
    size_t populations = 0;
    std::vector<Group> groups;
    std::vector<Source> own;
    std::vector<Source> others;
};

} // namespace biotope::rules
