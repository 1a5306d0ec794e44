#pragma once

#include "core/rules/ir/program.h"

namespace biotope::rules {

/// What a program's form shows to be always true, so that its machine code need not check it.
class Proofs {
public:
    explicit Proofs(const Program& program);

    /// Null if Op::Set writes it.
    const Instruction* definitionOf(Register number) const { return m_definitions[size_t(number)]; }
    /// Whether an Op::Part or an Op::Item counts the rounds of a loop over its whole list.
    bool isWithinList(const Instruction& reading) const { return fillingOf(reading) != nullptr; }
    /// Whether it always refers to one of these populations, given that they are only one.
    bool isMember(Register reference, Word populationRef) const;
    /// Whether an Op::IsAlive asks about one that was found alive, and that nothing can have
    /// killed.
    bool isStillAlive(const Instruction& asking) const;

    /// Whether it is the answer of such an Op::IsAlive.
    bool isAlwaysTrue(Register truth) const;
    /// The instruction that has filled the list whose items a loop counts, if it counts any.
    const Instruction* fillingFor(const Instruction& loop) const;

private:
    const Instruction* fillingOf(const Instruction& reading) const;
    /// The search that has listed a reference.
    const Instruction* searchOf(Register reference) const;

    const std::vector<Instruction>& m_code;
    std::vector<const Instruction*> m_definitions;
    std::vector<size_t> m_killsBefore; ///< For each instruction, and for the end.
    std::vector<size_t> m_loopEnds;    ///< Of the outermost loop around each, or else its own.
};

} // namespace biotope::rules
