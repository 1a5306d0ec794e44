#include "core/rules/native/fused_loop.h"
#include "core/rules/vm/cell_neighbours.h"

namespace biotope::rules {

using enum x86::Inst::Id;

bool FusedLoop::has(const Binding& binding, const Instruction& instruction)
{
    const Op op = instruction.op;
    if (op == Op::Load) {
        return binding.links[size_t(instruction.a)].own.form <= ValueSource::Fixed;
    }
    if (op == Op::SumAdjacent || op == Op::Fetch) {
        const auto& sources = binding.links[size_t(instruction.a)].others;
        return sources.size() == 1 && sources.front().form <= ValueSource::Bytes;
    }
    return op == Op::Set || op == Op::Require || op == Op::Divide || op == Op::Root ||
           (op < Op::Constant && operationOf(op).purity == Purity::Cheap &&
            op != Op::MultiplyWhole && op != Op::ToWhole);
}

FusedLoop::FusedLoop(x86::Compiler& compiler, const Binding& binding, Simd simd, Rows run)
    : cc(compiler), m_binding(binding), m_code(binding.program.code.body),
      m_packed(binding.program.packed.body), m_run(run), m_isWide(simd == Simd::Avx512),
      m_isReadElsewhere(binding.program.types.size())
{
    for (size_t index = 0; index < m_code.size(); ++index) {
        for (const Register in : m_code[index].in) {
            if (in != noRegister && (index < run.begin || index >= run.end)) {
                m_isReadElsewhere[size_t(in)] = true;
            }
        }
    }
}

template <typename... Operands>
x86::Vec FusedLoop::apply(Id operation, const Operands&... operands)
{
    const x86::Vec result = newVector();
    cc.emit(operation, result, operands...);
    return result;
}

x86::Vec FusedLoop::all(Word bits)
{
    return apply(kIdVbroadcastsd, cc.newInt64Const(asmjit::ConstPoolScope::kLocal, bits));
}

x86::Vec FusedLoop::compared(Id operation, const x86::Vec& first, const x86::Vec& second,
                             std::optional<x86::VCmpImm> how)
{
    const x86::Reg result = m_isWide ? x86::Reg(cc.newKb()) : newVector();
    how ? cc.emit(operation, result, first, second, asmjit::Imm(*how))
        : cc.emit(operation, result, first, second);
    return m_isWide ? apply(kIdVpmovm2q, result) : result.as<x86::Vec>();
}

x86::Vec FusedLoop::blend(const x86::Vec& mask, const x86::Vec& yes, const x86::Vec& no)
{
    if (!m_isWide) {
        return apply(kIdVblendvpd, no, yes, mask);
    }
    constexpr int firstChooses = 0xca;
    const x86::Vec result = apply(kIdVmovapd, mask);
    cc.emit(kIdVpternlogq, result, yes, no, asmjit::Imm(firstChooses));
    return result;
}

// As converted() does it.
x86::Vec FusedLoop::toReal(const x86::Vec& whole)
{
    if (m_isWide) {
        return apply(kIdVcvtqq2pd, whole);
    }
    const x86::Vec high = apply(kIdVxorpd, apply(kIdVpsrlq, whole, asmjit::Imm(32)),
                                all(rules::wordOf(0x1p84) | 0x80000000));
    const x86::Vec low =
        apply(kIdVorpd, apply(kIdVandpd, whole, all(0xffffffff)), all(rules::wordOf(0x1p52)));
    return apply(kIdVaddpd, apply(kIdVsubpd, high, all(rules::wordOf(0x1p84 + 0x1p63 + 0x1p52))),
                 low);
}

x86::Vec FusedLoop::working()
{
    if (m_working) {
        return *m_working;
    }
    if (m_isWide) {
        const x86::KReg bits = cc.newKb();
        cc.kmovb(bits, m_bits.r32());
        return m_working.emplace(apply(kIdVpmovm2q, bits));
    }
    constexpr std::array<Word, 4> laneBits{1, 2, 4, 8};
    const x86::Vec own = apply(
        kIdVmovupd, cc.newConst(asmjit::ConstPoolScope::kLocal, laneBits.data(), sizeof(laneBits)));
    const x86::Xmm bits = cc.newXmm();
    cc.vmovq(bits, m_bits);
    return m_working.emplace(
        compared(kIdVpcmpeqq, apply(kIdVandpd, apply(kIdVpbroadcastq, bits), own), own));
}

x86::Mem FusedLoop::home(Register packed) const
{
    return x86::ptr(
        m_registers, m_lane, 3,
        int(size_t(packed + 1) * VectorInterpreter::strideFor(m_binding.program) * sizeof(Word)));
}

x86::Vec FusedLoop::wordOf(Value& value)
{
    return value.word ? *value.word
                      : value.word.emplace(
                            apply(kIdVpsrlq, value.mask.value_or(x86::Vec()), asmjit::Imm(63)));
}

x86::Vec FusedLoop::word(size_t index, size_t input)
{
    const auto found = m_values.find(m_code[index].in[input]);
    return found != m_values.end() ? wordOf(found->second)
                                   : apply(kIdVmovupd, home(m_packed[index].in[input]));
}

x86::Vec FusedLoop::mask(size_t index, size_t input)
{
    const auto found = m_values.find(m_code[index].in[input]);
    if (found != m_values.end() && found->second.mask) {
        return found->second.mask.value_or(x86::Vec());
    }
    return apply(kIdVpsubq, all(0), word(index, input));
}

x86::Mem FusedLoop::source(Word attribute, FusedRuns::Source which) const
{
    return x86::qword_ptr(m_sources,
                          int(attribute * FusedRuns::PerAttribute + which) * int(sizeof(Word)));
}

x86::Gp FusedLoop::addressIn(const x86::Mem& source)
{
    const x86::Gp address = cc.newIntPtr();
    cc.mov(address, source);
    return address;
}

x86::Vec FusedLoop::load(const Instruction& instruction)
{
    const x86::Mem own = source(instruction.a, FusedRuns::Own);
    const ValueSource::Form form = m_binding.links[size_t(instruction.a)].own.form;
    if (form == ValueSource::Fixed) {
        return apply(kIdVbroadcastsd, own);
    }
    const x86::Gp column = addressIn(own);
    return form == ValueSource::Singles ? apply(kIdVcvtps2pd, x86::ptr(column, m_lane, 2))
           : form == ValueSource::Bytes ? apply(kIdVpmovzxbq, x86::ptr(column, m_lane))
                                        : apply(kIdVmovupd, x86::ptr(column, m_lane, 3));
}

x86::Vec FusedLoop::sumAdjacent(const Instruction& instruction)
{
    const x86::Gp rows = addressIn(source(instruction.a, FusedRuns::Halo));
    const auto cellAt = [&](std::array<int, 2> way, int shift) {
        return x86::ptr(rows, m_lane, std::uint32_t(shift),
                        ((way[1] + 1) * int(FusedRuns::haloStride) + way[0] + 1) << shift);
    };
    if (m_binding.links[size_t(instruction.a)].others.front().form == ValueSource::Reals) {
        x86::Vec sum = all(0);
        for (const auto way : directionsOf(instruction.b)) {
            sum = apply(kIdVaddpd, sum, cellAt(way, 3));
        }
        return sum;
    }
    const x86::Xmm truths = cc.newXmm();
    cc.vxorps(truths, truths, truths);
    for (const auto way : directionsOf(instruction.b)) {
        cc.vpaddb(truths, truths, cellAt(way, 0));
    }
    return apply(kIdVpmovzxbq, truths);
}

// As in the interpreter, a reference to nobody reads the first row, and columns are padded.
x86::Vec FusedLoop::fetch(size_t index)
{
    const Word attribute = m_code[index].a;
    const ValueSource::Form form = m_binding.links[size_t(attribute)].others.front().form;
    const x86::Vec reference = word(index, 0);
    const x86::Vec isKnown =
        apply(kIdVandnpd, compared(kIdVpcmpgtq, all(0), reference),
              compared(kIdVpcmpgtq, apply(kIdVbroadcastsd, source(attribute, FusedRuns::Rows)),
                       reference));
    const bool isSingle = form == ValueSource::Singles;
    const x86::Mem values = x86::ptr(addressIn(source(attribute, FusedRuns::Others)),
                                     apply(kIdVandpd, reference, isKnown),
                                     isSingle                     ? 2
                                     : form == ValueSource::Bytes ? 0
                                                                  : 3);
    const x86::Vec found = !isSingle ? newVector() : m_isWide ? x86::Vec(cc.newYmm()) : cc.newXmm();
    const Id gather = isSingle ? kIdVgatherqps : kIdVgatherqpd;
    cc.emit(kIdVxorpd, found, found, found);
    if (m_isWide) {
        const x86::KReg every = cc.newKb();
        cc.kmovb(every, cc.newByteConst(asmjit::ConstPoolScope::kLocal, 0xff));
        cc.k(every).emit(gather, found, values);
    } else {
        const x86::Vec every = all(-1);
        cc.emit(gather, found, values, isSingle ? x86::Vec(every.xmm()) : every);
    }
    return isSingle                     ? apply(kIdVcvtps2pd, found)
           : form == ValueSource::Bytes ? apply(kIdVandpd, found, all(0xff))
                                        : found;
}

void FusedLoop::item(size_t index)
{
    const x86::Gp round = addressIn(source(std::ssize(m_binding.links), FusedRuns::Own)
                                        .cloneAdjusted(m_code[index].b * int(sizeof(Word))));
    for (size_t part = 0; part < 3; ++part) {
        define(
            index, part,
            {apply(part == 0 ? kIdVpmovsxdq : kIdVcvtps2pd,
                   x86::ptr(round, m_lane, 2, int(part * NeighbourList::stride * sizeof(float))))});
    }
}

void FusedLoop::define(size_t index, size_t output, const Value& value)
{
    const Register result = m_code[index].out[output];
    if (Value& kept = m_values[result] = value; m_isReadElsewhere[size_t(result)]) {
        cc.emit(kIdVmovupd, home(m_packed[index].out[output]), wordOf(kept));
    }
}

FusedLoop::Value FusedLoop::compare(size_t index)
{
    using x86::VCmpImm;
    const Op op = m_code[index].op;
    const auto in = [&](size_t input) { return word(index, input); };
    const auto reals = [&](VCmpImm how) {
        return Value{{}, compared(kIdVcmppd, in(0), in(1), how)};
    };
    const auto above = [&](const x86::Vec& first, const x86::Vec& second) {
        return Value{{}, compared(kIdVpcmpgtq, first, second)};
    };
    switch (op) {
    case Op::Less:
        return reals(VCmpImm::kLT_OQ);
    case Op::LessOrEqual:
        return reals(VCmpImm::kLE_OQ);
    case Op::Equal:
        return reals(VCmpImm::kEQ_OQ);
    case Op::Unequal:
        return reals(VCmpImm::kNEQ_UQ);
    case Op::IsFinite:
        return above(all(rules::wordOf(INFINITY)), apply(kIdVandpd, in(0), all(INT64_MAX)));
    case Op::SumFits:
    case Op::DifferenceFits: {
        const x86::Vec result = apply(op == Op::SumFits ? kIdVpaddq : kIdVpsubq, in(0), in(1));
        return above(apply(kIdVandpd, apply(kIdVxorpd, in(0), result),
                           apply(kIdVxorpd, in(1), op == Op::SumFits ? result : in(0))),
                     all(-1));
    }
    case Op::FitsReal:
        // Without a sign, once both tops are flipped.
        return above(all(INT64_MIN + (Word(1) << 54) + 1),
                     apply(kIdVpaddq, in(0), all(INT64_MIN + (Word(1) << 53))));
    case Op::LessWhole:
        return above(in(1), in(0));
    case Op::EqualWhole:
        return {{}, compared(kIdVpcmpeqq, in(0), in(1))};
    case Op::Not:
        return {{}, apply(kIdVxorpd, mask(index, 0), all(-1))};
    default:
        return {{}, apply(op == Op::And ? kIdVandpd : kIdVorpd, mask(index, 0), mask(index, 1))};
    }
}

FusedLoop::Value FusedLoop::calculate(size_t index)
{
    static const std::map<Op, Id> direct{
        {Op::Add, kIdVaddpd},     {Op::Subtract, kIdVsubpd}, {Op::Multiply, kIdVmulpd},
        {Op::Divide, kIdVdivpd},  {Op::AddWhole, kIdVpaddq}, {Op::SubtractWhole, kIdVpsubq},
        {Op::AndBits, kIdVandpd}, {Op::OrBits, kIdVorpd},    {Op::XorBits, kIdVxorpd}};
    const Op op = m_code[index].op;
    const auto in = [&](size_t input) { return word(index, input); };
    if (const auto found = direct.find(op); found != direct.end()) {
        return {apply(found->second, in(0), in(1))};
    }
    switch (op) {
    case Op::Load:
        return {load(m_code[index])};
    case Op::Fetch:
        return {fetch(index)};
    case Op::SumAdjacent:
        return {sumAdjacent(m_code[index])};
    case Op::Select:
        return {blend(mask(index, 0), in(1), in(2))};
    case Op::Negate:
        return {apply(kIdVxorpd, in(0), all(INT64_MIN))};
    case Op::Absolute:
        return {apply(kIdVandpd, in(0), all(INT64_MAX))};
    case Op::Floor:
    case Op::Round:
        return {
            apply(m_isWide ? kIdVrndscalepd : kIdVroundpd, in(0),
                  asmjit::Imm(op == Op::Floor ? x86::RoundImm::kDown : x86::RoundImm::kNearest))};
    case Op::Root:
        return {apply(kIdVsqrtpd, in(0))};
    case Op::ToReal:
        return {toReal(in(0))};
    case Op::ToShare:
        return {apply(kIdVmulpd, toReal(apply(kIdVpsrlq, in(0), asmjit::Imm(11))),
                      all(rules::wordOf(0x1p-53)))};
    case Op::ToSingle: {
        const x86::Vec narrow = m_isWide ? x86::Vec(cc.newYmm()) : cc.newXmm();
        cc.emit(kIdVcvtpd2ps, narrow, in(0));
        return {apply(kIdVcvtps2pd, narrow)};
    }
    case Op::Between: {
        const x86::Vec drawn =
            apply(kIdVaddpd, in(0), apply(kIdVmulpd, apply(kIdVsubpd, in(1), in(0)), in(2)));
        return {blend(compared(kIdVcmppd, drawn, in(1), x86::VCmpImm::kEQ_OQ), in(0), drawn)};
    }
    default:
        return compare(index);
    }
}

void FusedLoop::perform(size_t index)
{
    const Instruction& instruction = m_code[index];
    const Register result = instruction.out[0];
    if (instruction.op == Op::Require) {
        cc.emit(kIdVorpd, m_failed, m_failed, apply(kIdVandnpd, mask(index, 0), working()));
    } else if (const x86::Mem to = home(m_packed[index].out[0]); instruction.op == Op::Set) {
        cc.emit(kIdVmovupd, to, blend(working(), word(index, 0), apply(kIdVmovupd, to)));
        m_values.erase(result);
    } else if (instruction.op == Op::Item) {
        item(index);
    } else {
        define(index, 0, calculate(index));
    }
}

asmjit::Label FusedLoop::emit()
{
    asmjit::FuncNode* function =
        cc.addFunc(asmjit::FuncSignatureT<int, Word*, const Word*, const Mask*, size_t>());
    function->frame().setAvxEnabled();
    function->frame().setAvxCleanup();
    if (m_isWide) {
        function->frame().setAvx512Enabled();
    }
    const x86::Gp lanes = cc.newIntPtr();
    const x86::Gp count = cc.newInt64();
    function->setArg(0, m_registers = cc.newIntPtr());
    function->setArg(1, m_sources = cc.newIntPtr());
    function->setArg(2, lanes);
    function->setArg(3, count);
    m_lane = cc.newInt64();
    m_bits = cc.newInt64();
    m_failed = all(0);
    const asmjit::Label top = cc.newLabel();
    const asmjit::Label next = cc.newLabel();

    cc.xor_(m_lane, m_lane);
    cc.bind(top);
    cc.mov(m_bits, m_lane);
    cc.shr(m_bits, 3);
    cc.movzx(m_bits.r32(), x86::byte_ptr(lanes, m_bits));
    if (!m_isWide) {
        const x86::Gp half = cc.newInt64();
        cc.mov(half, m_lane);
        cc.and_(half, 4);
        cc.shrx(m_bits, m_bits, half);
    }
    cc.and_(m_bits, m_isWide ? 0xff : 0xf);
    cc.jz(next);
    for (size_t index = m_run.begin; index < m_run.end; ++index) {
        perform(index);
    }
    cc.bind(next);
    cc.add(m_lane, m_isWide ? 8 : 4);
    cc.cmp(m_lane, count);
    cc.jb(top);

    const x86::Gp failed = cc.newInt32();
    if (m_isWide) {
        const x86::KReg bits = cc.newKb();
        cc.emit(kIdVpmovq2m, bits, m_failed);
        cc.kmovb(failed, bits);
    } else {
        cc.emit(kIdVmovmskpd, failed, m_failed);
    }
    cc.ret(failed);
    cc.endFunc();
    return function->label();
}

} // namespace biotope::rules
