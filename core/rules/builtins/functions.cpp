#include "core/rules/builtins/functions.h"
#include "core/rules/maths/elementary.h"

namespace biotope::rules {
namespace {

/// `rounded` is the first argument without its fraction.
Value wholeOf(const Formula& f, Register rounded)
{
    const Value given = f.number(0);
    if (given.isWhole()) {
        return valueOf(Type::Whole, given[0]);
    }
    const Register wasWhole = given.type == Type::Either ? given[2] : f.maths.code.truth(false);
    const Register fits = f.maths.code.magnitudeOf(rounded) < 63
                              ? f.maths.code.truth(true)
                              : f(Op::And, {f(Op::LessOrEqual, f.real(-0x1p63), rounded),
                                            f(Op::Less, rounded, f.real(0x1p63))});
    f.method.checks.require(f(Op::Or, wasWhole, fits), f.call.pos,
                            Text::mark("%3(%1) is beyond the whole numbers, which have 64 bits"),
                            {.first = given[0], .word = f.call.name});
    const Register whole = f(Op::ToWhole, rounded);
    return valueOf(Type::Whole,
                   given.type == Type::Either ? f(Op::Select, wasWhole, given[1], whole) : whole);
}

Value roundedOf(const Formula& f)
{
    if (f.call.size() == 2) {
        refuse(f.call.positions[1],
               Text::tr(
                   "rules round only to whole numbers; for two digits write round(x * 100) / 100"));
    }
    return wholeOf(f, f(Op::Round, f.decimal(0)));
}

Value absoluteOf(const Formula& f)
{
    const Value given = f.number(0);
    return given.type == Type::Real ? decimalOf(f(Op::Absolute, given[0]))
                                    : f.extreme(">", given, f.maths.negated(given, f.call.pos));
}

Value extremeOfValues(const Formula& f)
{
    Value best = f.number(0);
    for (size_t index = 1; index < f.call.size(); ++index) {
        best = f.extreme(f.call.name == "min" ? "<" : ">", best, f.number(index));
    }
    return best;
}

Value clampedOf(const Formula& f)
{
    const Value given = f.number(0);
    const Value raised = f.extreme(">", given, f.number(1));
    return f.extreme("<", raised, f.number(2));
}

Value rootOf(const Formula& f)
{
    const Register x = f.decimal(0);
    f.requireDomain(f(Op::LessOrEqual, f.real(0), x), x);
    return decimalOf(f(Op::Root, x));
}

Value exponentialOf(const Formula& f)
{
    const Register x = f.decimal(0);
    const Register power = f(Op::Exponential, x);
    const Register infinite = f(Op::Not, f(Op::IsFinite, x));
    f.method.checks.require(f(Op::Or, infinite, f(Op::IsFinite, power)), f.call.pos,
                            Text::mark("exp(%1) is too large for a decimal number"), {x});
    return decimalOf(power);
}

Value logarithmOf(const Formula& f)
{
    const auto of = [&](size_t index) {
        const Register x = f.decimal(index);
        f.requireDomain(f(Op::Less, f.real(0), x), x);
        return decimalOf(f(Op::Logarithm, x));
    };
    const Value first = of(0);
    return f.call.size() == 1 ? first : f.checked(f.maths.binary("/", first, of(1), f.call.pos));
}

template <Op op>
Value arcOf(const Formula& f)
{
    const Register x = f.decimal(0);
    f.requireDomain(f.maths.within(x, 1), x);
    return decimalOf(f(op, x));
}

// Adding 0 makes -0.0 into 0.0, so that a vector without length has the angle 0.
Value angleOfVector(const Formula& f)
{
    const Value vector = f.vector(0);
    const Register y = f(Op::Add, vector[1], f.real(0));
    return decimalOf(f(Op::ArcTangent, y, f(Op::Add, vector[0], f.real(0))));
}

/// `vector` times or over `factor` where `truth` holds.
Value scaledWhere(const Formula& f, Register truth, Op op, const Value& vector, Register factor,
                  const Value& otherwise)
{
    const Register x = f(op, vector[0], factor);
    return f.method.joining.select(truth, vectorOf(x, f(op, vector[1], factor)), otherwise);
}

Value unitOf(const Formula& f)
{
    const Value vector = f.vector(0);
    const Register size = f.maths.lengthOf(vector);
    f.requireDomain(f(Op::IsFinite, size), size);
    const Value result = scaledWhere(f, f(Op::Less, f.real(0), size), Op::Divide, vector, size,
                                     vectorOf(f.real(0), f.real(0)));
    for (const size_t part : {0U, 1U}) {
        if (!f.maths.code.constantOf(result[part])) {
            f.maths.code.promise(result[part], 2);
        }
    }
    return result;
}

Value limitedOf(const Formula& f)
{
    const Value vector = f.vector(0);
    const Register most = f.decimal(1);
    const Register size = f.maths.lengthOf(vector);
    f.requireDomain(f(Op::IsFinite, size), size);
    const Register factor = f(Op::Divide, most, size);
    return f.checked(scaledWhere(f, f(Op::Less, most, size), Op::Multiply, vector, factor, vector));
}

Register crossOf(const Formula& f, const Value& a, const Value& b)
{
    const Register first = f(Op::Multiply, a[0], b[1]);
    return f(Op::Subtract, first, f(Op::Multiply, a[1], b[0]));
}

template <bool crosses>
Value productOf(const Formula& f)
{
    const Value first = f.vector(0);
    const Value second = f.vector(1);
    return f.checked(decimalOf(crosses ? crossOf(f, first, second) : f.maths.dot(first, second)));
}

Value rotatedBy(const Formula& f)
{
    const Value vector = f.vector(0);
    const Value turn = f.heading(f.angle(1));
    const Value swapped = vectorOf(turn[1], turn[0]);
    const Register x = crossOf(f, vector, swapped);
    return f.checked(vectorOf(x, f.maths.dot(vector, swapped)));
}

Value mixOf(const Formula& f)
{
    const auto end = [&](size_t index) {
        const Value& other = f.call[1 - index];
        return other.type == Type::Vector ? f.vector(index)
               : f.call[index].isNumber()
                   ? decimalOf(f.decimal(index))
                   : f.method.checks.present(f.call[index], f.call.positions[index]);
    };
    const Value from = end(0);
    Value result = end(1);
    if (result.type > Type::Colour || result.type != from.type) {
        refuse(f.call.pos, Text::tr("mix() takes two colours such as \"#ff8800\", two numbers or "
                                    "two vectors"));
    }
    const Register share = f.maths.clamped(f.decimal(2), 0, 1);
    if (!f.maths.code.constantOf(share)) {
        f.maths.code.promise(share, 1);
    }
    for (size_t part = 0; result[part] != noRegister; ++part) {
        result.parts[part] = f(Op::Add, from[part],
                               f(Op::Multiply, f(Op::Subtract, result[part], from[part]), share));
    }
    return f.checked(result);
}

Value hueOf(const Formula& f)
{
    const Register given = f.angle(0);
    Value colour{Type::Colour};
    for (size_t part = 0; part < 3; ++part) {
        const Register turns = f(Op::Subtract, given, f.real(double(part) / 3));
        const Register away = f(Op::Absolute, f(Op::Subtract, turns, f(Op::Round, turns)));
        const Register fading = f(Op::Multiply, away, f.real(4.2));
        colour.parts[part] = f.maths.clamped(f(Op::Subtract, f.real(1.7), fading), 0.3, 1);
    }
    return colour;
}

template <Type type>
Value fromParts(const Formula& f)
{
    Value value{type};
    for (size_t part = 0; part < f.call.size(); ++part) {
        value.parts[part] = f.decimal(part);
    }
    return value;
}

Value rangeOf(const Formula& f)
{
    Builder& code = f.maths.code;
    std::array bounds{code.whole(0), code.whole(0), code.whole(1)};
    for (size_t index = 0; index < f.call.size(); ++index) {
        bounds[f.call.size() == 1 ? 1 : index] =
            f.maths.onlyWhole(f.call[index], f.call.positions[index]);
    }
    f.method.checks.require(f(Op::Not, f.maths.isZeroWhole(bounds[2])), f.call.pos,
                            Text::mark("a range cannot go in strides of 0"));
    return valueOf(Type::Range, bounds[0], f(Op::RangeLength, bounds[0], bounds[1], bounds[2]),
                   bounds[2]);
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
        {"vec", {2, 2, fromParts<Type::Vector>}},
        {"unit", {1, 1, unitOf}},
        {"length", {1, 1, [](F f) { return decimalOf(f.maths.lengthOf(f.vector(0))); }}},
        {"direction", {1, 1, [](F f) { return f.heading(f.angle(0)); }}},
        {"angle", {1, 1, angleOfVector}},
        {"dot", {2, 2, productOf<false>}},
        {"cross", {2, 2, productOf<true>}},
        {"rotate", {2, 2, rotatedBy}},
        {"limit", {2, 2, limitedOf}},
        {"abs", {1, 1, absoluteOf}},
        {"min", {2, SIZE_MAX, extremeOfValues}},
        {"max", {2, SIZE_MAX, extremeOfValues}},
        {"clamp", {3, 3, clampedOf}},
        {"sqrt", {1, 1, rootOf}},
        {"exp", {1, 1, exponentialOf}},
        {"log", {1, 2, logarithmOf}},
        {"cos", {1, 1, [](F f) { return decimalOf(f(Op::Cosine, f.angle(0))); }}},
        {"sin", {1, 1, [](F f) { return decimalOf(f(Op::Sine, f.angle(0))); }}},
        {"tan", {1, 1, [](F f) { return decimalOf(f(Op::Tangent, f.angle(0))); }}},
        {"acos", {1, 1, arcOf<Op::ArcCosine>}},
        {"asin", {1, 1, arcOf<Op::ArcSine>}},
        {"atan",
         {1, 1, [](F f) { return decimalOf(f(Op::ArcTangent, {f.decimal(0), f.real(1)})); }}},
        {"atan2",
         {2, 2, [](F f) { return decimalOf(f(Op::ArcTangent, {f.decimal(0), f.decimal(1)})); }}},
        {"tanh", {1, 1, [](F f) { return decimalOf(f(Op::Tanh, f.decimal(0))); }}},
        {"floor", {1, 1, [](F f) { return wholeOf(f, f(Op::Floor, f.decimal(0))); }}},
        {"ceil",
         {1, 1,
          [](F f) {
              return wholeOf(f, f(Op::Negate, f(Op::Floor, f(Op::Negate, f.decimal(0)))));
          }}},
        {"round", {1, 2, roundedOf}},
        {"int", {1, 1, [](F f) { return wholeOf(f, f.decimal(0)); }}},
        {"float", {1, 1, [](F f) { return decimalOf(f.decimal(0)); }}},
        {"bool",
         {1, 1,
          [](F f) {
              return valueOf(Type::Bool, f.maths.truthOf(f.call[0], f.call.positions[0]));
          }}},
        {"random", {0, 2, drawn}},
        {"normal", {0, 2, drawn}},
        {"randint", {2, 2, wholeDraw}},
        {"exponential", {1, 1, waitingTime}},
        {"poisson", {1, 1, poissonDraw}},
        {"binomial", {2, 2, binomialDraw}},
        {"mix", {3, 3, mixOf}},
        {"rgb", {3, 3, fromParts<Type::Colour>}},
        {"hue", {1, 1, hueOf}},
        {"range", {1, 3, rangeOf}}};
    return all;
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
    static const std::map<std::string, double> numbers{
        {"pi", std::numbers::pi}, {"tau", 2 * std::numbers::pi}, {"inf", maths::infinity}};
    static const std::map<std::string, Input> inputs{{"dt", Input::TimeStep},
                                                     {"steps", Input::Steps},
                                                     {"width", Input::Width},
                                                     {"height", Input::Height}};
    if (numbers.contains(name)) {
        return method.maths.real(numbers.at(name));
    }
    if (name == "time") {
        method.permit(Need::Clock, name, pos);
        const Value steps = method.input(Input::Steps);
        return method.maths.binary("*", steps, method.input(Input::TimeStep), pos);
    }
    if (inputs.contains(name)) {
        method.permit(name == "dt" || name == "steps" ? Need::Clock : Need::Arena, name, pos);
        return method.input(inputs.at(name));
    }
    if (name == "True" || name == "False") {
        return method.maths.truth(name == "True");
    }
    return name == "None" ? std::optional(Value()) : std::nullopt;
}

} // namespace biotope::rules
