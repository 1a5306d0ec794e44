#include "core/rules/native/vector_writer.h"

#include <cmath>
#include <map>

namespace biotope::rules {

using enum x86::Inst::Id;
using Truths = VectorWriter::Truths;

bool VectorWriter::has(Op op)
{
    return op == Op::Divide || op == Op::Root ||
           (operationOf(op).purity == Purity::Cheap && op != Op::MultiplyWhole &&
            op != Op::ToWhole);
}

x86::Vec VectorWriter::all(Word bits)
{
    return apply(kIdVbroadcastsd, cc.newInt64Const(asmjit::ConstPoolScope::kLocal, bits));
}

x86::Vec VectorWriter::all(const x86::Gp& word)
{
    const x86::Xmm first = cc.newXmm();
    cc.vmovq(first, word.r64());
    return apply(kIdVpbroadcastq, first);
}

x86::Vec VectorWriter::words(const Value& value)
{
    if (value.isTruths) {
        return apply(kIdVpsrlq,
                     m_isWide ? apply(kIdVpmovm2q, value.operand) : value.operand.as<x86::Vec>(),
                     asmjit::Imm(63));
    }
    return value.operand.isMem() ? apply(kIdVmovupd, value.operand) : value.operand.as<x86::Vec>();
}

void VectorWriter::set(const x86::Vec& to, const Truths& where, const x86::Vec& value)
{
    m_isWide ? cc.k(where.reg.as<x86::KReg>()).emit(kIdVblendmpd, to, to, value)
             : cc.emit(kIdVblendvpd, to, to, value, where.reg);
}

void VectorWriter::forAllOrSome(const Truths& where, const std::function<void()>& forAll,
                                const std::function<void()>& forSome)
{
    const asmjit::Label some = cc.newLabel();
    const asmjit::Label done = cc.newLabel();
    cc.cmp(bitsOf(where), (1 << width()) - 1);
    cc.jne(some);
    forAll();
    cc.jmp(done);
    cc.bind(some);
    forSome();
    cc.bind(done);
}

void VectorWriter::store(const x86::Mem& to, const Truths& where, const x86::Vec& value)
{
    if (m_isWide) {
        cc.k(where.reg.as<x86::KReg>()).emit(kIdVmovupd, to, value);
        return;
    }
    // AMD's processors take long over a masked store.
    forAllOrSome(
        where, [&] { cc.emit(kIdVmovupd, to, value); },
        [&] { cc.emit(kIdVmaskmovpd, to, where.reg, value); });
}

void VectorWriter::storeTruths(const x86::Mem& to, const Truths& where, const Truths& value)
{
    if (m_isWide) {
        const x86::Vec ones = words({value.reg, true});
        cc.k(where.reg.as<x86::KReg>()).emit(kIdVpmovqb, to, ones);
        return;
    }
    // The product has each of the four bits at the bottom of a byte.
    const x86::Gp bytes = bitsOf(value);
    cc.imul(bytes, bytes, 0x204081);
    cc.and_(bytes, 0x1010101);
    forAllOrSome(
        where, [&] { cc.mov(to, bytes); },
        [&] {
            const x86::Gp bits = bitsOf(where);
            for (int lane = 0; lane < width(); ++lane) {
                const asmjit::Label next = cc.newLabel();
                cc.test(bits, 1 << lane);
                cc.jz(next);
                cc.mov(to.cloneAdjusted(lane), bytes.r8());
                cc.bind(next);
                cc.shr(bytes, 8);
            }
        });
}

x86::Vec VectorWriter::blend(const Truths& where, const x86::Vec& yes, const x86::Vec& no)
{
    const x86::Vec result = newVector();
    m_isWide ? cc.k(where.reg.as<x86::KReg>()).emit(kIdVblendmpd, result, no, yes)
             : cc.emit(kIdVblendvpd, result, no, yes, where.reg);
    return result;
}

x86::Vec VectorWriter::gather(const x86::Mem& values, bool areSingles)
{
    const x86::Vec found = !areSingles ? newVector()
                           : m_isWide  ? x86::Vec(cc.newYmm())
                                       : cc.newXmm();
    const Id operation = areSingles ? kIdVgatherqps : kIdVgatherqpd;
    cc.emit(kIdVxorpd, found, found, found);
    if (m_isWide) {
        const x86::KReg every = cc.newKb();
        cc.kmovb(every, cc.newByteConst(asmjit::ConstPoolScope::kLocal, 0xff));
        cc.k(every).emit(operation, found, values);
    } else {
        const x86::Vec every = all(-1);
        cc.emit(operation, found, values, areSingles ? x86::Vec(every.xmm()) : every);
    }
    return areSingles ? apply(kIdVcvtps2pd, found) : found;
}

// As converted() does it.
x86::Vec VectorWriter::toReal(const x86::Vec& whole)
{
    if (m_isWide) {
        return apply(kIdVcvtqq2pd, whole);
    }
    const x86::Vec high = apply(kIdVxorpd, apply(kIdVpsrlq, whole, asmjit::Imm(32)),
                                all(wordOf(0x1p84) | 0x80000000));
    const x86::Vec low =
        apply(kIdVorpd, apply(kIdVandpd, whole, all(0xffffffff)), all(wordOf(0x1p52)));
    return apply(kIdVaddpd, apply(kIdVsubpd, high, all(wordOf(0x1p84 + 0x1p63 + 0x1p52))), low);
}

template <typename... Operands>
Truths VectorWriter::test(Id ofMasks, Id ofVectors, const Operands&... operands)
{
    const x86::Reg result = m_isWide ? x86::Reg(cc.newKb()) : newVector();
    cc.emit(m_isWide ? ofMasks : ofVectors, result, operands...);
    return {result};
}

Truths VectorWriter::truths(const Value& value)
{
    return value.isTruths ? Truths{value.operand.as<x86::Reg>()} : above(words(value), all(0));
}

Truths VectorWriter::above(const x86::Vec& whole, const x86::Vec& other)
{
    return test(kIdVpcmpgtq, kIdVpcmpgtq, whole, other);
}

Truths VectorWriter::compare(const Value& first, const Value& second, x86::VCmpImm how)
{
    return test(kIdVcmppd, kIdVcmppd, words(first), second.operand, asmjit::Imm(how));
}

Truths VectorWriter::none()
{
    return test(kIdKmovb, kIdVbroadcastsd,
                m_isWide ? cc.newByteConst(asmjit::ConstPoolScope::kLocal, 0)
                         : cc.newInt64Const(asmjit::ConstPoolScope::kLocal, 0));
}

Truths VectorWriter::ofBits(const x86::Gp& bits)
{
    if (m_isWide) {
        return test(kIdKmovb, kIdNone, bits.r32());
    }
    alignas(32) static constexpr auto masks = [] {
        std::array<Word, 64> words{};
        for (size_t index = 0; index < words.size(); ++index) {
            words[index] = -Word(index / 4 >> index % 4 & 1);
        }
        return words;
    }();
    const x86::Gp table = cc.newIntPtr();
    const x86::Gp row = cc.newIntPtr();
    cc.mov(table, asmjit::Imm(masks.data()));
    cc.lea(row, x86::ptr(0, bits.r64(), 2));
    return {apply(kIdVmovupd, x86::ptr(table, row, 3))};
}

x86::Gp VectorWriter::bitsOf(const Truths& truths)
{
    const x86::Gp bits = cc.newInt32();
    // asmjit would read a spilled mask with a kmovb that does not exist; a copy is never spilled.
    m_isWide ? cc.emit(kIdKmovb, bits, both(truths, truths).reg)
             : cc.emit(kIdVmovmskpd, bits, truths.reg);
    return bits;
}

Truths VectorWriter::both(const Truths& first, const Truths& second)
{
    return test(kIdKandb, kIdVandpd, first.reg, second.reg);
}

Truths VectorWriter::either(const Truths& first, const Truths& second)
{
    return test(kIdKorb, kIdVorpd, first.reg, second.reg);
}

Truths VectorWriter::without(const Truths& first, const Truths& second)
{
    return test(kIdKandnb, kIdVandnpd, second.reg, first.reg);
}

void VectorWriter::assign(const Truths& to, const Truths& from)
{
    cc.emit(m_isWide ? kIdKmovb : kIdVmovapd, to.reg, from.reg);
}

void VectorWriter::jumpIfNone(const Truths& truths, const asmjit::Label& label)
{
    cc.emit(m_isWide ? kIdKortestb : kIdVtestpd, truths.reg, truths.reg);
    cc.jz(label);
}

void VectorWriter::jumpIfSame(const x86::Vec& words, const x86::Mem& others,
                              const asmjit::Label& label)
{
    cc.cmp(bitsOf(test(kIdVpcmpeqq, kIdVpcmpeqq, words, others)), (1 << width()) - 1);
    cc.je(label);
}

Truths VectorWriter::decide(Op op, const std::array<Value, 3>& in)
{
    using x86::VCmpImm;
    switch (op) {
    case Op::Less:
        return compare(in[0], in[1], VCmpImm::kLT_OQ);
    case Op::LessOrEqual:
        return compare(in[0], in[1], VCmpImm::kLE_OQ);
    case Op::Equal:
        return compare(in[0], in[1], VCmpImm::kEQ_OQ);
    case Op::Unequal:
        return compare(in[0], in[1], VCmpImm::kNEQ_UQ);
    case Op::IsFinite:
        return above(all(wordOf(INFINITY)), apply(kIdVandpd, all(INT64_MAX), in[0].operand));
    case Op::SumFits:
    case Op::DifferenceFits: {
        const x86::Vec first = words(in[0]);
        const x86::Vec second = words(in[1]);
        const x86::Vec result = apply(op == Op::SumFits ? kIdVpaddq : kIdVpsubq, first, second);
        return above(apply(kIdVandpd, apply(kIdVxorpd, first, result),
                           apply(kIdVxorpd, second, op == Op::SumFits ? result : first)),
                     all(-1));
    }
    case Op::FitsReal:
        // Without a sign, once both tops are flipped.
        return above(all(INT64_MIN + (Word(1) << 54) + 1),
                     apply(kIdVpaddq, words(in[0]), all(INT64_MIN + (Word(1) << 53))));
    case Op::LessWhole:
        return above(words(in[1]), words(in[0]));
    case Op::EqualWhole:
        return test(kIdVpcmpeqq, kIdVpcmpeqq, words(in[0]), words(in[1]));
    case Op::Not:
        return m_isWide ? test(kIdKnotb, kIdNone, truths(in[0]).reg)
                        : Truths{apply(kIdVxorpd, truths(in[0]).reg, all(-1))};
    case Op::And:
        return both(truths(in[0]), truths(in[1]));
    default:
        return either(truths(in[0]), truths(in[1]));
    }
}

VectorWriter::Value VectorWriter::calculate(Op op, const std::array<Value, 3>& in)
{
    static const std::map<Op, Id> direct{
        {Op::Add, kIdVaddpd},     {Op::Subtract, kIdVsubpd}, {Op::Multiply, kIdVmulpd},
        {Op::Divide, kIdVdivpd},  {Op::AddWhole, kIdVpaddq}, {Op::SubtractWhole, kIdVpsubq},
        {Op::AndBits, kIdVandpd}, {Op::OrBits, kIdVorpd},    {Op::XorBits, kIdVxorpd}};
    if (operationOf(op).outputs() == "T") {
        return {decide(op, in).reg, true};
    }
    if (op == Op::Select) {
        return {blend(truths(in[0]), words(in[1]), words(in[2]))};
    }
    const x86::Vec first = words(in[0]);
    if (const auto found = direct.find(op); found != direct.end()) {
        return {in[1].isTruths ? apply(found->second, first, words(in[1]))
                               : apply(found->second, first, in[1].operand)};
    }
    switch (op) {
    case Op::Negate:
        return {apply(kIdVxorpd, first, all(INT64_MIN))};
    case Op::Absolute:
        return {apply(kIdVandpd, first, all(INT64_MAX))};
    case Op::Floor:
    case Op::Round:
        return {
            apply(m_isWide ? kIdVrndscalepd : kIdVroundpd, first,
                  asmjit::Imm(op == Op::Floor ? x86::RoundImm::kDown : x86::RoundImm::kNearest))};
    case Op::Root:
        return {apply(kIdVsqrtpd, first)};
    case Op::ToReal:
        return {toReal(first)};
    case Op::ToShare:
        return {apply(kIdVmulpd, toReal(apply(kIdVpsrlq, first, asmjit::Imm(11))),
                      all(wordOf(0x1p-53)))};
    case Op::ToSingle: {
        const x86::Vec narrow = m_isWide ? x86::Vec(cc.newYmm()) : cc.newXmm();
        cc.emit(kIdVcvtpd2ps, narrow, first);
        return {apply(kIdVcvtps2pd, narrow)};
    }
    default: { // Op::Between
        const x86::Vec drawn =
            apply(kIdVaddpd, first,
                  apply(kIdVmulpd, apply(kIdVsubpd, words(in[1]), first), in[2].operand));
        return {blend(compare({drawn}, in[1], x86::VCmpImm::kEQ_OQ), first, drawn)};
    }
    }
}

} // namespace biotope::rules
