#include "core/rules/ir/simplify.h"
#include "core/rules/ir/calculate.h"
#include "core/rules/ir/magnitude.h"

namespace biotope::rules {
namespace {

std::optional<Register> folded(Builder& code, const Instruction& instruction)
{
    const Operation& operation = operationOf(instruction.op);
    std::array<Word, 3> inputs{};
    for (size_t input = 0; input < operation.inputs().size(); ++input) {
        const auto constant = code.constantOf(instruction.in[input]);
        if (!constant) {
            return std::nullopt;
        }
        inputs[input] = *constant;
    }
    const char letter = operation.outputs().front();
    return code.constant(letter == 'A' ? typeOfChoice(code, instruction) : RegisterType(letter),
                         calculate(instruction.op, inputs[0], inputs[1], inputs[2]));
}

std::optional<Register> simplifiedChoice(Builder& code, Register truth, Register yes, Register no)
{
    if (const auto known = code.constantOf(truth); known || yes == no) {
        return known == 0 ? no : yes;
    }
    if (code.typeOf(yes) != RegisterType::Truth || code.typeOf(no) != RegisterType::Truth) {
        return std::nullopt;
    }
    if (no == truth || code.constantOf(no) == 0) {
        return code.make(Op::And, {truth, yes});
    }
    if (yes == truth || code.constantOf(yes) == 1) {
        return code.make(Op::Or, {truth, no});
    }
    return code.constantOf(yes) == 0 && code.constantOf(no) == 1
               ? std::optional(code.make(Op::Not, {truth}))
               : std::nullopt;
}

} // namespace

std::optional<Register> simplerFormOf(Builder& code, const Instruction& instruction)
{
    if (!operationOf(instruction.op).isArithmetic()) {
        return std::nullopt;
    }
    if (const auto constant = folded(code, instruction)) {
        return constant;
    }
    const Register first = instruction.in[0];
    const Register second = instruction.in[1];
    const auto provided = [](bool holds, const auto& make) {
        return holds ? std::optional<Register>(make()) : std::nullopt;
    };
    const auto yes = [&] { return code.truth(true); };
    const auto withNeutral = [&](Word neutral) -> std::optional<Register> {
        if (code.constantOf(first) == neutral || code.constantOf(second) == neutral) {
            return code.constantOf(first) == neutral ? second : first;
        }
        return std::nullopt;
    };
    const auto size = [&](Register value) { return code.magnitudeOf(value); };
    switch (instruction.op) {
    case Op::Select:
        return simplifiedChoice(code, first, second, instruction.in[2]);
    case Op::And:
    case Op::Or: {
        const Word decisive = instruction.op == Op::And ? 0 : 1;
        if (code.constantOf(first) == decisive || code.constantOf(second) == decisive) {
            return code.truth(decisive != 0);
        }
        return first == second ? first : withNeutral(1 - decisive);
    }
    case Op::Not:
        return provided(code.definitionOf(first).op == Op::Not,
                        [&] { return code.definitionOf(first).in[0]; });
    case Op::AddWhole:
        return withNeutral(0);
    case Op::MultiplyWhole:
        return withNeutral(1);
    case Op::Multiply:
        return withNeutral(wordOf(1.0));
    case Op::DivideWhole:
        return provided(std::max(size(first), size(second)) <= 53, [&] {
            return code.make(Op::Divide,
                             {code.make(Op::ToReal, {first}), code.make(Op::ToReal, {second})});
        });
    case Op::ToComparable:
        return provided(size(first) <= 53 || size(second) <= 53,
                        [&] { return code.make(Op::ToReal, {first}); });
    case Op::Power:
        if (const bool cubes = code.constantOf(second) == wordOf(3.0);
            cubes || code.constantOf(second) == wordOf(4.0)) {
            return code.make(cubes ? Op::Cube : Op::FourthPower, {first});
        }
        return provided(code.constantOf(second) == wordOf(2.0),
                        [&] { return code.make(Op::Multiply, {first, first}); });
    case Op::IsFinite:
        return provided(code.isFinite(first), yes);
    case Op::FitsReal:
        return provided(size(first) <= 53, yes);
    case Op::SumFits:
    case Op::DifferenceFits:
        return provided(std::max(size(first), size(second)) < 62 || code.constantOf(second) == 0,
                        yes);
    case Op::ProductFits:
        return provided(size(first) + size(second) < 63 || withNeutral(1), yes);
    default:
        return std::nullopt;
    }
}

} // namespace biotope::rules
