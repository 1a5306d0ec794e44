#include "core/rules/native/coalescing.h"

#include <numeric>

namespace biotope::rules {

namespace {

/// It bounds the search, and a value is nearly always copied soon.
constexpr size_t farthestCopy = 64;

/// An instruction that can run, and the first one of the innermost branch or loop that it lies in.
struct Reachable {
    const Instruction* instruction;
    const Instruction* block;
};

void listReachable(std::span<const Instruction> code, const Instruction* block,
                   const Proofs& proofs, std::vector<Reachable>& listed)
{
    for (size_t index = 0; index < code.size(); index += 1 + code[index].extent()) {
        const Instruction& head = code[index];
        const auto inner = code.subspan(index + 1, head.extent());
        const auto first = head.op == Op::If ? inner.first(size_t(head.a)) : inner;
        if (head.op == Op::If && proofs.isAlwaysTrue(head.in[0])) {
            listReachable(first, block, proofs, listed);
            continue;
        }
        listed.push_back({&head, block});

        listReachable(first, first.data(), proofs, listed);
        listReachable(inner.subspan(first.size()), inner.data() + first.size(), proofs, listed);
    }
}

} // namespace

std::vector<std::pair<Register, Register>> coalescedCopies(const Program& program,
                                                           const Proofs& proofs)
{
    std::vector<Reachable> code;
    listReachable(program.code.body, nullptr, proofs, code);

    struct Life {
        size_t writes = 0;
        size_t first = SIZE_MAX;
        size_t last = 0;
    };
    std::vector<Life> lives(program.types.size());
    for (size_t index = 0; index < code.size(); ++index) {
        const Instruction& instruction = *code[index].instruction;
        for (const auto* registers : {&instruction.in, &instruction.out}) {
            for (const Register each : *registers) {
                if (each != noRegister) {
                    Life& life = lives[size_t(each)];
                    life = {life.writes + (registers == &instruction.out ? 1 : 0),
                            std::min(life.first, index), index};
                }
            }
        }
    }

    std::vector<Register> homes(lives.size());
    std::iota(homes.begin(), homes.end(), 0);
    std::vector<std::pair<Register, Register>> pairs;
    for (size_t index = code.size(); index-- > 0;) {
        const Instruction& copy = *code[index].instruction;
        if (copy.op != Op::Set || copy.in[0] == noRegister) {
            continue;
        }
        const Register value = copy.in[0];
        const Register variable = copy.out[0];
        const Life& life = lives[size_t(value)];
        const auto [made, block] = code[life.first];
        const auto isVariable = [&](Register each) {
            return each != noRegister && homes[size_t(each)] == homes[size_t(variable)];
        };
        // The variable's former value must be of no more use once the new one is there.
        const auto needsFormer = [&](const Reachable& between) {
            const Instruction& each = *between.instruction;
            return each.op == Op::Leave || std::ranges::any_of(each.in, isVariable) ||
                   std::ranges::any_of(each.out, isVariable);
        };
        if (life.writes == 1 && life.first < index && life.last == index &&
            index - life.first <= farthestCopy && made->out[0] == value &&
            (made->op < Op::Constant || made->op == Op::Set) && block == code[index].block &&
            (program.types[size_t(value)] == RegisterType::Real) ==
                (program.types[size_t(variable)] == RegisterType::Real) &&
            std::ranges::none_of(std::span(code).subspan(life.first + 1, index - life.first - 1),
                                 needsFormer)) {
            homes[size_t(value)] = homes[size_t(variable)];
            pairs.emplace_back(value, variable);
        }
    }
    return pairs;
}

} // namespace biotope::rules
