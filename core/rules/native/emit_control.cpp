#include "core/rules/native/emitter.h"

namespace biotope::rules {

namespace {

class ControlFlow {
public:
    explicit ControlFlow(Emitter& emitter) : m_out(emitter), cc(emitter.cc) {}

    void emit(std::span<const Instruction> code)
    {
        for (size_t index = 0; index < code.size(); index += 1 + code[index].extent()) {
            const Instruction& instruction = code[index];
            const auto inner = code.subspan(index + 1, instruction.extent());
            switch (instruction.op) {
            case Op::Set:
                m_out.copy(instruction.out[0], instruction.in[0]);
                break;
            case Op::If:
                branch(instruction, inner);
                break;
            case Op::Scope:
                scope(instruction.b, inner);
                break;
            case Op::Leave:
                cc.jmp(m_ends.at(instruction.b));
                break;
            case Op::Loop:
                loop(instruction, inner);
                break;
            case Op::Require:
                cc.j(negateCond(m_out.test(instruction.in[0])),
                     stopAt(instruction.a, instruction.in[1], instruction.in[2]));
                break;
            default:
                if (!m_out.isNeedless(instruction) && !emitArithmetic(m_out, instruction) &&
                    !emitAccess(m_out, instruction) && !emitGeometry(m_out, instruction)) {
                    m_out.delegate(instruction);
                }
            }
        }
    }

private:
    asmjit::Label stopAt(Word site, Register first = noRegister, Register second = noRegister)
    {
        return m_out.rarely([&out = m_out, site, first, second] {
            out.cc.mov(out.at(slot::site), site);
            out.store(out.at(slot::arguments), first);
            out.store(out.at(slot::arguments + 1), second);
            out.exit(Exit::Stopped);
        });
    }

    void branch(const Instruction& head, std::span<const Instruction> inner)
    {
        if (m_out.isAlwaysTrue(head.in[0])) {
            emit(inner.first(size_t(head.a)));
            return;
        }
        const asmjit::Label otherwise = cc.newLabel();
        const asmjit::Label end = cc.newLabel();
        cc.j(negateCond(m_out.test(head.in[0])), otherwise);
        emit(inner.first(size_t(head.a)));
        if (head.b > 0) {
            cc.jmp(end);
        }
        cc.bind(otherwise);
        emit(inner.last(size_t(head.b)));
        cc.bind(end);
    }

    void scope(int label, std::span<const Instruction> inner)
    {
        const asmjit::Label end = m_ends[label] = cc.newLabel();
        emit(inner);
        cc.bind(end);
    }

    void loop(const Instruction& head, std::span<const Instruction> body)
    {
        constexpr int roundsBetweenChecks = 1024;
        const x86::Gp count = m_out.wholeCopy(head.in[0]);
        const x86::Gp round = m_out.newWhole(0);
        const asmjit::Label top = cc.newLabel();
        const asmjit::Label checked = cc.newLabel();
        const asmjit::Label end = cc.newLabel();
        cc.test(count, count);
        cc.jle(end);
        cc.bind(top);
        m_out.put(head.out[0], round);
        cc.add(round, 1);
        if (head.b >= 0) {
            cc.sub(m_out.at(slot::fuel), 1);
            cc.js(stopAt(head.b));
            cc.test(m_out.at(slot::fuel), roundsBetweenChecks - 1);
        } else {
            cc.test(round, roundsBetweenChecks - 1);
        }
        cc.jz(m_out.rarely([&out = m_out, checked] {
            out.checkInterruption();
            out.cc.jmp(checked);
        }));
        cc.bind(checked);
        emit(body);
        cc.cmp(round, count);
        cc.jl(top);
        cc.bind(end);
    }

    Emitter& m_out;
    x86::Compiler& cc;
    std::map<int, asmjit::Label> m_ends; ///< Of the scopes, by their labels.
};

} // namespace

void emitProgram(Emitter& emitter)
{
    ControlFlow(emitter).emit(emitter.program.code.body);
    emitter.finish();
}

} // namespace biotope::rules
