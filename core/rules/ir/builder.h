#pragma once

#include "core/rules/ir/program.h"

namespace biotope::rules {

/// Collects a method's instructions, each of which makes new registers. It works out constants,
/// never repeats a calculation, and takes out of a loop what does not change in it.
class Builder {
public:
    /// Thrown when a method has grown past `maxWork`.
    struct TooLong {};
    static constexpr size_t maxWork = 100000;

    Register whole(Word value) { return make(Op::Constant, {}, value); }
    Register real(float value) { return whole(std::bit_cast<Word>(value)); }
    Register given(Input what) { return make(Op::Input, {}, int(what)); }
    /// For an operation without effects. Returns its first output; any others follow that.
    Register make(Op op, std::initializer_list<Register> inputs, int a = 0, int b = 0);
    void effect(Op op, std::initializer_list<Register> inputs, int a = 0);
    /// Counts a piece of work that may make no instruction.
    void tick();
    size_t work() const { return m_work; }

    std::optional<Word> constantOf(Register value) const;
    const Instruction& definitionOf(Register value) const
    {
        return m_values[size_t(value)].definition;
    }

    /// Over the list of a Search. Returns the first of the Loop's outputs.
    Register beginLoop(Register search);
    /// A register of the loop that changes from one round to the next.
    Register variable(Register initial);
    /// Each variable takes its new value at the end of a round.
    void endLoop(std::vector<std::pair<Register, Register>> updates);
    /// Forgets all since beginLoop().
    void abandonLoop() { m_scopes.pop_back(); }
    size_t loopDepth() const { return m_scopes.size() - 1; }

    /// Leaves out what nothing needs, and shares registers between values.
    void finish(Program& program);

private:
    struct Made {
        Instruction definition;
        size_t depth;
    };
    struct Scope {
        Instruction loop;
        std::vector<Instruction> code;
        std::map<Instruction, Register> known;
    };

    Register define(Instruction& instruction, size_t depth);
    std::optional<Register> simplified(const Instruction& instruction);
    std::optional<Register> folded(const Instruction& instruction);
    bool implies(Register truth, Register other) const;

    std::vector<Made> m_values;
    std::vector<Scope> m_scopes{1};
    size_t m_work = 0;
};

} // namespace biotope::rules
