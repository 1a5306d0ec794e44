#pragma once

#include "core/base/maths.h"
#include "core/base/parameter.h"
#include "core/rules/syntax/compile_error.h"

#include <functional>
#include <map>

namespace biotope::rules {

/// What one lane holds: a whole number, 0 or 1 for a truth, or the bits of a float.
using Word = std::int32_t;
/// Holds a Word for each agent of a batch.
using Register = int;
inline constexpr Register noRegister = -1;

/// The comments give the inputs, and what the two numbers `a` and `b` mean.
enum class Op : std::uint8_t {
    // These depend on their inputs alone, and run in lanes_kernel.cpp.
    Copy,
    Select, ///< truth, if true, if false
    Add,
    Subtract,
    Multiply,
    Divide,
    FloorDivide,
    Modulo,
    Less,
    LessOrEqual,
    Equal,
    Absolute,
    Root,
    Floor,
    Round,
    Exponential,
    Logarithm,
    Direction, ///< It gives the cosine and the sine.
    Angle,     ///< x, y
    AddWhole,
    SubtractWhole,
    MultiplyWhole,
    FloorDivideWhole,
    ModuloWhole,
    LessWhole,
    EqualWhole,
    And,
    Or,
    AndNot, ///< The first, and not the second.
    ToReal,
    ToWhole,
    Uniform, ///< id, draws so far, two keys
    AddIf,   ///< truth, amount. It adds to its output.
    AddWholeIf,

    // These read the world.
    Constant,     ///< a is its bits.
    Input,        ///< a is a Input.
    Load,         ///< One's own attribute a.
    Fetch,        ///< reference; attribute a
    Setting,      ///< Attribute a, which is a parameter of a class.
    CellAt,       ///< x, y; of the field that is population a
    Adjacent,     ///< The cell in direction a, or -1.
    LoadAdjacent, ///< Attribute a of the cell in direction b.
    SumAdjacent,  ///< Attribute a of the b cells around.
    Search,       ///< mask, radius; population a. It fills list b and gives its length.
    Nearest,      ///< The same inputs. It gives a reference and its offset.
    Loop,         ///< length. Repeats the next a instructions for list b, and gives them a mask, a
                  ///< reference and its offset.
    Move, ///< mask, x, y, offset. It gives the place, and the offset as walls have turned it.
    Put,  ///< mask, x, y. It gives the nearest place that is open.

    // These have effects.
    Store,  ///< value; attribute a
    Result, ///< value; its number a
    Fault,  ///< mask; fault site a
    Eat,    ///< mask, reference; population a
    Take,   ///< mask, cell, amount; attribute a
    Give,   ///< The same
    Occupy, ///< mask, x, y; a is 1 for any cell that is free.
    Die,    ///< mask
    Breed,  ///< mask
};
inline constexpr size_t laneOpCount = size_t(Op::Constant);

enum class Input : std::uint8_t { TimeStep, Time, Width, Height, FirstKey, SecondKey };

/// The cells around a cell, row by row.
inline constexpr std::array<std::array<int, 2>, 8> directions{
    {{-1, -1}, {0, -1}, {1, -1}, {-1, 0}, {1, 0}, {-1, 1}, {0, 1}, {1, 1}}};

inline bool isAmong(size_t direction, int neighbours)
{
    return neighbours == 8 || directions[direction][0] * directions[direction][1] == 0;
}

struct Instruction {
    Op op = Op::Copy;
    std::array<Register, 5> in{noRegister, noRegister, noRegister, noRegister, noRegister};
    int a = 0;
    int b = 0;
    std::array<Register, 4> out{noRegister, noRegister, noRegister, noRegister};

    auto operator<=>(const Instruction&) const = default;
};

/// Those whom rules look at. Which populations they are is found anew in each step.
struct PopulationRef {
    enum Form : std::uint8_t { Own, Kind, Trait, Population };

    Form form = Own;
    std::string name;
    SourcePos pos;
    bool required = false; ///< It is an error if the world has none.
    bool searched = false;
};

/// A column, a parameter, or something that all have, such as `x`.
struct Attribute {
    int populationRef = 0;
    std::string name;
    bool real = true; ///< Otherwise it is read as a whole number.
    SourcePos pos;
    bool written = false;
};

/// Something that may go wrong in a run, and is then counted.
struct FaultSite {
    enum Cause : std::uint8_t { Crowd, Wishes, NotFinite, Nobody };

    SourcePos pos;
    Cause cause = NotFinite;

    bool operator==(const FaultSite&) const = default;
};

/// One method, with all that it calls, as a list of operations on batches of agents.
struct Program {
    std::vector<Instruction> prologue; ///< The same for every batch.
    std::vector<Instruction> code;
    int registers = 0;
    int lists = 0;
    std::vector<PopulationRef> populationRefs{
        PopulationRef{}}; ///< The first is one's own population.
    std::vector<Attribute> attributes;
    std::vector<FaultSite> faultSites; ///< The first two are the method's Crowd and Wishes.

    bool has(Op op) const { return std::ranges::count(code, op, &Instruction::op) > 0; }
};

} // namespace biotope::rules
