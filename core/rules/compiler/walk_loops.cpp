#include "core/rules/compiler/access.h"
#include "core/rules/compiler/walker.h"

namespace biotope::rules {

void Walker::iterate(const Value& items, SourcePos pos, const Visit& visit)
{
    Builder& code = m_method.code;
    const auto part = [&](size_t index) {
        return std::int64_t(code.constantOf(items[index]).value_or(0));
    };
    if (items.type == Type::Crowd) {
        if (code.loopDepth() == maxLoopDepth) {
            refuse(pos, Text::tr("this is nested more than %1 deep; split it up"), maxLoopDepth);
        }
        m_flow.forEach(items, visit);
    } else if (items.type == Type::Neighbours) {
        m_flow.repeat(directions.size(), [&](size_t direction) {
            if (isAmong(direction, int(part(0)))) {
                Value cell = scalar(Type::Other, code.make(Op::Adjacent, {}, int(direction)));
                const Register exists = m_maths.truthOf(cell, pos);
                cell.present = true;
                m_flow.branch(exists, [&] { visit(cell); }, [] {});
            }
        });
    } else if (items.type == Type::Range) {
        const std::int64_t stride = part(2);
        const std::int64_t rounds = (part(1) - part(0) + stride - (stride > 0 ? 1 : -1)) / stride;
        if (rounds > maxRange) {
            refuse(pos, Text::tr("a range may have at most %1 numbers"), maxRange);
        }
        m_flow.repeat(size_t(std::max<std::int64_t>(rounds, 0)), [&](size_t round) {
            visit(m_maths.whole(Word(part(0) + std::int64_t(round) * stride)));
        });
    } else {
        refuse(pos, Text::tr("this must be near(), neighbours() or range(), but it is %1"),
               nameOf(items.type));
    }
}

void Walker::generate(const Syntax& generator, const Visit& visit)
{
    // Its variable hides a local of the same name only for as long as it runs.
    const std::string& name = generator[1].text;
    const auto hidden =
        m_flow.locals().contains(name) ? std::optional(m_flow.locals().at(name)) : std::nullopt;
    const std::function<void(size_t)> from = [&](size_t condition) {
        const Nesting nesting(*this, generator.pos);
        if (condition == generator.size()) {
            visit(evaluate(generator[0]));
        } else {
            m_flow.branch(truthOf(generator[condition]), [&] { from(condition + 1); }, [] {});
        }
    };
    iterate(evaluate(generator[2]), generator[2].pos, [&](const Value& item) {
        m_flow.locals()[name] = item;
        from(3);
    });
    m_flow.locals().erase(name);
    if (hidden) {
        m_flow.locals()[name] = *hidden;
    }
}

Value Walker::accumulate(const Value& initial, const std::function<void(const std::string&)>& work)
{
    const std::string slot = m_flow.hiddenName();
    m_flow.locals()[slot] = initial;
    work(slot);
    return m_flow.locals().extract(slot).mapped();
}

// The heart of most cellular automata is one operation, which reads whole rows.
std::optional<Value> Walker::sumOfNeighbours(const Syntax& generator)
{
    const Syntax& element = generator[0];
    const Syntax& source = generator[2];
    if (generator.size() > 3 || element.kind != Syntax::Chain || element.size() != 2 ||
        element[0].text != generator[1].text || element[1].kind != Syntax::Attribute ||
        source.kind != Syntax::Chain || source.size() != 3 || source[1].kind != Syntax::Attribute ||
        !source[1][0].isName("neighbours") || m_method.owner == nullptr ||
        m_method.owner->method("neighbours") != nullptr) {
        return std::nullopt;
    }
    const Member* state = m_method.owner->member(element[1][0].text);
    if (state == nullptr || state->form != Member::State) {
        return std::nullopt;
    }
    const int count = m_method.code.constantOf(evaluate(source)[0]).value_or(0);
    const int attribute =
        m_method.attribute({0, state->name, state->type == Type::Real, element.pos});
    return scalar(std::max(state->type, Type::Whole),
                  m_method.code.make(Op::SumAdjacent, {}, attribute, count));
}

Value Walker::extreme(const Syntax& name, const Syntax& call)
{
    Value best;
    const Value found = accumulate(m_maths.truth(false), [&](const std::string& any) {
        best = accumulate(m_maths.truth(false), [&](const std::string& slot) {
            generate(call[0], [&](const Value& item) {
                Flow::Slots& locals = m_flow.locals();
                const Register beats = m_maths.compare(name.text == "min" ? "<" : ">", item,
                                                       locals[slot], call[0].pos);
                locals[slot] = m_maths.select(
                    m_method.code.make(Op::AndNot, {locals[any][0], beats}), locals[slot], item);
                locals[any] = m_maths.truth(true);
            });
        });
    });
    if (call.size() == 2) {
        return m_maths.select(found[0], best, evaluate(call[1][1]));
    }
    m_method.countUnless(found[0], name.pos, FaultSite::Nobody);
    return best;
}

std::optional<Value> Walker::aggregate(const Syntax& name, const Syntax& call)
{
    const bool generates = call.size() > 0 && call[0].kind == Syntax::Generator;
    const bool isExtreme = generates && (name.isName("min") || name.isName("max"));
    if (!isExtreme && !contains(Strings{"sum", "any", "all", "len"}, name.text)) {
        return std::nullopt;
    }
    const bool hasDefault = isExtreme && call.size() == 2 && call[1].kind == Syntax::Keyword &&
                            call[1][0].isName("default");
    if ((call.size() != 1 && !hasDefault) || generates == name.isName("len")) {
        Arguments{name.text, name.pos}.expect(1, 1);
    }
    if (isExtreme) {
        return extreme(name, call);
    }
    if (name.isName("any") || name.isName("all")) {
        const bool any = name.isName("any");
        return accumulate(m_maths.truth(!any), [&](const std::string& slot) {
            const Flow::Body decide = [&] {
                m_flow.locals()[slot] = m_maths.truth(any);
                m_flow.leave(Flow::Exit::Break);
            };
            const Flow::Body goOn = [] {};
            generate(call[0], [&](const Value& item) {
                m_flow.branch(m_maths.truthOf(item, call[0].pos), any ? decide : goOn,
                              any ? goOn : decide);
            });
        });
    }
    if (auto quick = generates ? sumOfNeighbours(call[0]) : std::nullopt) {
        return quick;
    }
    return accumulate(m_maths.whole(0), [&](const std::string& slot) {
        const auto add = [&](const Value& item) {
            m_flow.locals()[slot] = m_maths.binary("+", m_flow.locals()[slot], item, call[0].pos);
        };
        if (generates) {
            generate(call[0], add);
            return;
        }
        const Value items = evaluate(call[0]);
        if (items.type == Type::Crowd) {
            add(scalar(Type::Whole, items[0]));
        } else {
            iterate(items, call[0].pos, [&](const Value&) { add(m_maths.whole(1)); });
        }
    });
}

} // namespace biotope::rules
