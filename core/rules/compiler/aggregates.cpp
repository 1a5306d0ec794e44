#include "core/rules/compiler/aggregates.h"
#include "core/rules/compiler/choosing.h"
#include "core/rules/compiler/expressions.h"
#include "core/rules/ir/magnitude.h"
#include "core/rules/syntax/vocabulary.h"

namespace biotope::rules {

namespace {

// The heart of most cellular automata is one operation, which reads whole rows.
std::optional<Value> sumOfNeighbours(Translation& method, const Syntax& generator,
                                     const Value& items)
{
    if (generator.kind != Syntax::Generator || items.type != Type::Neighbours ||
        items.mayBeAbsent() || generator.size() > 3 || method.instrumentation.notes) {
        return std::nullopt;
    }
    const Syntax& element = generator[0];
    if (element.kind != Syntax::Chain || element.size() != 2 || element[0].kind != Syntax::Name ||
        element[0].text != generator[1].text || element[1].kind != Syntax::Attribute) {
        return std::nullopt;
    }
    // Whole numbers would need a check for overflow at each term.
    const Member* state = method.owner->member(element[1][0].text);
    if (state == nullptr || state->form != Member::State || state->type == Type::Whole) {
        return std::nullopt;
    }
    const bool real = state->type == Type::Real;
    return valueOf(real ? Type::Real : Type::Whole,
                   method.code.read(Op::SumAdjacent, {},
                                    method.attribute({0, state->name, real, element.pos}),
                                    items.list, real ? RegisterType::Real : RegisterType::Whole,
                                    real ? Builder::unbounded : 4));
}

void addTo(Translation& method, const HiddenLocal& total, const Value& item, SourcePos pos)
{
    Builder& code = method.code;
    const Value sum = total.get();
    // No loop is long enough for such small terms to overflow.
    const bool counts =
        sum.isWhole() && item.isWhole() && !item.mayBeAbsent() && code.magnitudeOf(item[0]) <= 16;
    total.set(counts ? valueOf(Type::Whole, code.make(Op::AddWhole, {sum[0], item[0]}))
                     : method.checks.notNan(method.maths.binary("+", sum, item, pos), pos));
}

Value sumOf(Translation& method, const Syntax& group)
{
    const Source source(method, group);
    if (const auto quick = sumOfNeighbours(method, group, source.first())) {
        return *quick;
    }
    if (source.plain() != nullptr && source.first().type == Type::Loci) {
        const Value loci = source.indexable();
        return valueOf(Type::Whole, method.code.make(Op::SumDosages, {loci[0]}, loci.list));
    }
    const HiddenLocal sum(method.flow, method.maths.whole(0));
    source.forEach([&](const Value& item) { addTo(method, sum, item, group.pos); });
    return sum.take();
}

Value meanOfGroup(Translation& method, const Syntax& group)
{
    const Source source(method, group);
    const HiddenLocal sum(method.flow, method.maths.whole(0));
    const HiddenLocal count(method.flow, method.maths.whole(0));
    source.forEach([&](const Value& item) {
        addTo(method, sum, item, group.pos);
        addTo(method, count, method.maths.whole(1), group.pos);
    });
    const Value members = count.take();
    method.checks.require(
        method.maths.truthOf(members, group.pos), group.pos,
        Text::mark("there is nobody to take the mean of; test for that with \"if\""));
    return method.checks.notNan(method.maths.binary("/", sum.take(), members, group.pos),
                                group.pos);
}

Value lengthOfGroup(Translation& method, const Syntax& group)
{
    const Source source(method, group);
    if (source.plain() != nullptr && source.first().type != Type::Neighbours) {
        return valueOf(Type::Whole, sizeOf(method, source.indexable(), group.pos));
    }
    const HiddenLocal count(method.flow, method.maths.whole(0));
    source.forEach([&](const Value&) { addTo(method, count, method.maths.whole(1), group.pos); });
    return count.take();
}

/// Whether `test` holds for at least one if `any`, and else for all.
Value quantified(Translation& method, const Source& source, bool any,
                 const std::function<Register(const Value&)>& test)
{
    const HiddenLocal result(method.flow, method.maths.truth(!any));
    source.forEach(
        [&](const Value& item) { result.set(valueOf(Type::Bool, test(item))); },
        [&] { return any ? result.get()[0] : method.code.make(Op::Not, {result.get()[0]}); });
    return result.take();
}

template <bool any>
Value anyOrAll(Translation& method, const Syntax& group)
{
    return quantified(method, Source(method, group), any,
                      [&](const Value& item) { return method.maths.truthOf(item, group.pos); });
}

} // namespace

Value workedOutOnce(Translation& method, const Syntax& call, const std::function<Value()>& work)
{
    bool hasClass = false;
    bool hasLocal = false;
    const Syntax& group = call[0].kind == Syntax::Generator ? call[0][2] : call[0];
    walk(call, [&](const Syntax& node) {
        hasLocal =
            hasLocal || (node.kind == Syntax::Name && method.flow.locals().contains(node.text));
        hasClass = hasClass || (&node == &group && node.kind == Syntax::Name &&
                                method.module.find(node.text) != nullptr);
        return node.kind != Syntax::Attribute;
    });
    if (!hasClass || hasLocal || method.inTurn || method.hook == Hook::Constant) {
        return work();
    }
    Builder& code = method.code;
    const int isKnown = method.program.memories++;
    const Register isNew =
        code.make(Op::Not, {code.read(Op::Recall, {}, isKnown, 0, RegisterType::Truth, 1)});
    Value result;
    int place = 0;
    return method.flow.choose(
        isNew,
        [&] {
            const size_t uses = method.usesOfSelf;
            result = work();
            place = method.program.memories;
            for (const Register part : partsOf(result)) {
                code.effect(Op::Remember, {part}, method.program.memories++);
            }
            code.effect(Op::Remember, {code.truth(uses == method.usesOfSelf)}, isKnown);
            return result;
        },
        [&] {
            forEachPart(result, [&](Register& part, RegisterType type) {
                part = code.read(Op::Recall, {}, place++, 0, type, widestMagnitude(type));
            });
            return result;
        });
}

Register isMemberOf(Translation& method, const Value& wanted, const Value& group, SourcePos pos)
{
    if (group.type == Type::Links && wanted.isAgent()) {
        const Register linked = method.code.make(
            Op::HasLink, {method.checks.present(group, pos)[0], method.maths.identityOf(wanted)},
            group.list);
        return method.code.make(Op::And, {method.maths.truthOf(wanted, pos), linked});
    }
    return quantified(method, Source(method, group, pos), true, [&](const Value& item) {
        return method.maths.compare("==", wanted, item, pos);
    })[0];
}

std::optional<Value> aggregate(Translation& method, const Syntax& name, const Syntax& call)
{
    static const std::map<std::string, Value (*)(Translation&, const Syntax&)> ofOneGroup{
        {"sum", sumOf},          {"mean", meanOfGroup},    {"len", lengthOfGroup},
        {"any", anyOrAll<true>}, {"all", anyOrAll<false>}, {"list", listOf},
        {"shuffled", shuffledOf}};
    const auto found = ofOneGroup.find(name.text);
    if (found == ofOneGroup.end()) {
        return chooseFrom(method, name, call);
    }
    if (call.size() != 1) {
        refuse(name.pos, Text::tr("the number of values is wrong; write it as in %1"),
               name.isName("mean") ? "mean(p.wealth for p in Person)" : termOf(name.text)->usage);
    }
    return workedOutOnce(method, call, [&] { return found->second(method, call[0]); });
}

} // namespace biotope::rules
