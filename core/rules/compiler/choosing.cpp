#include "core/rules/compiler/choosing.h"
#include "core/rules/builtins/sequences.h"
#include "core/rules/compiler/aggregates.h"
#include "core/rules/compiler/calls.h"
#include "core/rules/compiler/expressions.h"
#include "core/rules/syntax/vocabulary.h"

namespace biotope::rules {

namespace {

/// The values of the keywords that follow the group, in the order of `allowed`, or null.
std::vector<const Syntax*> keywordsOf(const Syntax& name, const Syntax& call,
                                      const Strings& allowed)
{
    std::vector<const Syntax*> values(allowed.size());
    if (call.size() == 0) {
        Arguments{name.text, name.pos}.expect(1, 1);
    }
    for (const Syntax& argument : call.from(1)) {
        if (argument.kind != Syntax::Keyword) {
            Arguments{name.text, name.pos}.expect(1, 1);
        }
        const ptrdiff_t index = indexOf(allowed, argument[0].text);
        if (index < 0 || std::exchange(values[size_t(index)], &argument[1]) != nullptr) {
            refuse(argument.pos, Text::tr("\"%1=\" cannot stand here; write it as in %2"),
                   argument[0].text, termOf(name.text)->usage);
        }
    }
    return values;
}

/// `key` is a lambda, or the name of a function.
Value keyOf(Translation& method, const Syntax& key, const Value& item)
{
    Value result;
    if (key.kind == Syntax::Lambda) {
        hiding(method, {key[0].text}, [&] {
            method.flow.locals()[key[0].text] = borrowed(item);
            result = evaluate(method, key[1]);
        });
    } else if (key.kind == Syntax::Name) {
        result = callByName(method, key, {key.text, key.pos, {item}, {key.pos}});
    } else {
        refuse(key.pos, Text::tr("this must be a function, such as lambda a: a.fitness"));
    }
    return method.maths.number(result, key.pos);
}

/// The best value, or None.
Value extremeValue(Translation& method, const Source& source, const char* sign)
{
    const HiddenLocal best(method.flow, {});
    source.forEach([&](const Value& item) {
        const Value number = method.maths.number(item, source.pos());
        const Value former = best.get();
        if (former.type == Type::None) {
            best.set(number);
            return;
        }
        Register beats = method.maths.compare(sign, number, former.unwrapped(), source.pos());
        beats = former.mayBeAbsent() ? method.code.make(Op::Or, {former.absent(), beats}) : beats;
        best.set(method.joining.select(beats, number, former.unwrapped()));
    });
    return best.take();
}

/// The member with the best key, or None. Where there is no chance, the first wins a tie.
Value extremeMember(Translation& method, const Source& source, const char* sign, const Syntax& key)
{
    Flow& flow = method.flow;
    Builder& code = method.code;
    const HiddenLocal best(flow, {});
    const HiddenLocal bestKey(flow, {});
    const HiddenLocal ties(flow, method.maths.real(1));
    source.forEach([&](const Value& item) {
        const Value itsKey = keyOf(method, key, item);
        const Value former = bestKey.get();
        const auto win = [&] {
            best.set(item);
            bestKey.set(itsKey);
            ties.set(method.maths.real(1));
        };
        const auto drawLots = [&] {
            ties.set(valueOf(Type::Real, code.make(Op::Add, {ties.get()[0], code.real(1)})));
            const Register share = code.make(Op::Multiply, {method.uniform(), ties.get()[0]});
            flow.branch(code.make(Op::Less, {share, code.real(1)}), [&] { best.set(item); }, [] {});
        };
        if (former.type == Type::None) {
            win();
            return;
        }
        const Register beats = method.maths.compare(sign, itsKey, former.unwrapped(), key.pos);
        flow.branch(
            former.mayBeAbsent() ? code.make(Op::Or, {former.absent(), beats}) : beats, win, [&] {
                if (method.hook > Hook::Look && !method.checks.inBreakpoint) {
                    flow.branch(method.maths.compare("==", itsKey, former.unwrapped(), key.pos),
                                drawLots, [] {});
                }
            });
    });
    ties.take();
    bestKey.take();
    return best.take();
}

Value extremeOf(Translation& method, const Syntax& name, const Syntax& call)
{
    const auto keywords = keywordsOf(name, call, {"key", "default"});
    const Source source(method, call[0]);
    const auto fallback =
        keywords[1] != nullptr ? std::optional(evaluate(method, *keywords[1])) : std::nullopt;
    const char* sign = name.isName("min") ? "<" : ">";
    const Value best = keywords[0] != nullptr ? extremeMember(method, source, sign, *keywords[0])
                                              : extremeValue(method, source, sign);
    const Register empty =
        best.mayBeAbsent() ? best.absent() : method.code.truth(best.type == Type::None);
    if (fallback) {
        return method.joining.select(empty, *fallback, best.unwrapped());
    }
    method.checks.require(
        method.code.make(Op::Not, {empty}), name.pos,
        Text::mark(
            "there is nobody to take the %3 of; give it a default=, or test for that with \"if\""),
        {.word = name.text});
    return best.type == Type::None ? method.maths.whole(0) : best.unwrapped();
}

/// A Tuple of the group, the list of its weights' running sums, and their total.
Value tableOfWeights(Translation& method, const Syntax& syntax, const Syntax& weight)
{
    Builder& code = method.code;
    const Value group = Source(method, syntax).indexable();
    const Register size = sizeOf(method, group, syntax.pos);
    const Register sums = code.make(Op::NewList, {});
    const HiddenLocal total(method.flow, method.maths.real(0));
    repeat(method, size, group.type == Type::Range, syntax.pos, [&](Register index) {
        const Register own = method.maths.asReal(
            keyOf(method, weight, memberOf(method, group, index, syntax.pos)), weight.pos);
        const Register sum = code.make(Op::Add, {total.get()[0], own});
        const Register isFinite = code.make(Op::IsFinite, {sum});
        method.checks.require(
            code.make(Op::And, {code.make(Op::LessOrEqual, {code.real(0), own}), isFinite}),
            weight.pos, Text::mark("a weight must be finite and at least 0, but this is %1"),
            {own});
        code.effect(Op::Push, {sum}, 0, sums);
        total.set(valueOf(Type::Real, sum));
    });
    return {.type = Type::Tuple,
            .items = {group,
                      {Type::Crowd, {size, noRegister, noRegister, noRegister}, 0, sums},
                      total.take()}};
}

Value choiceOf(Translation& method, const Syntax& name, const Syntax& call)
{
    method.permit(Need::Change, name.text, name.pos);
    Builder& code = method.code;
    const auto nobody = [] { return Value(); };
    if (const Syntax* weight = keywordsOf(name, call, {"weight"}).front()) {
        const Value table =
            workedOutOnce(method, call, [&] { return tableOfWeights(method, call[0], *weight); });
        const Value& sums = table.items[1];
        const Register total = table.items[2][0];
        return method.flow.choose(
            code.make(Op::Less, {code.real(0), total}),
            [&] {
                const Register drawn =
                    code.make(Op::Between, {code.real(0), total, method.uniform()});
                return memberOf(method, table.items[0],
                                code.make(Op::Bisect, {drawn, sums[0]}, 0, sums.list), name.pos);
            },
            nobody);
    }
    const Value group =
        workedOutOnce(method, call, [&] { return Source(method, call[0]).indexable(); });
    const Register size = sizeOf(method, group, call[0].pos);
    return method.flow.choose(
        code.make(Op::LessWhole, {code.whole(0), size}),
        [&] {
            return memberOf(method, group, code.make(Op::ModuloWhole, {method.randomKey(), size}),
                            name.pos);
        },
        nobody);
}

} // namespace

std::optional<Value> chooseFrom(Translation& method, const Syntax& name, const Syntax& call)
{
    if (name.isName("choice")) {
        return choiceOf(method, name, call);
    }
    if ((name.isName("min") || name.isName("max")) &&
        (call.size() == 1 || (call.size() > 1 && call[1].kind == Syntax::Keyword))) {
        return workedOutOnce(method, call, [&] { return extremeOf(method, name, call); });
    }
    return std::nullopt;
}

Value shuffledOf(Translation& method, const Syntax& group)
{
    method.permit(Need::Change, "shuffled", group.pos);
    Value list = Source(method, group).listed();
    method.code.effect(Op::Shuffle, {method.randomKey(), list[0]}, 0, list.list);
    return list;
}

} // namespace biotope::rules
