#include "core/rules/native/proofs.h"

namespace biotope::rules {

Proofs::Proofs(const Program& program)
    : m_code(program.code.body), m_definitions(program.types.size()), m_killsBefore(1)
{
    for (const auto* part : {&program.code.prologue, &m_code}) {
        for (const Instruction& instruction : *part) {
            for (const Register out : instruction.out) {
                if (out != noRegister) {
                    m_definitions[size_t(out)] = instruction.op == Op::Set ? nullptr : &instruction;
                }
            }
        }
    }
    for (size_t index = 0, end = 0; index < m_code.size(); ++index) {
        const Op op = m_code[index].op;
        // Meals and births run other methods.
        const bool mayKill = op == Op::Kill || op == Op::Devour || op == Op::Feed ||
                             op == Op::Bear || op == Op::Spawn;
        m_killsBefore.push_back(m_killsBefore.back() + (mayKill ? 1 : 0));
        end = std::max(end, index + 1 + (op == Op::Loop ? m_code[index].extent() : 0));
        m_loopEnds.push_back(end);
    }
}

const Instruction* Proofs::fillingFor(const Instruction& loop) const
{
    const Instruction* filling = definitionOf(loop.in[0]);
    return filling != nullptr && fillsList(filling->op) ? filling : nullptr;
}

const Instruction* Proofs::fillingOf(const Instruction& reading) const
{
    const Instruction* loop = definitionOf(reading.in[0]);
    const Instruction* filling =
        loop != nullptr && loop->op == Op::Loop ? fillingFor(*loop) : nullptr;
    const bool isInLoop =
        filling != nullptr && &reading > loop && &reading <= loop + loop->extent();
    return isInLoop && filling->b == reading.b ? filling : nullptr;
}

bool Proofs::isAlwaysTrue(Register truth) const
{
    const Instruction* asking = definitionOf(truth);
    return asking != nullptr && asking->op == Op::IsAlive && isStillAlive(*asking);
}

const Instruction* Proofs::searchOf(Register reference) const
{
    const Instruction* reading = definitionOf(reference);
    const bool isFirstPart =
        reading != nullptr && reading->out[0] == reference &&
        (reading->op == Op::Item || (reading->op == Op::Part && reading->a == 0));
    const Instruction* search = isFirstPart ? fillingOf(*reading) : nullptr;
    return search != nullptr && search->op != Op::Linked && search->op != Op::NewList ? search
                                                                                      : nullptr;
}

bool Proofs::isMember(Register reference, Word populationRef) const
{
    const Instruction* own = definitionOf(reference);
    const Instruction* search = searchOf(reference);
    return (own != nullptr && own->op == Op::OwnReference && own->a == 0 && populationRef == 0) ||
           (search != nullptr && search->a == populationRef);
}

bool Proofs::isStillAlive(const Instruction& asking) const
{
    const Instruction* identity = definitionOf(asking.in[0]);
    const Instruction* search =
        identity != nullptr && identity->op == Op::Identity ? searchOf(identity->in[0]) : nullptr;
    return search != nullptr && search->op != Op::Search && search->a == identity->a &&
           m_killsBefore[size_t(search - m_code.data())] ==
               m_killsBefore[m_loopEnds[size_t(&asking - m_code.data())]];
}

} // namespace biotope::rules
