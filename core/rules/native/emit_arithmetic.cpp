#include "core/rules/ir/calculate.h"
#include "core/rules/native/emitter.h"

namespace biotope::rules {

namespace {

using Id86 = x86::Inst::Id;
using x86::CondCode;

template <size_t... ops>
constexpr auto calculators(std::index_sequence<ops...> /*all*/)
{
    return std::array{+[](Word a, Word b, Word c) { return calculate(Op(ops), a, b, c); }...};
}

void callCalculator(Emitter& out, const Instruction& instruction)
{
    static constexpr auto all = calculators(std::make_index_sequence<size_t(Op::Constant)>());
    const std::array inputs{out.whole(instruction.in[0]), out.whole(instruction.in[1]),
                            out.whole(instruction.in[2])};
    const x86::Gp result = out.cc.newInt64();
    asmjit::InvokeNode* call = nullptr;
    out.cc.invoke(&call, asmjit::imm(all[size_t(instruction.op)]),
                  asmjit::FuncSignatureT<Word, Word, Word, Word>());
    for (size_t index = 0; index < inputs.size(); ++index) {
        call->setArg(index, inputs[index]);
    }
    call->setRet(0, result);
    out.put(instruction.out[0], result);
}

/// Its flags are those of the operation.
x86::Gp combineWholes(Emitter& out, const Instruction& instruction, Id86 operation)
{
    const bool isOnlyTried = operationOf(instruction.op).types == "II>T";
    const x86::Gp value =
        isOnlyTried ? out.wholeCopy(instruction.in[0]) : out.wholeToChange(instruction);
    out.cc.emit(operation, value,
                operation == x86::Inst::kIdImul ? out.whole(instruction.in[1])
                                                : out.wholeOperand(instruction.in[1]));
    return value;
}

void select(Emitter& out, const Instruction& instruction)
{
    const CondCode holds = out.test(instruction.in[0]);
    // The smaller or the larger of two floats need not pass through the general registers.
    if (const Instruction* less = out.proofs.definitionOf(instruction.in[0]);
        less != nullptr && less->op == Op::Less &&
        out.proofs.definitionOf(less->in[0]) != nullptr &&
        out.proofs.definitionOf(less->in[1]) != nullptr &&
        std::minmax(less->in[0], less->in[1]) ==
            std::minmax(instruction.in[1], instruction.in[2])) {
        const x86::Xmm chosen = out.realCopy(instruction.in[1]);
        out.cc.emit(less->in[0] == instruction.in[1] ? x86::Inst::kIdMinsd : x86::Inst::kIdMaxsd,
                    chosen, out.realOperand(instruction.in[2]));
        out.put(instruction.out[0], chosen);
        return;
    }
    const x86::Gp value = out.wholeCopy(instruction.in[2]);
    out.cc.cmov(holds, value, out.whole(instruction.in[1]));
    out.put(instruction.out[0], value);
}

/// For a divisor that is known to be positive.
void divideDown(Emitter& out, const Instruction& instruction, Word divisor)
{
    x86::Compiler& cc = out.cc;
    const bool wantsRest = instruction.op == Op::ModuloWhole;
    const x86::Gp value = out.wholeCopy(instruction.in[0]);
    const x86::Gp by = out.newWhole(divisor);
    if (std::has_single_bit(std::uint64_t(divisor))) {
        wantsRest ? cc.and_(value, out.newWhole(divisor - 1))
                  : cc.sar(value, std::countr_zero(std::uint64_t(divisor)));
        out.put(instruction.out[0], value);
        return;
    }
    const x86::Gp rest = cc.newInt64();
    const asmjit::Label done = cc.newLabel();
    const asmjit::Label large = out.rarely([&cc, value, rest, by, done] {
        const x86::Gp borrow = cc.newInt64();
        cc.cqo(rest, value);
        cc.idiv(rest, value, by);
        cc.mov(borrow, rest);
        cc.sar(borrow, 63);
        cc.add(value, borrow);
        cc.and_(borrow, by);
        cc.add(rest, borrow);
        cc.jmp(done);
    });
    // Where both have at most 20 bits, a product with the rounded-up inverse has the exact
    // quotient.
    constexpr Word small = 1 << 20;
    const x86::Gp taken = cc.newInt64();
    cc.cmp(value, divisor < small ? small : 0);
    cc.jae(large);
    cc.mov(rest, value);
    cc.imul(value, out.newWhole((Word(1) << 40) / divisor + 1));
    cc.shr(value, 40);
    cc.mov(taken, by);
    cc.imul(taken, value);
    cc.sub(rest, taken);
    cc.bind(done);
    out.put(instruction.out[0], wantsRest ? rest : value);
}

void scramble(Emitter& out, const Instruction& instruction)
{
    x86::Compiler& cc = out.cc;
    const x86::Gp bits = out.wholeCopy(instruction.in[1]);
    const auto fold = [&](int shift) {
        const x86::Gp high = cc.newInt64();
        cc.mov(high, bits);
        cc.shr(high, shift);
        cc.xor_(bits, high);
    };
    cc.add(bits, 1);
    cc.imul(bits, out.newWhole(Word(0x9e3779b97f4a7c15)));
    cc.add(bits, out.whole(instruction.in[0]));
    fold(30);
    cc.imul(bits, out.newWhole(Word(0xbf58476d1ce4e5b9)));
    fold(27);
    cc.imul(bits, out.newWhole(Word(0x94d049bb133111eb)));
    fold(31);
    out.put(instruction.out[0], bits);
}

x86::Xmm toReal(Emitter& out, const x86::Gp& whole)
{
    const x86::Xmm value = out.cc.newXmmSd();
    out.cc.xorps(value, value);
    out.cc.cvtsi2sd(value, whole);
    return value;
}

bool emitComparison(Emitter& out, const Instruction& instruction)
{
    x86::Compiler& cc = out.cc;
    const Register first = instruction.in[0];
    const Register second = instruction.in[1];
    const auto holds = [&](CondCode condition) {
        out.putTruth(instruction, condition);
        return true;
    };
    switch (instruction.op) {
    case Op::Less:
    case Op::LessOrEqual:
        cc.emit(x86::Inst::kIdUcomisd, out.real(second), out.realOperand(first));
        return holds(instruction.op == Op::Less ? CondCode::kA : CondCode::kAE);
    case Op::Equal:
    case Op::Unequal:
        if (first == second) {
            cc.ucomisd(out.real(first), out.real(first));
            return holds(instruction.op == Op::Equal ? CondCode::kNP : CondCode::kP);
        } else {
            const x86::Xmm mask = out.realCopy(first);
            const x86::Gp bits = cc.newInt32();
            cc.cmpsd(mask, out.real(second), x86::CmpImm::kEQ);
            cc.movd(bits, mask);
            cc.test(bits, bits);
            return holds(instruction.op == Op::Equal ? CondCode::kNZ : CondCode::kZ);
        }
    case Op::IsFinite: {
        const x86::Xmm zero = out.realCopy(first);
        cc.subsd(zero, zero);
        cc.ucomisd(zero, zero);
        return holds(CondCode::kNP);
    }
    case Op::SumFits:
    case Op::DifferenceFits:
    case Op::ProductFits:
        combineWholes(out, instruction,
                      instruction.op == Op::SumFits          ? x86::Inst::kIdAdd
                      : instruction.op == Op::DifferenceFits ? x86::Inst::kIdSub
                                                             : x86::Inst::kIdImul);
        return holds(CondCode::kNO);
    case Op::FitsReal: {
        const x86::Gp shifted = out.newWhole(Word(1) << 53);
        cc.add(shifted, out.whole(first));
        cc.cmp(shifted, out.newWhole(Word(1) << 54));
        return holds(CondCode::kBE);
    }
    case Op::LessWhole:
    case Op::EqualWhole:
        cc.emit(x86::Inst::kIdCmp, out.whole(first), out.wholeOperand(second));
        return holds(instruction.op == Op::LessWhole ? CondCode::kL : CondCode::kE);
    case Op::Not:
        return holds(negateCond(out.test(first)));
    default:
        return false;
    }
}

bool emitOfReals(Emitter& out, const Instruction& instruction)
{
    x86::Compiler& cc = out.cc;
    const auto change = [&](const auto& write) {
        const x86::Xmm value = out.realToChange(instruction);
        write(value);
        out.put(instruction.out[0], value);
        return true;
    };
    const auto combine = [&](Id86 operation) {
        return change(
            [&](x86::Xmm value) { cc.emit(operation, value, out.realOperand(instruction.in[1])); });
    };
    const auto withBits = [&](Id86 operation, Word bits) {
        const x86::Xmm mask = cc.newXmmSd();
        cc.movsd(mask, out.constant(realOf(bits)));
        return change([&](x86::Xmm value) { cc.emit(operation, value, mask); });
    };
    switch (instruction.op) {
    case Op::Add:
        return combine(x86::Inst::kIdAddsd);
    case Op::Subtract:
        return combine(x86::Inst::kIdSubsd);
    case Op::Multiply:
        return combine(x86::Inst::kIdMulsd);
    case Op::Divide:
        return combine(x86::Inst::kIdDivsd);
    case Op::Negate:
        return withBits(x86::Inst::kIdXorpd, INT64_MIN);
    case Op::Absolute:
        return withBits(x86::Inst::kIdAndpd, INT64_MAX);
    case Op::Floor:
    case Op::Round:
        return change([&](x86::Xmm value) {
            cc.roundsd(value, value,
                       instruction.op == Op::Floor ? x86::RoundImm::kDown
                                                   : x86::RoundImm::kNearest);
        });
    case Op::Root:
        return change([&](x86::Xmm value) { cc.sqrtsd(value, value); });
    case Op::ToSingle:
        out.putSingle(instruction.out[0], out.single(instruction.in[0]));
        return true;
    default:
        return false;
    }
}

bool emitOfWholes(Emitter& out, const Instruction& instruction)
{
    const Register result = instruction.out[0];
    const auto combine = [&](Id86 operation) {
        out.put(result, combineWholes(out, instruction, operation));
        return true;
    };
    switch (instruction.op) {
    case Op::AddWhole:
        return combine(x86::Inst::kIdAdd);
    case Op::SubtractWhole:
        return combine(x86::Inst::kIdSub);
    case Op::MultiplyWhole:
        return combine(x86::Inst::kIdImul);
    case Op::And:
    case Op::AndBits:
        return combine(x86::Inst::kIdAnd);
    case Op::Or:
    case Op::OrBits:
        return combine(x86::Inst::kIdOr);
    case Op::XorBits:
        return combine(x86::Inst::kIdXor);
    case Op::FloorDivideWhole:
    case Op::ModuloWhole: {
        const Word divisor = out.constantOf(instruction.in[1]).value_or(0);
        if (divisor > 0) {
            divideDown(out, instruction, divisor);
        }
        return divisor > 0;
    }
    case Op::Scramble:
        scramble(out, instruction);
        return true;
    case Op::ToReal:
        out.put(result, toReal(out, out.whole(instruction.in[0])));
        return true;
    case Op::ToShare: {
        const x86::Gp top = out.wholeCopy(instruction.in[0]);
        out.cc.shr(top, 11);
        const x86::Xmm share = toReal(out, top);
        out.cc.mulsd(share, out.constant(0x1p-53));
        out.put(result, share);
        return true;
    }
    default:
        return false;
    }
}

} // namespace

bool emitArithmetic(Emitter& emitter, const Instruction& instruction)
{
    if (instruction.op == Op::Select) {
        select(emitter, instruction);
    } else if (instruction.op < Op::Constant && !emitComparison(emitter, instruction) &&
               !emitOfReals(emitter, instruction) && !emitOfWholes(emitter, instruction)) {
        callCalculator(emitter, instruction);
    }
    return instruction.op < Op::Constant;
}

} // namespace biotope::rules
