#pragma once

#include "core/rules/native/executable.h"
#include "core/rules/native/layout.h"
#include "core/rules/native/proofs.h"

namespace biotope::rules {

namespace x86 = asmjit::x86;

/// What the code returns.
enum class Exit : std::uint8_t { Finished, Stopped, Threw };

/// Each performs the instruction with this index on the arguments in the slots. It gives 0 after an
/// exception.
struct Delegates {
    using Function = Word(Word* slots, Word instruction);

    Function* any;
    Function* filling;  ///< For one that fills a list.
    Function* changing; ///< For one from Op::Assign on.
    Function* heeding;  ///< It only looks whether the run has been interrupted.
};

/// Holds a program's registers while its code for one agent is written. Whatever asks for a value
/// gets a register that it must not change.
class Emitter {
public:
    Emitter(x86::Compiler& compiler, const Program& code, const Layout& itsLayout,
            const Delegates& delegates);

    asmjit::Label entry() const { return m_function->label(); }
    /// Writes the rare ways, which lie after the rest.
    void finish();

    std::optional<Word> constantOf(Register number) const;

    size_t usesOf(Register number) const { return m_uses[size_t(number)]; }
    bool isReal(Register number) const
    {
        return program.types[size_t(number)] == RegisterType::Real;
    }

    x86::Gp whole(Register number);
    x86::Xmm real(Register number);
    /// An immediate value, where that fits.
    asmjit::Operand wholeOperand(Register number);
    /// The slot of a uniform one.
    asmjit::Operand realOperand(Register number);
    /// These can be changed.
    x86::Gp wholeCopy(Register number);
    x86::Xmm realCopy(Register number);
    x86::Xmm single(Register number);
    /// A copy of the first input to be changed into the output, where that lives if it can be.
    x86::Gp wholeToChange(const Instruction& instruction);
    x86::Xmm realToChange(const Instruction& instruction);
    x86::Gp newWhole(Word value);
    x86::Mem constant(double value)
    {
        return cc.newDoubleConst(asmjit::ConstPoolScope::kLocal, value);
    }
    x86::Mem constant(float value)
    {
        return cc.newFloatConst(asmjit::ConstPoolScope::kLocal, value);
    }
    x86::Mem at(size_t slot) const { return x86::qword_ptr(m_slots, int(8 * slot)); }

    x86::Gp loaded(const x86::Mem& from);
    x86::Mem ofExtent(int population, size_t member);
    x86::Mem ofList(int list, size_t member);

    void put(Register number, const x86::Gp& value);
    void put(Register number, const x86::Xmm& value);
    void putSingle(Register number, const x86::Xmm& value);
    void load(Register number, const x86::Mem& from);
    void store(const x86::Mem& to, Register number);
    void copy(Register to, Register from);

    /// A truth that is only used by the next instruction stays in the flags.
    void putTruth(const Instruction& instruction, x86::CondCode holds);

    /// Whether nothing but a question that is already answered needs its output.
    bool isNeedless(const Instruction& instruction) const;
    /// Sets the flags, and says which of them mean that it is true.
    x86::CondCode test(Register truth);

    /// A label for a rare way, which `write` fills later.
    asmjit::Label rarely(std::function<void()> write);
    /// Has the interpreter perform it.
    void delegate(const Instruction& instruction);
    /// Writes the usual way, which may jump to the label to leave it to the interpreter.
    void usually(const Instruction& instruction,
                 const std::function<void(asmjit::Label otherwise)>& write);
    void checkInterruption() { call(m_delegates.heeding, 0); }
    void exit(Exit how);

    x86::Compiler& cc;
    const Program& program;
    const Layout& layout;
    const Proofs proofs{program};
    /// The item that each loop over a list has come to, by the register of its round.
    std::map<Register, x86::Gp> itemsOfRounds;

private:
    void call(Delegates::Function* function, Word instruction);
    bool mayChangeInPlace(const Instruction& instruction) const;
    /// After a rare way has given it a value.
    void renewSingle(Register number);

    Delegates m_delegates;
    asmjit::FuncNode* m_function;
    x86::Gp m_slots;
    asmjit::Label m_threw;
    std::vector<x86::Reg> m_homes;
    std::map<Register, x86::Xmm> m_singles; ///< Those that came from 32 bits, still in that form.
    std::vector<size_t> m_uniformSlots;     ///< 0 for those that are not uniform.

    std::vector<size_t> m_uses;
    std::optional<std::pair<Register, x86::CondCode>> m_inFlags;
    std::vector<std::pair<asmjit::Label, std::function<void()>>> m_rare;
};

/// Of a cell of the lattice.
std::array<x86::Gp, 2> columnAndRowOf(Emitter& out, const Cells& cells, const x86::Gp& cell);

/// Each is false for an operation that it does not have.
bool emitArithmetic(Emitter& emitter, const Instruction& instruction);
bool emitAccess(Emitter& emitter, const Instruction& instruction);
bool emitGeometry(Emitter& emitter, const Instruction& instruction);
bool emitBeside(Emitter& emitter, const Instruction& instruction);
/// For the agent in slot::nextRow.
void emitPrefetches(Emitter& emitter);
/// The whole program.
void emitProgram(Emitter& emitter);

} // namespace biotope::rules
