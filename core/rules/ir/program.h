#pragma once

#include "core/rules/ir/operations.h"
#include "core/rules/ir/sites.h"

#include <algorithm>
#include <memory>

namespace biotope::rules {

enum class Input : std::uint8_t { TimeStep, Steps, Width, Height, RandomKey };

/// For Op::Dosage and Op::SumDosages: the reference that stands for the agent itself.
inline constexpr Word ownReference = -2;

/// The rounds that one agent's `while` and `range` loops may take in one run of a method.
inline constexpr Word maxRounds = 10'000'000;

struct Instruction {
    using Registers = std::array<Register, 4>;
    static constexpr Registers none{noRegister, noRegister, noRegister, noRegister};

    Op op = Op::Set;
    Registers in = none;
    Word a = 0;
    int b = 0;
    Registers out = none;

    /// How many of the instructions that follow lie within it.
    size_t extent() const
    {
        return op == Op::If ? size_t(a + b) : op == Op::Scope || op == Op::Loop ? size_t(a) : 0;
    }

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

/// A number in a declaration, or the parameter that has it.
struct Setting {
    double number = 0; ///< A parameter's is its default.
    std::string parameter;
};

struct Kernel;

/// A column, a parameter, or something that all have, such as `x`.
struct Attribute {
    int populationRef = 0;
    std::string name;
    bool real = true; ///< Otherwise it is read as a whole number.
    SourcePos pos;
    bool written = false;
    int linksTo = 0; ///< For links: the PopulationRef of their other ends.
    bool directed = false;
    /// If set, it reads as the weighted sum of a field's state around the cell.
    std::shared_ptr<const Kernel> kernel;
};

/// What Op::Load calls the amount that `fed` is given, and the distance that a kernel is given.
inline const std::string mealAttribute = "#meal";

struct Code {
    std::vector<Instruction> prologue; ///< What is the same for every agent.
    std::vector<Instruction> body;
    int registers = 0;
};

/// One method, with all that it calls, as it runs for one agent.
struct Program {
    /// A statistic's result has this part, which is 0 for an agent that is left out.
    static constexpr size_t countsPart = 2;

    Code code; ///< Only Op::Set writes to a register that has been written before.
    std::vector<RegisterType> types;
    Code packed; ///< The same in few registers, for the vector interpreter.
    std::array<Word, 2>
        digest{}; ///< Of `code` and `types`. Those with the same one can share machine code.
    int lists = 0;
    int memories = 0; ///< The places for Op::Remember.
    /// It reads the world as it is now, and changes it at once.
    bool inTurn = false;
    /// It runs for one agent after another, on one thread.
    bool isScalar = false;
    std::vector<PopulationRef> populationRefs{PopulationRef{}}; ///< The first is one's own.
    std::vector<Attribute> attributes;
    std::vector<FaultSite> faultSites;
    std::vector<NoteSite> noteSites;

    bool has(Op op) const { return std::ranges::count(code.body, op, &Instruction::op) > 0; }

    bool hasResult(size_t part) const
    {
        return std::ranges::any_of(code.body, [part](const Instruction& each) {
            return each.op == Op::Result && size_t(each.a) == part;
        });
    }
};

/// One call of a method that has @kernel.
struct Kernel {
    Program weight; ///< Of the distance.
    Setting reach;
    int owner = 0; ///< The PopulationRef whose parameters those two read.
    std::string state;
    SourcePos pos;
    std::span<const RulesFile> files;
};

} // namespace biotope::rules
