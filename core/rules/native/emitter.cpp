#include "core/rules/native/emitter.h"
#include "core/rules/native/coalescing.h"
#include "core/rules/vm/item_list.h"

namespace biotope::rules {

Emitter::Emitter(x86::Compiler& compiler, const Program& code, const Layout& itsLayout,
                 const Delegates& delegates)
    : cc(compiler), program(code), layout(itsLayout), m_delegates(delegates),
      m_function(cc.addFunc(asmjit::FuncSignatureT<int, Word*>())), m_slots(cc.newIntPtr()),
      m_uniformSlots(code.types.size()), m_uses(code.types.size())
{
    m_function->setArg(0, m_slots);
    m_threw = rarely([this] { exit(Exit::Threw); });
    for (const RegisterType type : program.types) {
        m_homes.push_back(type == RegisterType::Real ? x86::Reg(cc.newXmmSd()) : cc.newInt64());
    }
    for (const auto& [value, variable] : coalescedCopies(program, proofs)) {
        m_homes[size_t(value)] = m_homes[size_t(variable)];
    }
    size_t next = slot::ofMemory(program, program.memories);
    for (const Instruction& instruction : program.code.prologue) {
        for (const Register out : {instruction.out[0], instruction.out[1]}) {
            if (out != noRegister) {

                m_uniformSlots[size_t(out)] = next;
            }
            ++next;
        }
    }
    for (const Instruction& instruction : program.code.body) {
        const bool isAnswered =
            (instruction.op == Op::IsAlive && proofs.isStillAlive(instruction)) ||
            (instruction.op == Op::If && proofs.isAlwaysTrue(instruction.in[0]));
        for (const Register in : instruction.in) {
            if (in != noRegister && !isAnswered) {
                ++m_uses[size_t(in)];
            }
        }
    }
}

bool Emitter::isNeedless(const Instruction& instruction) const
{
    return (instruction.op == Op::Identity || instruction.op == Op::IsAlive) &&
           usesOf(instruction.out[0]) == 0;
}

void Emitter::finish()
{
    exit(Exit::Finished);
    for (size_t index = 0; index < m_rare.size(); ++index) {
        const auto [label, write] = m_rare[index];
        cc.bind(label);
        write();
    }
    cc.endFunc();
}

void Emitter::exit(Exit how)
{
    cc.ret(newWhole(Word(how)).r32());
}

std::optional<Word> Emitter::constantOf(Register number) const
{
    const Instruction* definition = number != noRegister ? proofs.definitionOf(number) : nullptr;
    return number == noRegister                                      ? 0
           : definition != nullptr && definition->op == Op::Constant ? std::optional(definition->a)
                                                                     : std::nullopt;
}

x86::Gp Emitter::newWhole(Word value)
{
    const x86::Gp made = cc.newInt64();
    cc.mov(made, value);
    return made;
}

x86::Gp Emitter::whole(Register number)
{
    const bool isAtHome =
        number != noRegister && m_uniformSlots[size_t(number)] == 0 && !isReal(number);
    return isAtHome ? m_homes[size_t(number)].as<x86::Gp>() : wholeCopy(number);
}

x86::Xmm Emitter::real(Register number)
{
    return m_uniformSlots[size_t(number)] == 0 && isReal(number)
               ? m_homes[size_t(number)].as<x86::Xmm>()
               : realCopy(number);
}

asmjit::Operand Emitter::wholeOperand(Register number)
{
    const auto known = constantOf(number);
    return known && *known == std::int32_t(*known) ? asmjit::Operand(asmjit::Imm(*known))
                                                   : whole(number);
}

asmjit::Operand Emitter::realOperand(Register number)
{
    const size_t uniform = m_uniformSlots[size_t(number)];
    return uniform != 0 ? asmjit::Operand(at(uniform)) : real(number);
}

bool Emitter::mayChangeInPlace(const Instruction& instruction) const
{
    const Register result = instruction.out[0];
    return result != noRegister && (instruction.in[1] == noRegister ||
                                    m_homes[size_t(instruction.in[1])] != m_homes[size_t(result)]);
}

x86::Gp Emitter::wholeToChange(const Instruction& instruction)
{
    if (!mayChangeInPlace(instruction)) {
        return wholeCopy(instruction.in[0]);
    }
    copy(instruction.out[0], instruction.in[0]);
    return whole(instruction.out[0]);
}

x86::Xmm Emitter::realToChange(const Instruction& instruction)
{
    if (!mayChangeInPlace(instruction)) {
        return realCopy(instruction.in[0]);
    }
    copy(instruction.out[0], instruction.in[0]);
    return real(instruction.out[0]);
}

x86::Gp Emitter::wholeCopy(Register number)
{
    if (const auto known = constantOf(number)) {
        return newWhole(*known);
    }
    const x86::Gp made = cc.newInt64();
    if (const size_t uniform = m_uniformSlots[size_t(number)]; uniform != 0) {
        cc.mov(made, at(uniform));
    } else {
        // asmjit would read a spilled register with a movq that does not exist; a copy is never
        // spilled.
        isReal(number) ? cc.movq(made, realCopy(number))
                       : cc.mov(made, m_homes[size_t(number)].as<x86::Gp>());
    }
    return made;
}

x86::Xmm Emitter::realCopy(Register number)
{
    const x86::Xmm made = cc.newXmmSd();
    if (const size_t uniform = m_uniformSlots[size_t(number)]; uniform != 0) {
        cc.movsd(made, at(uniform));
    } else {
        cc.emit(isReal(number) ? x86::Inst::kIdMovaps : x86::Inst::kIdMovq, made,
                m_homes[size_t(number)]);
    }
    return made;
}

x86::Xmm Emitter::single(Register number)
{
    if (const auto known = m_singles.find(number); known != m_singles.end()) {
        const x86::Xmm copy = cc.newXmmSd();
        cc.movaps(copy, known->second);
        return copy;
    }
    const x86::Xmm made = realCopy(number);
    cc.cvtsd2ss(made, made);
    return made;
}

void Emitter::renewSingle(Register number)
{
    if (const auto known = m_singles.find(number); known != m_singles.end()) {
        cc.movaps(known->second, real(number));
        cc.cvtsd2ss(known->second, known->second);
    }
}

x86::Gp Emitter::loaded(const x86::Mem& from)
{
    const x86::Gp value = cc.newInt64();
    cc.mov(value, from);
    return value;
}

x86::Mem Emitter::ofExtent(int population, size_t member)
{
    return x86::qword_ptr(loaded(at(slot::extents)),
                          int(size_t(population) * sizeof(Extent) + member));
}

x86::Mem Emitter::ofList(int list, size_t member)
{
    return x86::qword_ptr(loaded(at(slot::lists)), int(size_t(list) * sizeof(ItemList) + member));
}

void Emitter::put(Register number, const x86::Gp& value)
{
    if (number != noRegister && m_homes[size_t(number)].id() != value.id()) {
        cc.emit(isReal(number) ? x86::Inst::kIdMovq : x86::Inst::kIdMov, m_homes[size_t(number)],
                value);
        renewSingle(number);
    }
}

void Emitter::put(Register number, const x86::Xmm& value)
{
    if (number != noRegister && m_homes[size_t(number)].id() != value.id()) {
        cc.emit(isReal(number) ? x86::Inst::kIdMovaps : x86::Inst::kIdMovq, m_homes[size_t(number)],
                value);
    }
}

void Emitter::putSingle(Register number, const x86::Xmm& value)
{
    const x86::Xmm wide = cc.newXmmSd();
    cc.movaps(wide, value);
    cc.cvtss2sd(wide, wide);
    put(number, wide);
    if (number != noRegister && isReal(number)) {
        cc.movaps(m_singles.try_emplace(number, cc.newXmmSd()).first->second, value);
    }
}

void Emitter::load(Register number, const x86::Mem& from)
{
    if (number != noRegister) {
        cc.emit(isReal(number) ? x86::Inst::kIdMovsd : x86::Inst::kIdMov, m_homes[size_t(number)],
                from);
        renewSingle(number);
    }
}

void Emitter::store(const x86::Mem& to, Register number)
{
    if (number != noRegister && isReal(number)) {
        cc.movsd(to, real(number));
    } else {
        cc.emit(x86::Inst::kIdMov, to, wholeOperand(number));
    }
}

void Emitter::copy(Register to, Register from)
{
    if (const size_t uniform = from != noRegister ? m_uniformSlots[size_t(from)] : 0;
        uniform != 0) {
        load(to, at(uniform));
    } else {
        isReal(to) ? put(to, real(from)) : put(to, whole(from));
    }
}

void Emitter::putTruth(const Instruction& instruction, x86::CondCode holds)
{
    const Register truth = instruction.out[0];
    // One that ends a block is used nowhere else, so the next one lies in the same block.
    if (const Instruction* next =
            &instruction != &program.code.body.back() ? &instruction + 1 : nullptr;
        next != nullptr && usesOf(truth) == 1 && next->in[0] == truth &&
        (next->op == Op::If || next->op == Op::Require || next->op == Op::Select ||
         next->op == Op::Not)) {
        m_inFlags = {truth, holds};
        return;
    }
    const x86::Gp value = whole(truth);
    // Unlike xor, this leaves the flags.
    cc.mov(value.r32(), 0);
    cc.set(holds, value.r8());
}

x86::CondCode Emitter::test(Register truth)
{
    if (const auto pending = std::exchange(m_inFlags, {}); pending && pending->first == truth) {
        return pending->second;
    }
    const x86::Gp value = whole(truth);
    cc.test(value, value);
    return x86::CondCode::kNZ;
}

asmjit::Label Emitter::rarely(std::function<void()> write)
{
    return m_rare.emplace_back(cc.newLabel(), std::move(write)).first;
}

void Emitter::call(Delegates::Function* function, Word instruction)
{
    const x86::Gp done = cc.newInt64();
    asmjit::InvokeNode* node = nullptr;
    cc.invoke(&node, asmjit::imm(function), asmjit::FuncSignatureT<Word, Word*, Word>());
    node->setArg(0, m_slots);
    node->setArg(1, asmjit::Imm(instruction));
    node->setRet(0, done);
    cc.test(done, done);
    cc.jz(m_threw);
}

void Emitter::delegate(const Instruction& instruction)
{
    for (size_t part = 0; part < instruction.in.size(); ++part) {
        store(at(slot::arguments + part), instruction.in[part]);
    }
    call(fillsList(instruction.op)      ? m_delegates.filling
         : instruction.op >= Op::Assign ? m_delegates.changing
                                        : m_delegates.any,
         &instruction - program.code.body.data());
    for (size_t part = 0; part < instruction.out.size(); ++part) {
        load(instruction.out[part], at(slot::arguments + part));
    }
}

void Emitter::usually(const Instruction& instruction,
                      const std::function<void(asmjit::Label)>& write)
{
    const asmjit::Label done = cc.newLabel();
    write(rarely([this, &instruction, done] {
        delegate(instruction);
        cc.jmp(done);
    }));
    cc.bind(done);
}

} // namespace biotope::rules
