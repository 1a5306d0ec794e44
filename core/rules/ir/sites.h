// The places in the text at which a program may stop, or tell a debugger something.

#pragma once

#include "core/rules/ir/word.h"
#include "core/rules/syntax/compile_error.h"

namespace biotope::rules {

/// The language's types, and the registers that make up each.
enum class Type : std::uint8_t {
    Bool,
    Whole,
    Real,
    Either, ///< What 2 ** n is: its value as a float, as a whole number, and whether it is whole.
    Vector,
    Colour,
    None,
    Text,
    Self,
    Other, ///< Another agent or cell: a reference, and perhaps its offset.
    Crowd, ///< A group that has been listed, as near() does: the length of its list.
    Neighbours,
    Range, ///< Start, length and stride.
    Class,
    Links, ///< Those of one agent, by its identity.
    Loci,  ///< A chromosome: the reference of its holder, and its number of sites.
    List,  ///< Its length is known, and each item has registers of its own.
    Tuple,
    Truth, ///< An `and` or an `or` of things that have nothing in common but their truth.
    Later, ///< What a request gives, which is settled when all have stepped.
    Unset, ///< It has no one type on all the ways that lead here.
};

struct FaultSite {
    SourcePos pos;
    /// For translated(), with %1 and %2 for the two values and %3 for `word`. Null at a breakpoint.
    const char* cause = nullptr;
    std::string word;
    std::array<RegisterType, 2> types{};

    std::string describe(Word first, Word second) const;
};

struct NoteSite {
    enum Form : std::uint8_t { Line, Value, Loop, Turn };

    Form form = Line;
    SourcePos pos;
    int end = 0;   ///< The offset at which a Line's statement ends.
    int loops = 0; ///< Those that it lies within.
    std::string name;
    Type type = Type::None;
    int populationRef = 0;
};

/// As Python would print it.
std::string textOf(Word value, RegisterType type);

} // namespace biotope::rules
