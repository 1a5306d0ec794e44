#include "core/rules/ir/magnitude.h"

#include <cmath>

namespace biotope::rules {

int widestMagnitude(RegisterType type)
{
    return type == RegisterType::Truth   ? 1
           : type == RegisterType::Whole ? Builder::anyWhole
                                         : Builder::unbounded;
}

int magnitudeOfConstant(RegisterType type, Word bits)
{
    const double size = std::abs(type == RegisterType::Real ? realOf(bits) : double(bits));
    return !std::isfinite(size) ? Builder::unbounded : size < 1 ? 0 : std::ilogb(size) + 1;
}

int magnitudeOfResult(const Builder& code, const Instruction& instruction, RegisterType type)
{
    constexpr int ofReference = 40;
    constexpr int ofPlace = 32;
    const auto of = [&](size_t input) { return code.magnitudeOf(instruction.in[input]); };
    const auto bound = [&]() -> int {
        switch (instruction.op) {
        case Op::Select:
            return std::max(of(1), of(2));
        case Op::Add:
        case Op::Subtract:
        case Op::AddWhole:
        case Op::SubtractWhole:
            // The second bit is for rounding.
            return std::max(of(0), of(1)) + 2;
        case Op::Between:
            return std::max(of(0), of(1)) + 4;
        case Op::Multiply:
        case Op::MultiplyWhole:
            return of(0) + of(1) + 1;
        case Op::Divide:
            return std::abs(realOf(code.constantOf(instruction.in[1]).value_or(0))) >= 1
                       ? of(0)
                       : Builder::unbounded;
        case Op::Devour:
            return Builder::anyFinite;
        case Op::Negate:
        case Op::Absolute:
            return of(0);
        case Op::Floor:
        case Op::Round:
        case Op::ToReal:
        case Op::ToWhole:
        case Op::DivideWhole:
        case Op::FloorDivideWhole:
            return of(0) + 1;
        case Op::ToSingle:
            return of(0) < 127 ? of(0) + 1 : Builder::unbounded;
        case Op::ModuloWhole:
            return of(1);
        case Op::Root:
            return code.isFinite(instruction.in[0]) ? of(0) / 2 + 2 : Builder::unbounded;
        case Op::Sine:
        case Op::Cosine:
        case Op::ArcSine:
        case Op::ArcCosine:
        case Op::ArcTangent:
        case Op::Tanh:
        case Op::ToShare:
        case Op::Decision:
        case Op::Dosage:
            return 2;
        case Op::SumDosages:
            return 15;
        case Op::Search:
        case Op::Item:
        case Op::Nearest:
        case Op::Look:
        case Op::SeekAlong:
        case Op::Move:
        case Op::Put:
        case Op::NewList:
        case Op::Seek:
        case Op::SeekNearest:
        case Op::Gather:
        case Op::Around:
        case Op::Beside:
        case Op::Linked:
        case Op::Count:
        case Op::Offset:
        case Op::ComponentSize:
            return type == RegisterType::Real ? ofPlace : ofReference;
        default:
            return Builder::unbounded;
        }
    };
    const int magnitude = bound();
    return std::min(magnitude > Builder::anyFinite ? Builder::unbounded : magnitude,
                    widestMagnitude(type));
}

RegisterType typeOfChoice(const Builder& code, const Instruction& choice)
{
    const RegisterType first = code.typeOf(choice.in[1]);
    return first == RegisterType::Truth ? code.typeOf(choice.in[2]) : first;
}

} // namespace biotope::rules
