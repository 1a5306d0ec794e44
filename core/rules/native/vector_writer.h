#pragma once

#include "core/base/simd.h"
#include "core/rules/ir/operations.h"
#include "core/rules/native/executable.h"

#include <functional>
#include <optional>

namespace biotope::rules {

namespace x86 = asmjit::x86;

/// Writes arithmetic on vectors of words, and hides how AVX2 and AVX-512 differ.
class VectorWriter {
public:
    using Id = x86::Inst::Id;
    /// Some lanes: a mask register, or with AVX2 a vector with all bits of those lanes set.
    struct Truths {
        x86::Reg reg;
    };
    /// In a register or in memory. A truth may also be at hand as Truths.
    struct Value {
        asmjit::Operand operand;
        bool isTruths = false;
    };

    /// Whether calculate() has it.
    static bool has(Op op);

    VectorWriter(x86::Compiler& compiler, Simd simd) : cc(compiler), m_isWide(simd == Simd::Avx512)
    {
    }

    bool isWide() const { return m_isWide; }
    int width() const { return m_isWide ? 8 : 4; }
    Value calculate(Op op, const std::array<Value, 3>& in);

    x86::Vec newVector() { return m_isWide ? x86::Vec(cc.newZmm()) : cc.newYmm(); }
    template <typename... Operands>
    x86::Vec apply(Id operation, const Operands&... operands)
    {
        const x86::Vec result = newVector();
        cc.emit(operation, result, operands...);
        return result;
    }
    x86::Vec all(Word bits);
    x86::Vec all(const x86::Gp& word);
    x86::Vec words(const Value& value);
    /// Keeps `to` in the other lanes.
    void set(const x86::Vec& to, const Truths& where, const x86::Vec& value);
    void store(const x86::Mem& to, const Truths& where, const x86::Vec& value);
    /// A byte for each.
    void storeTruths(const x86::Mem& to, const Truths& where, const Truths& value);
    /// Each index must be valid.
    x86::Vec gather(const x86::Mem& values, bool areSingles);

    Truths truths(const Value& value);
    Truths above(const x86::Vec& whole, const x86::Vec& other);
    Truths none();
    Truths ofBits(const x86::Gp& bits);
    x86::Gp bitsOf(const Truths& truths);
    Truths both(const Truths& first, const Truths& second);
    Truths either(const Truths& first, const Truths& second);
    Truths without(const Truths& first, const Truths& second);
    void assign(const Truths& to, const Truths& from);
    void jumpIfNone(const Truths& truths, const asmjit::Label& label);
    void jumpIfSame(const x86::Vec& words, const x86::Mem& others, const asmjit::Label& label);

private:
    Truths decide(Op op, const std::array<Value, 3>& in);
    template <typename... Operands>
    Truths test(Id ofMasks, Id ofVectors, const Operands&... operands);
    Truths compare(const Value& first, const Value& second, x86::VCmpImm how);
    x86::Vec blend(const Truths& where, const x86::Vec& yes, const x86::Vec& no);
    x86::Vec toReal(const x86::Vec& whole);
    /// Writes both ways, for when all lanes are among `where`, and for when they are not.
    void forAllOrSome(const Truths& where, const std::function<void()>& forAll,
                      const std::function<void()>& forSome);

    x86::Compiler& cc;
    bool m_isWide;
};

} // namespace biotope::rules
