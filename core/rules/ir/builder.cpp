#include "core/rules/ir/builder.h"
#include "core/rules/ir/flatten.h"
#include "core/rules/ir/magnitude.h"
#include "core/rules/ir/simplify.h"

namespace biotope::rules {
namespace {

Instruction instructionOf(Op op, std::initializer_list<Register> inputs, Word a, int b)
{
    Instruction instruction{.op = op, .a = a, .b = b};
    std::ranges::copy(inputs, instruction.in.begin());
    return instruction;
}

} // namespace

void Builder::tick(size_t pieces)
{
    m_work += pieces;
    if (m_work > maxWork) {
        throw TooLong();
    }
}

Register Builder::constant(RegisterType type, Word bits)
{
    return place(instructionOf(Op::Constant, {}, bits, int(type)), type,
                 magnitudeOfConstant(type, bits));
}

Register Builder::make(Op op, std::initializer_list<Register> inputs, Word a, int b)
{
    const Instruction instruction = instructionOf(op, inputs, a, b);
    const auto simpler = simplerFormOf(*this, instruction);
    return simpler ? *simpler : place(instruction, {}, {});
}

Register Builder::read(Op op, std::initializer_list<Register> inputs, Word a, int b,
                       RegisterType type, int magnitude)
{
    return place(instructionOf(op, inputs, a, b), type, magnitude);
}

bool Builder::isVolatile(Op op) const
{
    const Purity purity = operationOf(op).purity;
    return purity == Purity::Effect ||
           (m_inTurn && (purity == Purity::Guarded || op == Op::Fetch || op == Op::SumAdjacent));
}

size_t Builder::depthFor(const Instruction& instruction) const
{
    const Purity purity = operationOf(instruction.op).purity;
    // What an agent has of its own is also the value of every way on which it is not set.
    if (purity == Purity::Uniform || instruction.op == Op::Load) {
        return 0;
    }
    size_t depth =
        purity == Purity::Guarded || isVolatile(instruction.op) || m_extending ? m_open.size() : 0;
    for (const Register input : instruction.in) {
        depth = input == noRegister ? depth : std::max(depth, m_values[size_t(input)].depth);
    }
    while (depth + 1 < m_open.size() && !m_open[depth + 1]->repeats) {
        ++depth;
    }
    return std::min(depth, m_open.size() - 1);
}

Register Builder::place(Instruction instruction, std::optional<RegisterType> type,
                        std::optional<int> magnitude)
{
    tick();
    for (const Block* block : m_open) {
        if (const auto found = block->known.find(instruction); found != block->known.end()) {
            return found->second;
        }
    }
    const size_t depth = depthFor(instruction);
    const auto first = Register(m_values.size());
    if (!isVolatile(instruction.op)) {
        m_open[depth]->known.emplace(instruction, first);
    }
    const std::string_view outputs = operationOf(instruction.op).outputs();
    for (size_t output = 0; output < outputs.size(); ++output) {
        instruction.out[output] = first + Register(output);
        m_open[depth]->made.push_back(instruction.out[output]);
    }
    for (const char letter : outputs) {
        const RegisterType made = type            ? *type
                                  : letter != 'A' ? RegisterType(letter)
                                                  : typeOfChoice(*this, instruction);
        m_values.push_back({instruction, made,
                            magnitude ? *magnitude : magnitudeOfResult(*this, instruction, made),
                            depth});
    }
    m_open[depth]->nodes.push_back({instruction});
    return first;
}

void Builder::effect(Op op, std::initializer_list<Register> inputs, Word a, int b)
{
    tick();
    current().nodes.push_back({instructionOf(op, inputs, a, b)});
}

Register Builder::variable(RegisterType type)
{
    tick();
    current().made.push_back(Register(m_values.size()));
    m_values.push_back({{}, type, widestMagnitude(type), m_open.size() - 1});
    return Register(m_values.size() - 1);
}

void Builder::set(Register variable, Register value)
{
    effect(Op::Set, {value});
    current().nodes.back().instruction.out[0] = variable;
}

std::optional<Word> Builder::constantOf(Register value) const
{
    return value >= 0 && definitionOf(value).op == Op::Constant
               ? std::optional(definitionOf(value).a)
               : std::nullopt;
}

std::optional<bool> Builder::knownTruth(Register truth) const
{
    if (const auto known = constantOf(truth)) {
        return *known != 0;
    }
    if (const Instruction& made = definitionOf(truth); made.op == Op::Not) {
        const auto opposite = knownTruth(made.in[0]);
        return opposite ? std::optional(!*opposite) : std::nullopt;
    }
    for (const Block* block : m_open) {
        if (const auto found = block->truths.find(truth); found != block->truths.end()) {
            return found->second;
        }
    }
    return std::nullopt;
}

void Builder::assume(Register truth, bool holds)
{
    const Instruction& made = definitionOf(truth);
    current().truths[made.op == Op::Not ? made.in[0] : truth] = holds != (made.op == Op::Not);
}

Builder::Block& Builder::open(bool repeats)
{
    m_open.push_back(&m_blocks.emplace_back(Block{int(m_blocks.size()), repeats}));
    return current();
}

void Builder::extend(Block& block, const std::function<void()>& more)
{
    m_open.push_back(&block);
    m_extending = true;
    more();
    m_extending = false;
    close();
}

void Builder::attach(const Instruction& control, const Block& first, const Block* second)
{
    current().nodes.push_back({control, {&first, second}});
}

void Builder::moveHere(Register value)
{
    m_values[size_t(value)].depth = m_open.size() - 1;
    current().made.push_back(value);
}

void Builder::splice(Block& block)
{
    for (const Register value : block.made) {
        tick();
        moveHere(value);
    }
    current().nodes.insert(current().nodes.end(), block.nodes.begin(), block.nodes.end());
    current().known.merge(block.known);
}

void Builder::finish(Program& program) const
{
    std::vector<RegisterType> types;
    std::ranges::transform(m_values, std::back_inserter(types), &Made::type);
    flatten(m_blocks.front(), types, program);
}

} // namespace biotope::rules
