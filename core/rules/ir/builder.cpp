#include "core/rules/ir/builder.h"
#include "core/rules/ir/lanes.h"
#include "core/rules/ir/register_allocation.h"

namespace biotope::rules {
namespace {

size_t outputsOf(Op op)
{
    switch (op) {
    case Op::Direction:
    case Op::Put:
        return 2;
    case Op::Nearest:
        return 3;
    case Op::Loop:
    case Op::Move:
        return 4;
    default:
        return 1;
    }
}

Instruction instructionOf(Op op, std::initializer_list<Register> inputs, int a = 0, int b = 0)
{
    Instruction instruction{.op = op, .a = a, .b = b};
    std::ranges::copy(inputs, instruction.in.begin());
    return instruction;
}

} // namespace

void Builder::tick()
{
    if (++m_work > maxWork) {
        throw TooLong();
    }
}

Register Builder::make(Op op, std::initializer_list<Register> inputs, int a, int b)
{
    tick();
    Instruction instruction = instructionOf(op, inputs, a, b);
    if (const auto simpler = simplified(instruction)) {
        return *simpler;
    }
    size_t depth = 0;
    for (const Register input : inputs) {
        depth = std::max(depth, std::min(m_values[size_t(input)].depth, loopDepth()));
    }
    Scope& scope = m_scopes[depth];
    const auto [known, isNew] = scope.known.try_emplace(instruction);
    if (isNew) {
        known->second = define(instruction, depth);
        scope.code.push_back(instruction);
    }
    return known->second;
}

void Builder::effect(Op op, std::initializer_list<Register> inputs, int a)
{
    tick();
    if (op == Op::Store || op == Op::Result || constantOf(*inputs.begin()) != 0) {
        m_scopes.back().code.push_back(instructionOf(op, inputs, a));
    }
}

Register Builder::define(Instruction& instruction, size_t depth)
{
    const size_t count = outputsOf(instruction.op);
    for (size_t output = 0; output < count; ++output) {
        instruction.out[output] = Register(m_values.size() + output);
    }
    m_values.insert(m_values.end(), count, {instruction, depth});
    return instruction.out[0];
}

std::optional<Word> Builder::constantOf(Register value) const
{
    const Instruction& definition = definitionOf(value);
    return definition.op == Op::Constant ? std::optional(definition.a) : std::nullopt;
}

bool Builder::implies(Register truth, Register other) const
{
    // Masks are built up from the left.
    for (int steps = 0; steps < 8 && truth != other; ++steps) {
        const Instruction& made = definitionOf(truth);
        if (made.op != Op::And && made.op != Op::AndNot) {
            return false;
        }
        truth = made.in[0];
    }
    return truth == other;
}

// The kernels do the arithmetic, so a constant has the bits that it would have had in a step.
std::optional<Register> Builder::folded(const Instruction& instruction)
{
    if (instruction.op >= Op::Constant || instruction.op == Op::Direction) {
        return std::nullopt;
    }
    std::array<std::array<Word, chunkLanes>, 5> lanes{};
    std::array<Word*, 6> registers{nullptr, lanes[0].data()};
    Instruction alone{.op = instruction.op};
    alone.out[0] = 0;
    for (size_t input = 0; instruction.in[input] != noRegister; ++input) {
        const auto constant = constantOf(instruction.in[input]);
        if (!constant) {
            return std::nullopt;
        }
        lanes[input + 1][0] = *constant;
        registers[input + 2] = lanes[input + 1].data();
        alone.in[input] = Register(input + 1);
    }
    constexpr std::array<std::uint32_t, 1> chunk{};
    Lanes::of(Simd::Scalar).operations[size_t(instruction.op)](alone, &registers[1], chunk);
    return whole(lanes[0][0]);
}

std::optional<Register> Builder::simplified(const Instruction& instruction)
{
    if (const auto constant = folded(instruction)) {
        return constant;
    }
    const Register first = instruction.in[0];
    const Register second = instruction.in[1];
    const Register third = instruction.in[2];
    switch (instruction.op) {
    case Op::Select:
        if (const auto truth = constantOf(first); truth || second == third) {
            return truth == 0 ? third : second;
        }
        if (const Instruction inner = definitionOf(second);
            inner.op == Op::Select && inner.in[2] == third) {
            return make(Op::Select, {make(Op::And, {first, inner.in[0]}), inner.in[1], third});
        }
        break;
    case Op::And:
        if (constantOf(first) == 1 || constantOf(second) == 0 || implies(second, first)) {
            return second;
        }
        if (constantOf(second) == 1 || constantOf(first) == 0 || implies(first, second)) {
            return first;
        }
        break;
    case Op::AndNot:
        if (constantOf(second) || constantOf(first) == 0) {
            return constantOf(second) == 0 ? first : whole(0);
        }
        break;
    case Op::Or:
    case Op::AddWhole:
        if (constantOf(first) == 0 || constantOf(second) == 0) {
            return constantOf(first) == 0 ? second : first;
        }
        break;
    case Op::Fetch:
        if (definitionOf(first).op == Op::Adjacent) {
            return make(Op::LoadAdjacent, {}, instruction.a, definitionOf(first).a);
        }
        break;
    default:
        break;
    }
    return std::nullopt;
}

Register Builder::beginLoop(Register search)
{
    Instruction loop = instructionOf(Op::Loop, {search});
    const Register first = define(loop, m_scopes.size());
    m_scopes.push_back({loop});
    return first;
}

Register Builder::variable(Register initial)
{
    Instruction copy = instructionOf(Op::Copy, {initial});
    const Register made = define(copy, loopDepth());
    m_scopes[loopDepth() - 1].code.push_back(copy);
    return made;
}

void Builder::endLoop(std::vector<std::pair<Register, Register>> updates)
{
    // All change at once, so none may read another's variable directly.
    const auto safe = [&](Register value) {
        if (std::ranges::count(updates, value, &std::pair<Register, Register>::first) == 0) {
            return value;
        }
        return make(Op::Copy, {value});
    };
    std::vector<Instruction> changes;
    for (const auto& [changing, value] : updates) {
        const Instruction choice = definitionOf(value);
        const Instruction sum =
            choice.op == Op::Select ? definitionOf(choice.in[1]) : Instruction();
        if ((sum.op == Op::Add || sum.op == Op::AddWhole) && sum.in[0] == changing &&
            choice.in[2] == changing) {
            changes.push_back(instructionOf(sum.op == Op::Add ? Op::AddIf : Op::AddWholeIf,
                                            {safe(choice.in[0]), safe(sum.in[1])}));
        } else {
            changes.push_back(instructionOf(Op::Copy, {safe(value)}));
        }
        changes.back().out[0] = changing;
    }
    Scope ended = std::move(m_scopes.back());
    m_scopes.pop_back();
    ended.loop.a = int(ended.code.size() + changes.size());
    std::vector<Instruction>& code = m_scopes.back().code;
    code.push_back(ended.loop);
    code.insert(code.end(), ended.code.begin(), ended.code.end());
    code.insert(code.end(), changes.begin(), changes.end());
    for (const auto& update : updates) {
        m_values[size_t(update.first)].depth = loopDepth();
    }
}

void Builder::finish(Program& program)
{
    allocate(withoutUnused(m_scopes.front().code, m_values.size()), m_values.size(), program);
}

} // namespace biotope::rules
