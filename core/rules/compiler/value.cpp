#include "core/rules/compiler/value.h"

namespace biotope::rules {
namespace {

[[noreturn]] void refusePair(const std::string& sign, const Value& left, const Value& right,
                             SourcePos pos)
{
    const bool mixed = (left.type == Type::Vector) != (right.type == Type::Vector);
    refuse(pos,
           mixed ? Text::tr("\"%1\" cannot join %2 and %3; make a vector with vec(x, y), or a "
                            "number with length(v), v.x or v.y")
                 : Text::tr("\"%1\" cannot join %2 and %3"),
           sign, nameOf(left.type), nameOf(right.type));
}

/// For floats, and for whole numbers.
std::pair<Op, Op> operationsOf(const std::string& sign)
{
    static const std::map<std::string, std::pair<Op, Op>> operations{
        {"+", {Op::Add, Op::AddWhole}},
        {"-", {Op::Subtract, Op::SubtractWhole}},
        {"*", {Op::Multiply, Op::MultiplyWhole}},
        {"/", {Op::Divide, Op::Divide}},
        {"//", {Op::FloorDivide, Op::FloorDivideWhole}},
        {"%", {Op::Modulo, Op::ModuloWhole}}};
    return operations.at(sign);
}

} // namespace

std::string nameOf(Type type)
{
    constexpr std::array names{
        Text::mark("True or False"),
        Text::mark("a whole number"),
        Text::mark("a decimal number"),
        Text::mark("a vector"),
        Text::mark("a colour"),
        Text::mark("nothing"),
        Text::mark("a text"),
        Text::mark("an agent"),
        Text::mark("an agent"),
        Text::mark("several agents"),
        Text::mark("several cells"),
        Text::mark("a range"),
        Text::mark("a class"),
        Text::mark("a value that is missing, or of another type, in some cases")};
    return translated(names[size_t(type)]);
}

Register Arithmetic::realOf(const Value& value, SourcePos pos) const
{
    if (!value.isNumber()) {
        refuse(pos, Text::tr("this must be %1, but it is %2"), Text::tr("a number"),
               nameOf(value.type));
    }
    return value.isWhole() ? code.make(Op::ToReal, {value[0]}) : value[0];
}

Register Arithmetic::truthOf(const Value& value, SourcePos pos) const
{
    const Register yes = code.whole(1);
    switch (value.type) {
    case Type::Bool:
        return value[0];
    case Type::Whole:
    case Type::Crowd:
        return code.make(Op::AndNot, {yes, code.make(Op::EqualWhole, {value[0], code.whole(0)})});
    case Type::Real:
        return code.make(Op::AndNot, {yes, code.make(Op::Equal, {value[0], code.real(0)})});
    case Type::None:
        return code.whole(0);
    case Type::Other:
        return value.present ? yes : code.make(Op::LessWhole, {code.whole(-1), value[0]});
    default:
        refuse(pos, Text::tr("this must be %1, but it is %2"), nameOf(Type::Bool),
               nameOf(value.type));
    }
}

Value Arithmetic::asVector(const Value& value, SourcePos pos) const
{
    if (value.type != Type::Vector && !isZero(value)) {
        refuse(pos, Text::tr("this must be a vector, such as vec(x, y), but it is %1"),
               nameOf(value.type));
    }
    return value.type == Type::Vector ? value : vectorOf(code.real(0), code.real(0));
}

Register Arithmetic::within(Register value, float limit) const
{
    return code.make(Op::LessOrEqual, {code.make(Op::Absolute, {value}), code.real(limit)});
}

Register Arithmetic::dot(const Value& first, const Value& second) const
{
    return code.make(Op::Add, {code.make(Op::Multiply, {first[0], second[0]}),
                               code.make(Op::Multiply, {first[1], second[1]})});
}

Register Arithmetic::clamped(Register value, float low, float high) const
{
    value = code.make(Op::Select,
                      {code.make(Op::Less, {value, code.real(low)}), code.real(low), value});
    return code.make(Op::Select,
                     {code.make(Op::Less, {code.real(high), value}), code.real(high), value});
}

Value Arithmetic::widened(const Value& value, const Value& other) const
{
    if (value.isNumber() && other.isNumber()) {
        const Type type = std::max(value.type, other.type);
        return scalar(type, type == Type::Real ? realOf(value, {}) : value[0]);
    }
    // A sum of vectors begins at 0, as in Python.
    if ((value.type == Type::Vector && isZero(other)) ||
        (isZero(value) && other.type == Type::Vector)) {
        return asVector(value, {});
    }
    if (value.type == Type::None && other.type == Type::Other) {
        const Register zero = other[1] == noRegister ? noRegister : code.real(0);
        return {Type::Other, {code.whole(-1), zero, zero}, other.populationRef};
    }
    if (value.type == Type::Other &&
        (other.type == Type::None ||
         (other.type == Type::Other && other.populationRef == value.populationRef &&
          (value[1] == noRegister) == (other[1] == noRegister)))) {
        return {Type::Other, value.parts, value.populationRef, value.present && other.present};
    }
    const bool alike =
        value.type == other.type && (value.type == Type::Vector || value.type == Type::Colour);
    return alike || value == other ? value : Value{Type::Unset};
}

Value Arithmetic::select(Register truth, const Value& ifTrue, const Value& ifFalse) const
{
    Value chosen = widened(ifTrue, ifFalse);
    const Value other = widened(ifFalse, ifTrue);
    for (size_t part = 0; part < chosen.parts.size() && chosen[part] != noRegister; ++part) {
        chosen.parts[part] = code.make(Op::Select, {truth, chosen[part], other[part]});
    }
    return chosen;
}

Value Arithmetic::negated(const Value& value, SourcePos pos) const
{
    return binary("*", value, whole(-1), pos);
}

Value Arithmetic::binary(const std::string& sign, const Value& left, const Value& right,
                         SourcePos pos) const
{
    const bool numbers = left.isNumber() && right.isNumber();
    if (sign == "**") {
        if (!numbers) {
            refusePair(sign, left, right, pos);
        }
        return power(left, right, pos);
    }
    const auto [op, wholeOp] = operationsOf(sign);
    if (numbers) {
        return left.isWhole() && right.isWhole() && op != Op::Divide
                   ? scalar(Type::Whole, code.make(wholeOp, {left[0], right[0]}))
                   : scalar(Type::Real, code.make(op, {realOf(left, pos), realOf(right, pos)}));
    }
    if ((op == Op::Add || op == Op::Subtract) && widened(left, right).type == Type::Vector) {
        const Value a = asVector(left, pos);
        const Value b = asVector(right, pos);
        return vectorOf(code.make(op, {a[0], b[0]}), code.make(op, {a[1], b[1]}));
    }
    if (op == Op::Multiply && left.isNumber() && right.type == Type::Vector) {
        return binary(sign, right, left, pos);
    }
    if ((op != Op::Multiply && op != Op::Divide) || left.type != Type::Vector ||
        !right.isNumber()) {
        refusePair(sign, left, right, pos);
    }
    const Register factor = realOf(right, pos);
    return vectorOf(code.make(op, {left[0], factor}), code.make(op, {left[1], factor}));
}

Value Arithmetic::power(const Value& base, const Value& exponent, SourcePos pos) const
{
    if (const auto times = exponent.isWhole() ? code.constantOf(exponent[0]) : std::nullopt) {
        Value product = base.isWhole() ? whole(1) : real(1);
        Value squared = base.isWhole() && *times >= 0 ? scalar(Type::Whole, base[0])
                                                      : scalar(Type::Real, realOf(base, pos));
        bool isOne = true;
        for (auto left = std::abs(std::int64_t(*times)); left > 0; left /= 2) {
            if (left % 2 == 1) {
                product =
                    std::exchange(isOne, false) ? squared : binary("*", product, squared, pos);
            }
            squared = binary("*", squared, squared, pos);
        }
        return *times < 0 ? binary("/", real(1), product, pos) : product;
    }
    const Register x = realOf(base, pos);
    const Register y = realOf(exponent, pos);
    const Register zero = code.real(0);
    if (y == code.real(0.5F)) {
        return scalar(Type::Real, code.make(Op::Root, {x}));
    }
    const auto choose = [&](Op op, Register a, Register b, Register ifTrue, Register ifFalse) {
        return code.make(Op::Select, {code.make(op, {a, b}), ifTrue, ifFalse});
    };
    const Register nan = code.real(std::numeric_limits<float>::quiet_NaN());
    const Register size = code.make(
        Op::Exponential,
        {code.make(Op::Multiply, {y, code.make(Op::Logarithm, {code.make(Op::Absolute, {x})})})});
    // A negative base has a power only where the exponent is whole.
    const Register parity = code.make(
        Op::Subtract,
        {y, code.make(Op::Multiply,
                      {code.real(2),
                       code.make(Op::Floor, {code.make(Op::Multiply, {y, code.real(0.5F)})})})});
    const Register ofNegative =
        choose(Op::Equal, parity, zero, size,
               choose(Op::Equal, parity, code.real(1), code.make(Op::Subtract, {zero, size}), nan));
    const Register ofZero =
        choose(Op::Less, zero, y, zero, choose(Op::Equal, y, zero, code.real(1), nan));
    return scalar(Type::Real,
                  choose(Op::Equal, x, zero, ofZero, choose(Op::Less, x, zero, ofNegative, size)));
}

std::optional<Register> Arithmetic::equal(const Value& left, const Value& right,
                                          SourcePos pos) const
{
    const Value a = widened(left, right);
    const Value b = widened(right, left);
    switch (a.type) {
    case Type::Bool:
    case Type::Whole:
    case Type::Other:
        return code.make(Op::EqualWhole, {a[0], b[0]});
    case Type::Real:
        return code.make(Op::Equal, {realOf(a, pos), realOf(b, pos)});
    case Type::Vector:
        return code.make(Op::And,
                         {code.make(Op::Equal, {a[0], b[0]}), code.make(Op::Equal, {a[1], b[1]})});
    case Type::None:
        return code.whole(1);
    default:
        return std::nullopt;
    }
}

Register Arithmetic::compare(const std::string& sign, const Value& left, const Value& right,
                             SourcePos pos) const
{
    if (sign.starts_with("is") && left.type != Type::None && right.type != Type::None &&
        (left.type != right.type || (left.type != Type::Other && left.type != Type::Bool))) {
        refuse(pos, Text::tr("\"is\" only compares agents and None; compare numbers with =="));
    }
    if (sign == "==" || sign == "!=" || sign.starts_with("is")) {
        const auto same = equal(left, right, pos);
        if (!same) {
            refusePair(sign, left, right, pos);
        }
        return sign == "==" || sign == "is" ? *same : code.make(Op::AndNot, {code.whole(1), *same});
    }
    if (!left.isNumber() || !right.isNumber()) {
        refusePair(sign, left, right, pos);
    }
    const Value& low = sign.front() == '<' ? left : right;
    const Value& high = sign.front() == '<' ? right : left;
    const bool strict = sign.size() == 1;
    if (left.isWhole() && right.isWhole()) {
        return strict ? code.make(Op::LessWhole, {low[0], high[0]})
                      : code.make(Op::AndNot,
                                  {code.whole(1), code.make(Op::LessWhole, {high[0], low[0]})});
    }
    return code.make(strict ? Op::Less : Op::LessOrEqual, {realOf(low, pos), realOf(high, pos)});
}

} // namespace biotope::rules
