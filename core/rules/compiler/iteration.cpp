#include "core/rules/compiler/iteration.h"

#include "core/rules/compiler/access.h"
#include "core/rules/compiler/expressions.h"
#include "core/rules/compiler/instruments.h"

namespace biotope::rules {
namespace {

/// A generator, or the group itself, as the first value of sum() and its like.
class Sequence {
public:
    Sequence(Translation& method, const Syntax& syntax)
        : m_method(method), m_syntax(syntax), m_generates(syntax.kind == Syntax::Generator),
          m_items(evaluate(method, m_generates ? syntax[2] : syntax))
    {
    }

    const Value& items() const { return m_items; }

    /// Gives each value and the result so far to `next`, which returns the new result and may then
    /// end the loop.
    Value
    folded(const Value& initial, const std::function<void(const Value& item, Value& result)>& next,
           const std::function<std::optional<Register>(const Value& result)>& isDone = {}) const
    {
        Flow& flow = m_method.flow;
        const std::string slot = flow.hiddenName();
        flow.locals()[slot] = initial;
        forEach([&](const Value& item) {
            next(item, flow.locals()[slot]);
            if (const auto done = isDone ? isDone(flow.locals()[slot]) : std::nullopt) {
                flow.branch(*done, [&] { flow.leave(Flow::Exit::Break); }, [] {});
            }
        });
        return flow.locals().extract(slot).mapped();
    }

private:
    void forEach(const std::function<void(const Value&)>& visit) const
    {
        if (!m_generates) {
            iterate(m_method, m_items, m_syntax.pos, visit);
            return;
        }
        // Its variable hides a local of the same name only for as long as it runs.
        Flow& flow = m_method.flow;
        const std::string& name = m_syntax[1].text;
        auto hidden = flow.locals().extract(name);
        const std::function<void(size_t)> from = [&](size_t condition) {
            const Translation::Nesting nesting(m_method, m_syntax.pos);
            if (condition == m_syntax.size()) {
                visit(evaluate(m_method, m_syntax[0]));
            } else {
                flow.branch(
                    conditionOf(m_method, m_syntax[condition]), [&] { from(condition + 1); },
                    [] {});
            }
        };
        iterate(m_method, m_items, m_syntax[2].pos, [&](const Value& item) {
            flow.locals()[name] = item;
            noteValue(m_method, m_syntax[1].pos, name, item);
            from(3);
        });
        flow.locals().erase(name);
        flow.locals().insert(std::move(hidden));
    }

    Translation& m_method;
    const Syntax& m_syntax;
    bool m_generates;
    Value m_items;
};

// The heart of most cellular automata is one operation, which reads whole rows.
std::optional<Value> sumOfNeighbours(Translation& method, const Syntax& generator,
                                     const Value& items)
{
    if (generator.kind != Syntax::Generator || items.type != Type::Neighbours ||
        items.mayBeAbsent() || generator.size() > 3 || method.instrumentation.notes) {
        return std::nullopt;
    }
    const Syntax& element = generator[0];
    if (element.kind != Syntax::Chain || element.size() != 2 ||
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

Value sumOf(Translation& method, const Sequence& sequence, SourcePos pos)
{
    Builder& code = method.code;
    return sequence.folded(method.maths.whole(0), [&](const Value& item, Value& sum) {
        // No loop is long enough for such small terms to overflow.
        const bool counts = sum.isWhole() && item.isWhole() && !item.mayBeAbsent() &&
                            code.magnitudeOf(item[0]) <= 16;
        sum = counts ? valueOf(Type::Whole, code.make(Op::AddWhole, {sum[0], item[0]}))
                     : method.checks.notNan(method.maths.binary("+", sum, item, pos), pos);
    });
}

Value lengthOfGroup(Translation& method, const Sequence& sequence, SourcePos pos)
{
    const Value items = method.checks.present(sequence.items(), pos);
    if (items.type == Type::Crowd || items.type == Type::Range) {
        return valueOf(Type::Whole, items[items.type == Type::Crowd ? 0 : 1]);
    }
    return sequence.folded(method.maths.whole(0), [&](const Value&, Value& count) {
        count.parts[0] = method.code.make(Op::AddWhole, {count[0], method.code.whole(1)});
    });
}

Value extremeOf(Translation& method, const Sequence& sequence, const Syntax& name,
                const Syntax& call)
{
    const auto fallback =
        call.size() == 2 ? std::optional(evaluate(method, call[1][1])) : std::nullopt;
    const Value best = sequence.folded({}, [&](const Value& item, Value& former) {
        const Value number = method.maths.number(item, call[0].pos);
        if (former.type == Type::None) {
            former = number;
            return;
        }
        Register beats = method.maths.compare(name.isName("min") ? "<" : ">", number,
                                              former.unwrapped(), call[0].pos);
        beats = former.mayBeAbsent() ? method.code.make(Op::Or, {former.absent(), beats}) : beats;
        former = method.joining.select(beats, number, former.unwrapped());
    });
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

} // namespace

void repeat(Translation& method, Register count, bool burnsFuel, SourcePos pos,
            const std::function<void(Register)>& body)
{
    if (method.hook == Hook::Constant) {
        method.flow.unroll(method.code.constantOf(count).value_or(0), body);
        return;
    }
    noteLoop(method, pos);
    const int site =
        burnsFuel
            ? method.checks.site(
                  pos,
                  Text::mark(
                      "loops have gone round %3 times for this one alone; does this one ever end?"),
                  {.word = toText(maxRounds)})
            : -1;
    method.flow.loop(count, site, body);
}

void iterate(Translation& method, const Value& given, SourcePos pos,
             const std::function<void(const Value&)>& visit)
{
    Builder& code = method.code;
    const Value items = method.checks.present(given, pos);
    const auto turn = [&](const Value& item) {
        noteTurn(method, pos);
        visit(item);
    };
    if (items.type == Type::Crowd) {
        repeat(method, items[0], false, pos, [&](Register round) {
            const Register item = code.make(Op::Item, {round}, 0, items.list);
            turn({Type::Other, {item, item + 1, item + 2, noRegister}, items.populationRef});
        });
    } else if (items.type == Type::Neighbours) {
        const Register column = read(method, self, "column", pos)[0];
        const Register row = read(method, self, "row", pos)[0];
        repeat(method, code.whole(items.list), false, pos, [&](Register round) {
            const Register cell = code.make(Op::Adjacent, {column, row, round}, items.list);
            method.flow.branch(
                code.make(Op::LessWhole, {code.whole(-1), cell}),
                [&] { turn(valueOf(Type::Other, cell)); }, [] {});
        });
    } else if (items.type == Type::Range) {
        repeat(method, items[1], true, pos, [&](Register round) {
            turn(valueOf(Type::Whole,
                         code.make(Op::AddWhole,
                                   {items[0], code.make(Op::MultiplyWhole, {round, items[2]})})));
        });
    } else {
        refuse(pos, Text::tr("this must be near(), neighbours() or range(), but it is %1"),
               nameOf(items.type));
    }
}

std::optional<Value> aggregate(Translation& method, const Syntax& name, const Syntax& call)
{
    const bool generates = call.size() > 0 && call[0].kind == Syntax::Generator;
    const bool hasDefault =
        call.size() == 2 && call[1].kind == Syntax::Keyword && call[1][0].isName("default");
    const bool isExtreme =
        (name.isName("min") || name.isName("max")) && (generates || hasDefault || call.size() == 1);
    if (!isExtreme && !contains(Strings{"sum", "any", "all", "len"}, name.text)) {
        return std::nullopt;
    }
    if (call.size() != 1 && !(isExtreme && hasDefault)) {
        Arguments{name.text, name.pos}.expect(1, 1);
    }
    if (generates && name.isName("len")) {
        refuse(
            name.pos,
            Text::tr("as in Python, a \"for\" in brackets has no len(); count with sum(1 for …)"));
    }
    const Sequence sequence(method, call[0]);
    if (isExtreme) {
        return extremeOf(method, sequence, name, call);
    }
    if (name.isName("len")) {
        return lengthOfGroup(method, sequence, call[0].pos);
    }
    if (name.isName("sum")) {
        const auto quick = sumOfNeighbours(method, call[0], sequence.items());
        return quick ? *quick : sumOf(method, sequence, call[0].pos);
    }
    const bool any = name.isName("any");
    return sequence.folded(
        method.maths.truth(!any),
        [&](const Value& item, Value& result) {
            result = valueOf(Type::Bool, method.maths.truthOf(item, call[0].pos));
        },
        [&](const Value& result) {
            return any ? result[0] : method.code.make(Op::Not, {result[0]});
        });
}

} // namespace biotope::rules
