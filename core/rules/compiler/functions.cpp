#include "core/rules/compiler/functions.h"
#include "core/text/regex.h"

namespace biotope::rules {
namespace {

/// A call, with short ways to write its formula.
class Formula {
public:
    Formula(Translation& translation, const Arguments& arguments)
        : method(translation), maths(translation.maths), call(arguments)
    {
    }

    Register number(size_t index) const { return maths.realOf(call[index], call.positions[index]); }
    Value vector(size_t index) const { return maths.asVector(call[index], call.positions[index]); }
    Register real(float value) const { return maths.code.real(value); }
    template <typename... Registers>
    Register operator()(Op op, Registers... inputs) const
    {
        return maths.code.make(op, {inputs...});
    }
    Value binary(const char* sign, const Value& left, const Value& right) const
    {
        return maths.binary(sign, left, right, call.pos);
    }
    Value heading(Register angle) const
    {
        const auto known = maths.code.constantOf(angle);
        if (known && std::abs(std::bit_cast<float>(*known)) < 1e6F) {
            const Vec2 along = direction(std::bit_cast<float>(*known));
            return vectorOf(real(along.x), real(along.y));
        }
        const Register cosine = (*this)(Op::Direction, angle);
        return vectorOf(cosine, cosine + 1);
    }
    /// `value` itself if the argument is whole already.
    Value whole(Register value) const
    {
        if (call[0].isWhole()) {
            return scalar(Type::Whole, call[0][0]);
        }
        method.countUnless((*this)(Op::Less, (*this)(Op::Absolute, value), real(0x1p31F)),
                           call.pos);
        return scalar(Type::Whole, (*this)(Op::ToWhole, value));
    }
    /// `second` where it lies beyond `first` in the way of `sign`.
    Value extreme(const char* sign, const Value& first, const Value& second) const
    {
        return maths.select(maths.compare(sign, second, first, call.pos), second, first);
    }

    Translation& method;
    const Arithmetic& maths;
    const Arguments& call;
};

Value decimal(Register value)
{
    return scalar(Type::Real, value);
}

template <Op op>
Value plain(const Formula& f)
{
    return decimal(f(op, f.number(0)));
}

Value absolute(const Formula& f)
{
    return f.call[0].isWhole() ? f.extreme(">", f.call[0], f.maths.negated(f.call[0], f.call.pos))
                               : plain<Op::Absolute>(f);
}

Value extreme(const Formula& f)
{
    Value best = f.call[0];
    for (const Value& other : std::span(f.call.values).subspan(1)) {
        best = f.extreme(f.call.name == "min" ? "<" : ">", best, other);
    }
    return best;
}

Value arc(const Formula& f)
{
    const Register x = f.number(0);
    const Register other = f(Op::Root, f(Op::Subtract, f.real(1), f(Op::Multiply, x, x)));
    return decimal(f.call.name == "acos" ? f(Op::Angle, x, other) : f(Op::Angle, other, x));
}

Value hyperbolicTangent(const Formula& f)
{
    const Register grown = f(Op::Exponential, f(Op::Multiply, f.real(2), f.number(0)));
    return decimal(
        f(Op::Subtract, f.real(1), f(Op::Divide, f.real(2), f(Op::Add, grown, f.real(1)))));
}

Value unitOf(const Formula& f)
{
    const Register size = f.maths.lengthOf(f.vector(0));
    const Value scaled = f.binary("/", f.vector(0), decimal(size));
    return f.maths.select(f(Op::LessOrEqual, size, f.real(1e-15F)), f.maths.whole(0), scaled);
}

Value limited(const Formula& f)
{
    const Register size = f.maths.lengthOf(f.vector(0));
    const Value scaled = f.binary("*", f.vector(0), decimal(f(Op::Divide, f.number(1), size)));
    return f.maths.select(f(Op::Less, f.number(1), size), scaled, f.vector(0));
}

Register crossOf(const Formula& f, const Value& a, const Value& b)
{
    const Register first = f(Op::Multiply, a[0], b[1]);
    return f(Op::Subtract, first, f(Op::Multiply, a[1], b[0]));
}

Value rotatedBy(const Formula& f)
{
    const Value turn = f.heading(f.number(1));
    const Value swapped = vectorOf(turn[1], turn[0]);
    const Register x = crossOf(f, f.vector(0), swapped);
    return vectorOf(x, f.maths.dot(f.vector(0), swapped));
}

Value drawn(const Formula& f)
{
    f.method.require(Need::Change, f.call.name, f.call.pos);
    const bool even = f.call.name == "random";
    const Register draw = even ? f.method.uniform() : f.method.normal();
    if (f.call.size() == 0) {
        return decimal(draw);
    }
    f.call.expect(2, 2);
    const Register first = f.number(0);
    const Register scale = even ? f(Op::Subtract, f.number(1), first) : f.number(1);
    return decimal(f(Op::Add, first, f(Op::Multiply, scale, draw)));
}

Value mix(const Formula& f)
{
    const Value from = f.call[0].isNumber() ? decimal(f.number(0)) : f.call[0];
    Value result = f.maths.widened(f.call[1], from);
    if (result.type > Type::Colour || result.type != from.type) {
        refuse(f.call.pos, Text::tr("mix() takes two colours such as \"#ff8800\", two numbers or "
                                    "two vectors"));
    }
    const Register share = f.maths.clamped(f.number(2), 0, 1);
    for (size_t part = 0; part < result.parts.size() && result[part] != noRegister; ++part) {
        result.parts[part] = f(Op::Add, from[part],
                               f(Op::Multiply, f(Op::Subtract, result[part], from[part]), share));
    }
    return result;
}

Value hue(const Formula& f)
{
    Value colour{Type::Colour};
    for (size_t part = 0; part < colour.parts.size(); ++part) {
        const Register turns = f(Op::Subtract, f.number(0), f.real(float(part) / 3));
        const Register away = f(Op::Absolute, f(Op::Subtract, turns, f(Op::Round, turns)));
        colour.parts[part] = f.maths.clamped(
            f(Op::Subtract, f.real(1.7F), f(Op::Multiply, away, f.real(4.2F))), 0.3F, 1);
    }
    return colour;
}

Value range(const Formula& f)
{
    for (size_t index = 0; index < f.call.size(); ++index) {
        if (!f.call[index].isWhole() || !f.maths.code.constantOf(f.call[index][0]) ||
            (index == 2 && f.maths.code.constantOf(f.call[index][0]) == 0)) {
            refuse(f.call.positions[index],
                   Text::tr("a range is of fixed whole numbers, so that every step ends; write "
                            "range(10), and leave the loop with \"break\""));
        }
    }
    const size_t count = f.call.size();
    return {Type::Range,
            {count > 1 ? f.call[0][0] : f.maths.code.whole(0), f.call[count > 1 ? 1 : 0][0],
             count > 2 ? f.call[2][0] : f.maths.code.whole(1)}};
}

struct Function {
    size_t least;
    size_t most;
    Value (*formula)(const Formula&);
};

const std::map<std::string, Function>& functions()
{
    using F = const Formula&;
    static const std::map<std::string, Function> all{
        {"vec",
         {2, 2, [](F f) { return Value{Type::Vector, {f.number(0), f.number(1), noRegister}}; }}},
        {"unit", {1, 1, unitOf}},
        {"length", {1, 1, [](F f) { return decimal(f.maths.lengthOf(f.vector(0))); }}},
        {"direction", {1, 1, [](F f) { return f.heading(f.number(0)); }}},
        {"angle",
         {1, 1, [](F f) { return decimal(f(Op::Angle, f.vector(0)[0], f.vector(0)[1])); }}},
        {"dot", {2, 2, [](F f) { return decimal(f.maths.dot(f.vector(0), f.vector(1))); }}},
        {"cross", {2, 2, [](F f) { return decimal(crossOf(f, f.vector(0), f.vector(1))); }}},
        {"rotate", {2, 2, rotatedBy}},
        {"limit", {2, 2, limited}},
        {"abs", {1, 1, absolute}},
        {"min", {2, SIZE_MAX, extreme}},
        {"max", {2, SIZE_MAX, extreme}},
        {"clamp",
         {3, 3,
          [](F f) { return f.extreme("<", f.extreme(">", f.call[0], f.call[1]), f.call[2]); }}},
        {"sqrt", {1, 1, plain<Op::Root>}},
        {"exp", {1, 1, plain<Op::Exponential>}},
        {"log", {1, 1, plain<Op::Logarithm>}},
        {"cos", {1, 1, [](F f) { return decimal(f.heading(f.number(0))[0]); }}},
        {"sin", {1, 1, [](F f) { return decimal(f.heading(f.number(0))[1]); }}},
        {"tan",
         {1, 1,
          [](F f) {
              const Value along = f.heading(f.number(0));
              return decimal(f(Op::Divide, along[1], along[0]));
          }}},
        {"acos", {1, 1, arc}},
        {"asin", {1, 1, arc}},
        {"atan", {1, 1, [](F f) { return decimal(f(Op::Angle, f.real(1), f.number(0))); }}},
        {"atan2", {2, 2, [](F f) { return decimal(f(Op::Angle, f.number(1), f.number(0))); }}},
        {"tanh", {1, 1, hyperbolicTangent}},
        {"floor", {1, 1, [](F f) { return f.whole(f(Op::Floor, f.number(0))); }}},
        {"ceil",
         {1, 1,
          [](F f) {
              return f.whole(f(Op::Subtract, f.real(0),
                               f(Op::Floor, f(Op::Subtract, f.real(0), f.number(0)))));
          }}},
        {"round", {1, 1, [](F f) { return f.whole(f(Op::Round, f.number(0))); }}},
        {"int", {1, 1, [](F f) { return f.whole(f.number(0)); }}},
        {"float", {1, 1, [](F f) { return decimal(f.number(0)); }}},
        {"bool",
         {1, 1,
          [](F f) { return scalar(Type::Bool, f.maths.truthOf(f.call[0], f.call.positions[0])); }}},
        {"random", {0, 2, drawn}},
        {"normal", {0, 2, drawn}},
        {"mix", {3, 3, mix}},
        {"rgb",
         {3, 3, [](F f) { return Value{Type::Colour, {f.number(0), f.number(1), f.number(2)}}; }}},
        {"hue", {1, 1, hue}},
        {"range", {1, 3, range}}};
    return all;
}

Value colourOf(Builder& code, const std::string& text, SourcePos pos)
{
    static const Regex form("\\A#([0-9a-fA-F]{3}){1,2}\\z");
    if (!form.occursIn(text)) {
        refuse(pos,
               Text::tr("a colour is written as \"#ff8800\", or made by mix(), rgb() or hue()"));
    }
    const int digits = int(text.size()) / 3;
    Value colour{Type::Colour};
    for (int part = 0; part < 3; ++part) {
        colour.parts[size_t(part)] =
            code.real(float(std::stoi(text.substr(1 + part * digits, digits), nullptr, 16)) /
                      (digits == 1 ? 15.F : 255.F));
    }
    return colour;
}

} // namespace

std::optional<Value> callBuiltIn(Translation& method, const Arguments& call)
{
    const auto found = functions().find(call.name);
    if (found == functions().end()) {
        return std::nullopt;
    }
    call.expect(found->second.least, found->second.most);
    return found->second.formula(Formula(method, call));
}

std::optional<Value> builtInValue(Translation& method, const std::string& name, SourcePos pos)
{
    static const std::map<std::string, float> numbers{
        {"pi", pi}, {"tau", fullTurn}, {"inf", std::numeric_limits<float>::infinity()}};
    static const std::map<std::string, Input> givens{{"dt", Input::TimeStep},
                                                     {"time", Input::Time},
                                                     {"width", Input::Width},
                                                     {"height", Input::Height}};
    if (numbers.contains(name)) {
        return method.maths.real(numbers.at(name));
    }
    if (givens.contains(name)) {
        method.require(givens.at(name) <= Input::Time ? Need::Clock : Need::Arena, name, pos);
        return decimal(method.code.given(givens.at(name)));
    }
    if (name == "True" || name == "False") {
        return method.maths.truth(name == "True");
    }
    return name == "None" ? std::optional(Value()) : std::nullopt;
}

Value literal(Translation& method, const Syntax& syntax)
{
    if (syntax.kind == Syntax::String) {
        const std::string text = contentsOf(syntax);
        return text.starts_with('#') ? colourOf(method.code, text, syntax.pos)
                                     : Value{.type = Type::Text, .text = text};
    }
    const std::string digits = replaced(syntax.text, '_', "");
    if (digits.find_first_not_of("0123456789") == std::string::npos) {
        if (const auto whole = parseNumber<Word>(digits)) {
            return method.maths.whole(*whole);
        }
        refuse(syntax.pos,
               Text::tr("whole numbers end at %1; write a larger one with a decimal point"),
               std::numeric_limits<Word>::max());
    }
    const auto number = parseNumber<double>(digits);
    if (!number || *number > 1e38) {
        refuse(syntax.pos, Text::tr("this must be from %1 to %2"), -1e38, 1e38);
    }
    return method.maths.real(float(*number));
}

} // namespace biotope::rules
