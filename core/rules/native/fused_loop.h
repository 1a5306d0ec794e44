#pragma once

#include "core/rules/native/executable.h"
#include "core/rules/vm/vector_interpreter.h"

namespace biotope::rules {

namespace x86 = asmjit::x86;

/// Writes a FusedRuns::Loop for some instructions, with AVX2 or AVX-512.
class FusedLoop {
public:
    static bool has(const Binding& binding, const Instruction& instruction);

    FusedLoop(x86::Compiler& compiler, const Binding& binding, Simd simd, Rows run);

    /// Returns its entry.
    asmjit::Label emit();

private:
    using Id = x86::Inst::Id;

    /// A truth may be at hand as 0 or 1, as a mask of all bits or none, or as both.
    struct Value {
        std::optional<x86::Vec> word;
        std::optional<x86::Vec> mask;
    };

    void perform(size_t index);
    Value calculate(size_t index);
    Value compare(size_t index);
    x86::Vec load(const Instruction& instruction);
    x86::Vec sumAdjacent(const Instruction& instruction);
    x86::Vec fetch(size_t index);
    void item(size_t index);
    /// Keeps an output, and stores it if anything else reads it.
    void define(size_t index, size_t output, const Value& value);
    x86::Mem source(Word attribute, FusedRuns::Source which) const;
    x86::Gp addressIn(const x86::Mem& source);

    x86::Vec word(size_t index, size_t input);
    x86::Vec mask(size_t index, size_t input);
    x86::Vec wordOf(Value& value);
    x86::Mem home(Register packed) const;

    x86::Vec newVector() { return m_isWide ? x86::Vec(cc.newZmm()) : cc.newYmm(); }
    x86::Vec all(Word bits);
    template <typename... Operands>
    x86::Vec apply(Id operation, const Operands&... operands);
    x86::Vec compared(Id operation, const x86::Vec& first, const x86::Vec& second,
                      std::optional<x86::VCmpImm> how = {});
    x86::Vec blend(const x86::Vec& mask, const x86::Vec& yes, const x86::Vec& no);
    x86::Vec toReal(const x86::Vec& whole);
    /// The mask of the lanes that are at work.
    x86::Vec working();

    x86::Compiler& cc;
    const Binding& m_binding;
    const std::vector<Instruction>& m_code;
    const std::vector<Instruction>& m_packed;
    Rows m_run;
    bool m_isWide;
    x86::Gp m_registers;
    x86::Gp m_sources;
    x86::Gp m_lane;
    x86::Gp m_bits;
    x86::Vec m_failed;
    std::optional<x86::Vec> m_working;
    std::map<Register, Value> m_values;
    std::vector<bool> m_isReadElsewhere;
};

} // namespace biotope::rules
