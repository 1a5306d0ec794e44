#include "core/rules/native/emitter.h"

#include <set>

namespace biotope::rules {

namespace {

constexpr int roundsBetweenChecks = 1024;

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
                if (!m_hoisted.contains(&instruction)) {
                    perform(instruction);
                }
            }
        }
    }

private:
    void perform(const Instruction& instruction)
    {
        if (!m_out.isNeedless(instruction) && !emitArithmetic(m_out, instruction) &&
            !emitAccess(m_out, instruction) && !emitGeometry(m_out, instruction) &&
            !emitBeside(m_out, instruction)) {
            m_out.delegate(instruction);
        }
    }

    /// In a turn a reading stays where it is written, but a loop that changes nothing need not
    /// repeat it.
    void hoistReadings(const Instruction& head, std::span<const Instruction> body)
    {
        const auto changes = [](const Instruction& each) {
            return operationOf(each.op).purity == Purity::Effect && each.op != Op::Require;
        };
        for (const Instruction& each : std::ranges::any_of(body, changes) ? body.first(0) : body) {
            const Instruction* whose =
                each.op == Op::Fetch ? m_out.proofs.definitionOf(each.in[0]) : nullptr;
            if (whose != nullptr && whose->op == Op::OwnReference && whose < &head) {
                perform(each);
                m_hoisted.insert(&each);
            }
        }
    }

    /// One that is short, and during which its list stays as it is.
    static bool isSimple(std::span<const Instruction> body, const Instruction& filling)
    {
        return std::ranges::none_of(body, [&](const Instruction& each) {
            return each.op == Op::Loop ||
                   ((each.op == Op::Push || fillsList(each.op)) && each.b == filling.b) ||
                   (each.op >= Op::Search && each.op <= Op::Look) ||
                   (each.op >= Op::SeekNearest && each.op <= Op::SeekAlong);
        });
    }

    void loopOverList(const Instruction& head, std::span<const Instruction> body,
                      const Instruction& filling)
    {
        const x86::Gp item = m_out.itemsOfRounds[head.out[0]] = cc.newIntPtr();
        const x86::Gp last = m_out.wholeCopy(head.in[0]);
        const asmjit::Label top = cc.newLabel();
        const asmjit::Label checked = cc.newLabel();
        const asmjit::Label end = cc.newLabel();
        const bool countsRounds = std::ranges::any_of(body, [&](const Instruction& each) {
            const bool readsItem =
                (each.op == Op::Part || each.op == Op::Item) && m_out.proofs.isWithinList(each);
            return !readsItem && std::ranges::count(each.in, head.out[0]) > 0;
        });

        cc.cmp(last, roundsBetweenChecks);
        cc.jg(heedingBefore(checked));
        cc.bind(checked);
        cc.test(last, last);
        cc.jle(end);
        hoistReadings(head, body);
        cc.mov(item, m_out.ofList(filling.b, offsetof(ItemList, items)));
        cc.shl(last, std::countr_zero(sizeof(Words)));
        cc.add(last, item);
        const x86::Gp round = countsRounds ? m_out.newWhole(0) : x86::Gp();
        cc.bind(top);
        if (countsRounds) {
            m_out.put(head.out[0], round);
            cc.add(round, 1);
        }
        emit(body);
        cc.add(item, sizeof(Words));
        cc.cmp(item, last);
        cc.jb(top);
        cc.bind(end);
    }

    /// A rare way that looks whether the run has been interrupted.
    asmjit::Label heedingBefore(asmjit::Label next)
    {
        return m_out.rarely([&out = m_out, next] {
            out.checkInterruption();
            out.cc.jmp(next);
        });
    }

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
        if (m_out.proofs.isAlwaysTrue(head.in[0])) {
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
        if (const Instruction* filling = m_out.proofs.fillingFor(head);
            filling != nullptr && head.b < 0 && isSimple(body, *filling)) {
            loopOverList(head, body, *filling);
            return;
        }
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
        cc.jz(heedingBefore(checked));
        cc.bind(checked);
        emit(body);
        cc.cmp(round, count);
        cc.jl(top);
        cc.bind(end);
    }

    Emitter& m_out;
    x86::Compiler& cc;
    std::map<int, asmjit::Label> m_ends; ///< Of the scopes, by their labels.
    std::set<const Instruction*> m_hoisted;
};

} // namespace

void emitProgram(Emitter& emitter)
{
    if (emitter.program.inTurn) {
        emitPrefetches(emitter);
    }
    ControlFlow(emitter).emit(emitter.program.code.body);
    emitter.finish();
}

} // namespace biotope::rules
