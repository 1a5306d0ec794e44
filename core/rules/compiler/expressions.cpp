#include "core/rules/compiler/expressions.h"
#include "core/rules/builtins/functions.h"
#include "core/rules/builtins/literals.h"
#include "core/rules/builtins/sequences.h"
#include "core/rules/compiler/access.h"
#include "core/rules/compiler/aggregates.h"
#include "core/rules/compiler/calls.h"
#include "core/rules/compiler/instruments.h"
#include "core/rules/compiler/iteration.h"
#include "core/rules/translation/advice.h"

namespace biotope::rules {
namespace {

/// A NaN spreads through arithmetic, so one check at its end will do.
Value operandOf(Translation& method, const Syntax& syntax)
{
    const Translation::Nesting nesting(method, syntax.pos);
    if (syntax.kind == Syntax::Binary) {
        Value value = operandOf(method, syntax[0]);
        for (size_t index = 1; index < syntax.size(); index += 2) {
            value = combine(method, syntax[index].text, value, operandOf(method, syntax[index + 1]),
                            syntax[index].pos);
        }
        return value;
    }
    if (syntax.kind != Syntax::Unary || syntax[0].text == "not") {
        return evaluate(method, syntax);
    }
    const Value value = operandOf(method, syntax[1]);
    if (syntax[0].text == "~") {
        return method.maths.binary(
            "^", valueOf(Type::Whole, method.maths.onlyWhole(value, syntax[1].pos)),
            method.maths.whole(-1), syntax.pos);
    }
    if (syntax[0].text == "-") {
        return method.maths.negated(value, syntax[1].pos);
    }
    return value.type == Type::Vector ? method.maths.asVector(value, syntax[1].pos)
                                      : method.maths.number(value, syntax[1].pos);
}

Value compared(Translation& method, const Syntax& syntax)
{
    const std::function<Value(const Value&, size_t)> from = [&](const Value& left, size_t index) {
        const Translation::Nesting nesting(method, syntax.pos);
        const Value right = evaluate(method, syntax[index + 1]);
        const Syntax& sign = syntax[index];
        Value holds =
            valueOf(Type::Bool, sign.text.ends_with("in")
                                    ? isMemberOf(method, left, right, sign.pos)
                                    : method.maths.compare(sign.text, left, right, sign.pos));
        holds.parts[0] =
            sign.text.starts_with("not") ? method.code.make(Op::Not, {holds[0]}) : holds[0];
        return index + 2 == syntax.size() ? holds
                                          : method.flow.choose(
                                                holds[0], [&] { return from(right, index + 2); },
                                                [&] { return method.maths.truth(false); });
    };
    return from(evaluate(method, syntax[0]), 1);
}

/// What a value can still be once its truth is known.
Value narrowed(const Translation& method, const Value& value, bool holds)
{
    if (holds) {
        return value.unwrapped();
    }
    if (value.type == Type::Crowd) {
        return {.absence = Absence::Empty};
    }
    return value.isAgent()                                    ? Value{.absence = value.absence}
           : value.type == Type::Bool && !value.mayBeAbsent() ? method.maths.truth(false)
                                                              : value;
}

// As in Python, the result is one of the two.
Value logicOf(Translation& method, const Syntax& syntax)
{
    Flow& flow = method.flow;
    Value value = evaluate(method, syntax[0]);
    for (size_t index = 1; index < syntax.size(); index += 2) {
        const bool both = syntax[index].text == "and";
        const Register truth = method.maths.truthOf(value, syntax[index - 1].pos);
        const std::string truthSlot = flow.hiddenName();
        const std::function<Value()> first = [&] {
            flow.locals()[truthSlot] = method.maths.truth(!both);
            return narrowed(method, value, !both);
        };
        const std::function<Value()> second = [&] {
            Value other = evaluate(method, syntax[index + 1]);
            flow.locals()[truthSlot] =
                Arithmetic::hasTruth(other)
                    ? valueOf(Type::Bool, method.maths.truthOf(other, syntax.pos))
                    : Value{Type::Unset};
            return other;
        };
        value = flow.choose(truth, both ? second : first, both ? first : second);
        const Value ofEither = flow.locals().extract(truthSlot).mapped();
        if (value.type == Type::Unset && ofEither.type == Type::Bool) {
            value = valueOf(Type::Truth, ofEither[0]);
        }
    }
    return value;
}

/// A call of sqrt or the like is as plain from its values as an operator is.
bool isWorthNoting(const Translation& method, const Syntax& syntax)
{
    if (syntax.kind == Syntax::Name) {
        return syntax.text != "True" && syntax.text != "False" && syntax.text != "None" &&
               syntax.text != "pi" && syntax.text != "tau";
    }
    return syntax.kind == Syntax::Chain &&
           (syntax.size() > 2 || syntax[1].kind != Syntax::Call ||
            method.module.functions.contains(syntax[0].text) ||
            contains(Strings{"random", "normal", "randint", "poisson", "exponential", "binomial",
                             "choice", "mean", "sum", "len", "any", "all", "length"},
                     syntax[0].text));
}

Value literalSequence(Translation& method, const Syntax& syntax)
{
    if (syntax.kind == Syntax::List && syntax.size() == 1 && syntax[0].kind == Syntax::Generator) {
        return listOf(method, syntax[0]);
    }
    std::vector<Value> items;
    for (const Syntax& item : syntax.children) {
        items.push_back(evaluate(method, item));
    }
    return sequenceOf(method, syntax.kind == Syntax::List ? Type::List : Type::Tuple,
                      std::move(items), syntax.pos);
}

/// Reads one item of a state, and not all of them to choose from. Nothing for any other attribute.
std::optional<Value> readItem(Translation& method, const Value& subject, const Syntax& name,
                              const Syntax& index)
{
    const Class* owner =
        subject.isAgent() || subject.type == Type::Class ? classOf(method, subject) : nullptr;
    if (owner == nullptr || !owner->lists.contains(name.text) ||
        (subject.type == Type::Self && !method.inTurn)) {
        return std::nullopt;
    }
    const size_t length = owner->lists.at(name.text);
    const Register checked = checkedIndex(method, evaluate(method, index[0]),
                                          method.code.whole(Word(length)), index.pos);
    return forIndex(method, checked, length, [&](size_t item) {
        return read(method, subject, itemName(name.text, item), name.pos);
    });
}

} // namespace

const Value& usable(const Value& value, SourcePos pos)
{
    if (value.type == Type::Later) {
        refuse(
            pos,
            Text::tr("this only asks, and is settled when all have stepped, so it has no "
                     "result to use; call it on a line of its own, and learn what came of "
                     "it in \"fed\", in \"born\" or in the next step, or let them take turns, with "
                     "order = \"shuffled\""));
    }
    return value;
}

Value evaluate(Translation& method, const Syntax& expression)
{
    Value value = usable(evaluateQuietly(method, expression), expression.pos);
    if (method.instrumentation.notes && isWorthNoting(method, expression)) {
        noteValue(method, expression.pos, shortFormOf(expression), value);
    }
    return value;
}

Value evaluateQuietly(Translation& method, const Syntax& expression)
{
    const Translation::Nesting nesting(method, expression.pos);
    switch (expression.kind) {
    case Syntax::Number:
    case Syntax::String:
        return literal(method, expression);
    case Syntax::Name:
        if (const auto value = findName(method, expression)) {
            return *value;
        }
        refuseUnknownName(method, expression);
    case Syntax::Chain:
        return evaluateChain(method, expression, expression.size());
    case Syntax::Unary:
        if (expression[0].text == "not") {
            return valueOf(Type::Bool,
                           method.code.make(Op::Not, {conditionOf(method, expression[1])}));
        }
        [[fallthrough]];
    case Syntax::Binary:
        return method.checks.notNan(operandOf(method, expression), expression.pos);
    case Syntax::Comparison:
        return compared(method, expression);
    case Syntax::Logic:
        return logicOf(method, expression);
    case Syntax::Conditional:
        return method.flow.choose(
            conditionOf(method, expression[1]), [&] { return evaluate(method, expression[0]); },
            [&] { return evaluate(method, expression[2]); });
    case Syntax::Keyword:
        refuse(expression.pos, Text::tr("values are given in order, without names; remove \"%1=\""),
               expression[0].text);
    case Syntax::List:
    case Syntax::Tuple:
        return literalSequence(method, expression);
    case Syntax::Dictionary:
        refuse(expression.pos,
               Text::tr("rules have no dictionaries or sets; use a list, or several states"));
    case Syntax::Generator:
        return listOf(method, expression);
    default:
        refuse(
            expression.pos,
            Text::tr(
                "a \"lambda\" stands only after key= or weight=; write a function with \"def\""));
    }
}

Value subscript(Translation& method, const Value& items, const Value& index, SourcePos pos)
{
    if (!items.isSequence() && items.type != Type::Crowd && items.type != Type::Range &&
        items.type != Type::Loci) {
        refuse(pos, Text::tr("this must be %1, but it is %2"), nameOf(Type::List),
               nameOf(items.type));
    }
    const Value group = method.checks.present(items, pos);
    return memberOf(method, group, checkedIndex(method, index, sizeOf(method, group, pos), pos),
                    pos);
}

Register conditionOf(Translation& method, const Syntax& expression)
{
    if (expression.kind != Syntax::Logic) {
        const Value value = evaluate(method, expression);
        return method.maths.truthOf(
            value.type == Type::Links ? Source(method, value, expression.pos).indexable() : value,
            expression.pos);
    }
    const Translation::Nesting nesting(method, expression.pos);
    Register holds = conditionOf(method, expression[0]);
    for (size_t index = 1; index < expression.size(); index += 2) {
        const bool both = expression[index].text == "and";
        const std::function<Value()> settled = [&] { return method.maths.truth(!both); };
        const std::function<Value()> next = [&] {
            return valueOf(Type::Bool, conditionOf(method, expression[index + 1]));
        };
        holds = method.flow.choose(holds, both ? next : settled, both ? settled : next)[0];
    }
    return holds;
}

std::optional<Value> findName(Translation& method, const Syntax& name)
{
    const Module& module = method.module;
    if (const auto local = method.flow.locals().find(name.text);
        local != method.flow.locals().end()) {
        const Value& value = local->second;
        if (value.type == Type::Unset) {
            refuse(name.pos,
                   Text::tr("\"%1\" is missing here in some cases, or of another type; "
                            "give it a first value before the \"if\" or the loop"),
                   name.text);
        }
        return value.absence == Absence::Unassigned ? method.checks.present(value, name.pos)
                                                    : value;
    }
    if (module.constants.contains(name.text)) {
        return method.constant(module.constants.at(name.text));
    }
    if (module.find(name.text) != nullptr) {
        return Value{.type = Type::Class, .text = name.text};
    }
    return builtInValue(method, name.text, name.pos);
}

Value evaluateChain(Translation& method, const Syntax& chain, size_t count)
{
    const auto isCall = [&](size_t index) {
        return index < count && chain[index].kind == Syntax::Call;
    };
    const bool calls = chain[0].kind == Syntax::Name && isCall(1);
    if (chain[0].kind == Syntax::Name && !calls && !findName(method, chain[0])) {
        refuseUnknownName(method, chain[0], true);
    }
    Value value =
        calls ? callFunction(method, chain[0], chain[1]) : evaluateQuietly(method, chain[0]);
    for (size_t index = calls ? 2 : 1; index < count; ++index) {
        if (isCall(index)) {
            refuse(chain[index].pos,
                   Text::tr("%1 cannot be called; is a * missing before the bracket?"),
                   nameOf(value.type));
        }
        if (chain[index].kind == Syntax::Index) {
            value = subscript(method, usable(value, chain.pos), evaluate(method, chain[index][0]),
                              chain[index].pos);
            continue;
        }
        const Syntax& name = chain[index][0];
        if (index == 1 && value.mayBeAbsent()) {
            noteValue(method, chain.pos, shortFormOf(chain[0]), value);
        }
        const Value subject = method.checks.present(usable(value, chain.pos), name.pos);
        if (const auto item = index + 1 < count && chain[index + 1].kind == Syntax::Index
                                  ? readItem(method, subject, name, chain[index + 1])
                                  : std::nullopt) {
            value = *item;
            ++index;
        } else {
            value = isCall(index + 1) ? callMethod(method, subject, name, chain[++index])
                                      : read(method, subject, name.text, name.pos);
        }
    }
    return value;
}

} // namespace biotope::rules
