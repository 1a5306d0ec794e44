#include "core/rules/values/arithmetic.h"

#include <cmath>

namespace biotope::rules {
namespace {

constexpr const char* byZero = Text::mark("division by zero: %1 %3 %2");
constexpr const char* overflow =
    Text::mark("%1 %3 %2 is beyond the whole numbers, which have 64 bits; use decimal numbers");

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

struct Operator {
    Op ofReals;
    Op ofWholes;
    std::optional<Op> fits; ///< Those that have none divide.
};

const Operator& operatorOf(const std::string& sign)
{
    static const std::map<std::string, Operator> operators{
        {"+", {Op::Add, Op::AddWhole, Op::SumFits}},
        {"-", {Op::Subtract, Op::SubtractWhole, Op::DifferenceFits}},
        {"*", {Op::Multiply, Op::MultiplyWhole, Op::ProductFits}},
        {"/", {Op::Divide, Op::DivideWhole}},
        {"//", {Op::FloorDivide, Op::FloorDivideWhole}},
        {"%", {Op::Modulo, Op::ModuloWhole}}};
    return operators.at(sign);
}

} // namespace

Value Arithmetic::number(const Value& value, SourcePos pos) const
{
    if (!value.isNumber()) {
        refuse(pos, Text::tr("this must be %1, but it is %2"), Text::tr("a number"),
               nameOf(value.type));
    }
    return checks.notNan(checks.present(value, pos), pos);
}

Register Arithmetic::asReal(const Value& value, SourcePos pos) const
{
    return realPart(number(value, pos));
}

std::optional<Register> Arithmetic::asWhole(const Value& value, SourcePos pos) const
{
    const Value known = number(value, pos);
    if (known.type == Type::Either) {
        checks.require(known[2], pos, Text::mark("this must be a whole number, but it is %1"),
                       {known[0]});
        return known[1];
    }
    return known.isWhole() ? std::optional(known[0]) : std::nullopt;
}

Register Arithmetic::onlyWhole(const Value& value, SourcePos pos) const
{
    const auto known = asWhole(value, pos);
    if (!known) {
        refuse(pos, Text::tr("this must be %1, but it is %2"), nameOf(Type::Whole),
               nameOf(Type::Real));
    }
    return *known;
}

Value Arithmetic::asVector(const Value& value, SourcePos pos) const
{
    if (value.type != Type::Vector && !joining.isZero(value)) {
        refuse(pos, Text::tr("this must be a vector, such as vec(x, y), but it is %1"),
               nameOf(value.type));
    }
    return value.type == Type::Vector ? checks.present(value, pos)
                                      : vectorOf(code.real(0), code.real(0));
}

bool Arithmetic::hasTruth(const Value& value)
{
    return value.isNumber() || value.isAgent() || value.type == Type::None ||
           value.type == Type::Crowd || value.type == Type::Truth || value.isSequence();
}

Register Arithmetic::truthOf(const Value& value, SourcePos pos) const
{
    if (!hasTruth(value)) {
        refuse(pos, Text::tr("this must be %1, but it is %2"), nameOf(Type::Bool),
               nameOf(value.type));
    }
    Register holds = code.truth(value.isAgent() || !value.items.empty());
    if (value.type == Type::Bool || value.type == Type::Truth) {
        holds = value[0];
    } else if (value.type == Type::Whole || value.type == Type::Crowd) {
        holds = code.make(Op::Not, {isZeroWhole(value[0])});
    } else if (value.isNumber()) {
        holds = code.make(Op::Unequal, {value[0], code.real(0)});
    }
    return value.mayBeAbsent() ? code.make(Op::And, {code.make(Op::Not, {value.absent()}), holds})
                               : holds;
}

Register Arithmetic::within(Register value, double limit) const
{
    return code.magnitudeOf(value) <= std::ilogb(limit)
               ? code.truth(true)
               : code.make(Op::LessOrEqual, {code.make(Op::Absolute, {value}), code.real(limit)});
}

Register Arithmetic::dot(const Value& first, const Value& second) const
{
    return code.make(Op::Add, {code.make(Op::Multiply, {first[0], second[0]}),
                               code.make(Op::Multiply, {first[1], second[1]})});
}

Register Arithmetic::clamped(Register value, double low, double high) const
{
    value = code.make(Op::Select,
                      {code.make(Op::Less, {value, code.real(low)}), code.real(low), value});
    return code.make(Op::Select,
                     {code.make(Op::Less, {code.real(high), value}), code.real(high), value});
}

Arithmetic::Cases Arithmetic::casesOf(const Value& number) const
{
    Value real = valueOf(Type::Real, realPart(number));
    real.mayBeNan = number.mayBeNan;
    if (number.type == Type::Either) {
        return {number[2], valueOf(Type::Whole, number[1]), real};
    }
    return {code.truth(number.isWhole()), number.isWhole() ? number : whole(1), real};
}

Value Arithmetic::either(Register isWhole, const Value& ifWhole, const Value& otherwise) const
{
    const Cases first = casesOf(ifWhole);
    const Register real = code.make(Op::Select, {isWhole, first.real[0], otherwise[0]});
    const Register stillWhole = code.make(Op::And, {isWhole, first.isWhole});
    const auto known = code.constantOf(stillWhole);
    Value result = !known        ? valueOf(Type::Either, real, first.whole[0], stillWhole)
                   : *known != 0 ? first.whole
                                 : valueOf(Type::Real, real);
    result.mayBeNan = otherwise.mayBeNan;
    return result;
}

Value Arithmetic::negated(const Value& value, SourcePos pos) const
{
    Value result = checks.present(value, pos);
    if (value.type == Type::Real || value.type == Type::Vector) {
        for (size_t part = 0; result[part] != noRegister; ++part) {
            result.parts[part] = code.make(Op::Negate, {result[part]});
        }
        return result;
    }
    result = number(result, pos);
    return result.isWhole() ? ofWholes("-", code.whole(0), result[0], pos)
                            : ofNumbers("*", result, whole(-1), pos);
}

Value Arithmetic::ofBits(const std::string& sign, const Value& left, const Value& right,
                         SourcePos pos) const
{
    if (sign == "^" && (left.type == Type::Real || right.type == Type::Real)) {
        refuse(pos, Text::tr("^ joins the bits of whole numbers; write ** for a power"));
    }
    const Register first = onlyWhole(left, pos);
    const Register second = onlyWhole(right, pos);
    if (sign.size() == 1) {
        const Register bits = code.make(sign == "&"   ? Op::AndBits
                                        : sign == "|" ? Op::OrBits
                                                      : Op::XorBits,
                                        {first, second});
        return left.type == Type::Bool && right.type == Type::Bool
                   ? valueOf(Type::Bool, code.make(Op::Not, {isZeroWhole(bits)}))
                   : valueOf(Type::Whole, bits);
    }
    const Checks::Shown shown{first, second, sign};
    checks.require(code.make(Op::LessWhole, {code.whole(-1), second}), pos,
                   Text::mark("%1 %3 %2 shifts by less than 0"), shown);
    if (sign == ">>") {
        return valueOf(Type::Whole, code.make(Op::ShiftRight, {first, second}));
    }
    // 2 ** 63 itself does not fit, but its negative does.
    const Register most = code.make(Op::LessWhole, {second, code.whole(64)});
    const Register places = code.make(Op::Select, {most, second, code.whole(63)});
    const Register factor =
        code.make(Op::ShiftRight,
                  {code.whole(INT64_MIN), code.make(Op::SubtractWhole, {code.whole(63), places})});
    const Register shifted = code.make(
        Op::SubtractWhole, {code.whole(0), code.make(Op::MultiplyWhole, {first, factor})});
    const Register kept =
        code.make(Op::EqualWhole, {code.make(Op::ShiftRight, {shifted, places}), first});
    checks.require(code.make(Op::Or, {isZeroWhole(first), code.make(Op::And, {most, kept})}), pos,
                   overflow, shown);
    return valueOf(Type::Whole, shifted);
}

Value Arithmetic::binary(const std::string& sign, const Value& left, const Value& right,
                         SourcePos pos) const
{
    if (contains(Strings{"&", "|", "^", "<<", ">>"}, sign)) {
        return ofBits(sign, left, right, pos);
    }
    if (left.isNumber() && right.isNumber()) {
        const Value first = checks.present(left, pos);
        return ofNumbers(sign, first, checks.present(right, pos), pos);
    }
    if (sign == "*" && left.isNumber() && right.type == Type::Vector) {
        return binary(sign, right, left, pos);
    }
    const auto isVector = [&](const Value& value) {
        return value.type == Type::Vector || joining.isZero(value);
    };
    const bool adds = (sign == "+" || sign == "-") && isVector(left) && isVector(right);
    if (!adds && ((sign != "*" && sign != "/") || left.type != Type::Vector || !right.isNumber())) {
        refusePair(sign, left, right, pos);
    }
    const Value first = asVector(left, pos);
    const Value second = adds ? asVector(right, pos) : checks.present(right, pos);
    Value result = first;
    for (size_t part = 0; part < 2; ++part) {
        const Value made = ofReals(sign, valueOf(Type::Real, first[part]),
                                   adds ? valueOf(Type::Real, second[part]) : second, pos);
        result.parts[part] = made[0];
        result.mayBeNan = result.mayBeNan || made.mayBeNan || second.mayBeNan;
    }
    return result;
}

Value Arithmetic::ofNumbers(const std::string& sign, const Value& left, const Value& right,
                            SourcePos pos) const
{
    if (left.isWhole() && right.isWhole()) {
        return ofWholes(sign, left[0], right[0], pos);
    }
    if (left.type == Type::Real || right.type == Type::Real) {
        return ofReals(sign, left, right, pos);
    }
    const Cases first = casesOf(left);
    const Cases second = casesOf(right);
    const Register both = code.make(Op::And, {first.isWhole, second.isWhole});
    const Value ifWhole =
        checks.where(both, [&] { return ofWholes(sign, first.whole[0], second.whole[0], pos); });
    return either(both, ifWhole, checks.where(code.make(Op::Not, {both}), [&] {
        return ofReals(sign, first.real, second.real, pos);
    }));
}

Value Arithmetic::ofWholes(const std::string& sign, Register left, Register right,
                           SourcePos pos) const
{
    if (sign == "**") {
        return wholePower(left, right, pos);
    }
    const Operator& known = operatorOf(sign);
    const Checks::Shown shown{left, right, sign};
    if (known.fits) {
        checks.require(code.make(*known.fits, {left, right}), pos, overflow, shown);
    } else {
        checks.require(code.make(Op::Not, {isZeroWhole(right)}), pos, byZero, shown);
    }
    if (sign == "//" && code.constantOf(right).value_or(-1) == -1) {
        const Register byMinusOne = code.make(Op::EqualWhole, {right, code.whole(-1)});
        checks.require(code.make(Op::Or, {code.make(Op::Not, {byMinusOne}),
                                          code.make(Op::DifferenceFits, {code.whole(0), left})}),
                       pos, overflow, shown);
    }
    return valueOf(sign == "/" ? Type::Real : Type::Whole,
                   code.make(known.ofWholes, {left, right}));
}

Value Arithmetic::ofReals(const std::string& sign, const Value& left, const Value& right,
                          SourcePos pos) const
{
    if (sign == "**") {
        return realPower(left, right, pos);
    }
    const Operator& known = operatorOf(sign);
    const Register x = realPart(left);
    const Register y = realPart(right);
    if (!known.fits) {
        checks.require(code.make(Op::Unequal, {y, code.real(0)}), pos, byZero,
                       {left[0], right[0], sign});
    }
    const auto isPlainFactor = [&](Register value) {
        return code.isFinite(value) && realOf(code.constantOf(value).value_or(0)) != 0;
    };
    bool safe = code.isFinite(x) || code.isFinite(y);
    if (sign == "*") {
        safe = (code.isFinite(x) && code.isFinite(y)) || isPlainFactor(x) || isPlainFactor(y) ||
               x == y;
    } else if (sign == "//" || sign == "%") {
        safe = code.isFinite(x);
    }
    Value result = valueOf(Type::Real, code.make(known.ofReals, {x, y}));
    result.mayBeNan = left.mayBeNan || right.mayBeNan || !safe;
    return result;
}

Value Arithmetic::wholePower(Register base, Register exponent, SourcePos pos) const
{
    if (code.constantOf(exponent) == 2) {
        checks.require(code.make(Op::ProductFits, {base, base}), pos, overflow,
                       {base, exponent, "**"});
        return valueOf(Type::Whole, code.make(Op::MultiplyWhole, {base, base}));
    }
    checks.require(code.make(Op::PowerFits, {base, exponent}), pos, overflow,
                   {base, exponent, "**"});
    const Register negative = code.make(Op::LessWhole, {exponent, code.whole(0)});
    const Value fraction = checks.where(negative, [&] {
        return realPower(valueOf(Type::Whole, base), valueOf(Type::Whole, exponent), pos);
    });
    return either(code.make(Op::Not, {negative}),
                  valueOf(Type::Whole, code.make(Op::PowerWhole, {base, exponent})), fraction);
}

Value Arithmetic::realPower(const Value& base, const Value& exponent, SourcePos pos) const
{
    // NaN ** 0 is 1, and would go unnoticed.
    const Register x = asReal(base, pos);
    const Register y = asReal(exponent, pos);
    const Register result = code.make(Op::Power, {x, y});
    const Checks::Shown shown{base[0], exponent[0], "**"};
    const Register zero = code.real(0);
    const auto finite = [&](Register value) { return code.make(Op::IsFinite, {value}); };
    const Register bothFinite = code.make(Op::And, {finite(x), finite(y)});
    const Register harmless =
        code.make(Op::Or, {code.make(Op::LessOrEqual, {zero, y}), code.make(Op::Not, {finite(y)})});
    checks.require(code.make(Op::Or, {harmless, code.make(Op::Unequal, {x, zero})}), pos, byZero,
                   shown);
    if (code.make(Op::Floor, {y}) != y && !exponent.isWhole()) {
        checks.require(code.make(Op::Equal, {result, result}), pos,
                       Text::mark("%1 ** %2 would be a complex number"), shown);
    }
    checks.require(code.make(Op::Or, {finite(result), code.make(Op::Not, {bothFinite})}), pos,
                   Text::mark("%1 ** %2 is too large for a decimal number"), shown);
    return valueOf(Type::Real, result);
}

Register Arithmetic::compareNumbers(Op op, const Value& left, const Value& right) const
{
    if (left.type == Type::Either || right.type == Type::Either) {
        const bool isLeft = left.type == Type::Either;
        const Cases cases = casesOf(isLeft ? left : right);
        const auto as = [&](const Value& value) {
            return isLeft ? compareNumbers(op, value, right) : compareNumbers(op, left, value);
        };
        return code.make(Op::Select, {cases.isWhole, as(cases.whole), as(cases.real)});
    }
    if (left.isWhole() && right.isWhole()) {
        return op == Op::LessOrEqual
                   ? code.make(Op::Not, {code.make(Op::LessWhole, {right[0], left[0]})})
                   : code.make(op == Op::Less ? Op::LessWhole : Op::EqualWhole,
                               {left[0], right[0]});
    }
    return code.make(
        op, {left.isWhole() ? code.make(Op::ToComparable, {left[0], right[0]}) : left[0],
             right.isWhole() ? code.make(Op::ToComparable, {right[0], left[0]}) : right[0]});
}

Register Arithmetic::identityOf(const Value& agent) const
{
    return code.make(Op::Identity,
                     {agent.type == Type::Self ? code.make(Op::OwnReference, {}) : agent[0]},
                     agent.populationRef);
}

std::optional<Register> Arithmetic::equal(const Value& left, const Value& right) const
{
    const auto absent = [&](const Value& value) {
        return value.mayBeAbsent() ? value.absent() : code.truth(value.type == Type::None);
    };
    const auto isVector = [&](const Value& value) {
        return value.type == Type::Vector || joining.isZero(value);
    };
    Register same = code.truth(false);
    if (left.absence == Absence::Empty || right.absence == Absence::Empty ||
        left.type >= Type::Truth || right.type >= Type::Truth) {
        return std::nullopt;
    }
    if (left.isNumber() && right.isNumber()) {
        same = compareNumbers(Op::Equal, left, right);
    } else if (left.isAgent() && right.isAgent()) {
        same = code.make(Op::EqualWhole, {identityOf(left), identityOf(right)});
    } else if (left.isSequence() && right.isSequence()) {
        const bool alike = left.type == right.type && left.items.size() == right.items.size();
        same = code.truth(alike);
        for (size_t item = 0; alike && item < left.items.size(); ++item) {
            const auto ofItem = equal(left.items[item], right.items[item]);
            if (!ofItem) {
                return std::nullopt;
            }
            same = code.make(Op::And, {same, *ofItem});
        }
    } else if (left.type == Type::Text && right.type == Type::Text) {
        same = code.truth(left.text == right.text);
    } else if (isVector(left) && isVector(right)) {
        const Value a = asVector(left.unwrapped(), {});
        const Value b = asVector(right.unwrapped(), {});
        same = code.make(Op::And,
                         {code.make(Op::Equal, {a[0], b[0]}), code.make(Op::Equal, {a[1], b[1]})});
    } else if (left.type != Type::None && right.type != Type::None) {
        return std::nullopt;
    }
    const Register neither = code.make(Op::Not, {code.make(Op::Or, {absent(left), absent(right)})});
    return code.make(Op::Or, {code.make(Op::And, {absent(left), absent(right)}),
                              code.make(Op::And, {neither, same})});
}

Register Arithmetic::compare(const std::string& sign, const Value& left, const Value& right,
                             SourcePos pos) const
{
    const bool identifies = sign.starts_with("is");
    if (identifies && left.type != Type::None && right.type != Type::None &&
        !(left.isAgent() && right.isAgent()) &&
        (left.type != Type::Bool || right.type != Type::Bool)) {
        refuse(pos, Text::tr("\"is\" only compares agents and None; compare numbers with =="));
    }
    if (sign == "==" || sign == "!=" || identifies) {
        const auto same = equal(left, right);
        if (!same && (left.absence == Absence::Empty || right.absence == Absence::Empty)) {
            refusePair(sign, {Type::Truth}, left.absence == Absence::Empty ? right : left, pos);
        }
        if (!same) {
            refusePair(sign, left, right, pos);
        }
        return sign == "==" || sign == "is" ? *same : code.make(Op::Not, {*same});
    }
    if (!left.isNumber() || !right.isNumber()) {
        refusePair(sign, left, right, pos);
    }
    const Value first = number(left, pos);
    const Value second = number(right, pos);
    const Op op = sign.size() == 1 ? Op::Less : Op::LessOrEqual;
    return sign.front() == '<' ? compareNumbers(op, first, second)
                               : compareNumbers(op, second, first);
}

} // namespace biotope::rules
