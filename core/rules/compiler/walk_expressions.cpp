#include "core/rules/compiler/access.h"
#include "core/rules/compiler/functions.h"
#include "core/rules/compiler/walker.h"
#include "core/rules/syntax/vocabulary.h"

namespace biotope::rules {

Walker::Nesting::Nesting(Walker& walker, SourcePos pos) : m_walker(walker)
{
    constexpr int deepest = 4 * maxNesting;
    if (walker.m_depth == deepest) {
        refuse(pos, Text::tr("this is nested more than %1 deep; split it up"), deepest);
    }
    walker.m_method.code.tick();
    ++walker.m_depth;
}

Value Walker::evaluate(const Syntax& expression)
{
    const Nesting nesting(*this, expression.pos);
    switch (expression.kind) {
    case Syntax::Number:
    case Syntax::String:
        return literal(m_method, expression);
    case Syntax::Name:
        if (const auto value = find(expression)) {
            return *value;
        }
        refuseUnknown(expression);
    case Syntax::Chain:
        return chain(expression, expression.size());
    case Syntax::Unary:
        return unary(expression);
    case Syntax::Binary: {
        Value value = evaluate(expression[0]);
        for (size_t index = 1; index < expression.size(); index += 2) {
            value = operate(expression[index], value, evaluate(expression[index + 1]));
        }
        return value;
    }
    case Syntax::Comparison:
        return comparison(expression);
    case Syntax::Logic:
        return logic(expression);
    case Syntax::Conditional:
        return m_flow.choose(
            truthOf(expression[1]), [&] { return evaluate(expression[0]); },
            [&] { return evaluate(expression[2]); });
    case Syntax::Keyword:
        refuse(expression.pos, Text::tr("values are given in order, without names; remove \"%1=\""),
               expression[0].text);
    default:
        refuse(expression.pos,
               Text::tr("a \"for\" in brackets can only stand in sum, any, all, min or max"));
    }
}

std::optional<Value> Walker::find(const Syntax& name)
{
    const Module& module = m_method.module;
    if (const auto local = m_flow.locals().find(name.text); local != m_flow.locals().end()) {
        if (local->second.type == Type::Unset) {
            refuse(name.pos,
                   Text::tr("\"%1\" is missing here in some cases, or of another type; "
                            "give it a first value before the \"if\" or the loop"),
                   name.text);
        }
        return local->second;
    }
    if (module.constants.contains(name.text)) {
        return m_method.constant(module.constants.at(name.text));
    }
    if (module.find(name.text) != nullptr) {
        return Value{.type = Type::Class, .text = name.text};
    }
    return builtInValue(m_method, name.text, name.pos);
}

void Walker::refuseUnknown(const Syntax& name)
{
    const std::string& text = name.text;
    const Term* term = termOf(text);
    const bool isOwn = m_method.owner != nullptr && contains(m_method.owner->names(), text);
    if (m_method.hook == Hook::Constant && isOwn) {
        m_method.require(Need::Arena, text, name.pos);
    }
    if (isOwn || (term != nullptr && term->place == Term::AfterDot)) {
        refuse(name.pos, Text::tr("\"%1\" belongs to an agent; write self.%1"), text);
    }
    if (term != nullptr && term->place == Term::InClass) {
        refuse(name.pos, Text::tr("\"%1\" stands only in a class, as in: %2"), text, term->usage);
    }
    if (term != nullptr || m_method.module.functions.contains(text)) {
        refuse(name.pos, Text::tr("\"%1\" must be called, with brackets: %1(…)"), text);
    }
    if (text == "print") {
        refuse(name.pos, Text::tr("rules print nothing; keep the value in a state, and read it in "
                                  "the inspector or a chart"));
    }
    if (text == "math" || text == "np" || text == "numpy") {
        refuse(name.pos,
               Text::tr("leave out \"%1.\", for sqrt, sin and the like are there already"), text);
    }
    Strings known = concatenated(m_method.module.names(), namesOf(Term::Anywhere));
    for (const auto& local : m_flow.locals()) {
        if (!local.first.starts_with('#')) {
            known.push_back(local.first);
        }
    }
    refuse(name.pos, Text::tr("unknown name \"%1\"; %2"), text, suggestion(text, known));
}

Value Walker::operate(const Syntax& sign, const Value& left, const Value& right)
{
    const std::string text = replaced(sign.text, '=', "");
    if (left.isWhole() && right.isWhole() && (text == "//" || text == "%")) {
        m_method.countUnless(m_maths.truthOf(right, sign.pos), sign.pos);
    }
    return m_maths.binary(text, left, right, sign.pos);
}

Value Walker::unary(const Syntax& syntax)
{
    if (syntax[0].text == "not") {
        return scalar(Type::Bool,
                      m_method.code.make(Op::AndNot, {m_method.code.whole(1), truthOf(syntax[1])}));
    }
    const Value value = evaluate(syntax[1]);
    if (value.type != Type::Vector) {
        m_maths.realOf(value, syntax[1].pos);
    }
    return syntax[0].text == "-" ? m_maths.negated(value, syntax.pos) : value;
}

Value Walker::comparison(const Syntax& syntax)
{
    Value left = evaluate(syntax[0]);
    Register holds = m_method.code.whole(1);
    for (size_t index = 1; index < syntax.size(); index += 2) {
        const auto next = [&] {
            const Value right = evaluate(syntax[index + 1]);
            holds = m_method.code.make(Op::And, {holds, m_maths.compare(syntax[index].text, left,
                                                                        right, syntax[index].pos)});
            left = right;
        };
        m_flow.branch(holds, next, [] {});
    }
    return scalar(Type::Bool, holds);
}

Value Walker::logic(const Syntax& syntax)
{
    Value value = evaluate(syntax[0]);
    for (size_t index = 1; index < syntax.size(); index += 2) {
        const bool both = syntax[index].text == "and";
        const Register truth = m_maths.truthOf(value, syntax[index - 1].pos);
        std::optional<Value> other;
        const Flow::Body next = [&] { other = evaluate(syntax[index + 1]); };
        const Flow::Body nothing = [] {};
        m_flow.branch(truth, both ? next : nothing, both ? nothing : next);
        if (!other) {
            continue;
        }
        // As in Python the result is one of the two, unless only their truths can be joined.
        value = m_maths.select(truth, both ? *other : value, both ? value : *other);
        if (value.type == Type::Bool || value.type == Type::Unset) {
            value =
                scalar(Type::Bool,
                       m_method.code.make(both ? Op::And : Op::Or,
                                          {truth, m_maths.truthOf(*other, syntax[index + 1].pos)}));
        }
    }
    return value;
}

Value Walker::chain(const Syntax& syntax, size_t count)
{
    const auto isCall = [&](size_t index) {
        return index < count && syntax[index].kind == Syntax::Call;
    };
    const bool calls = syntax[0].kind == Syntax::Name && isCall(1);
    Value value = calls ? callFunction(syntax[0], syntax[1]) : evaluate(syntax[0]);
    for (size_t index = calls ? 2 : 1; index < count; ++index) {
        if (isCall(index)) {
            refuse(syntax[index].pos,
                   Text::tr("%1 cannot be called; is a * missing before the bracket?"),
                   nameOf(value.type));
        }
        const Syntax& name = syntax[index][0];
        value = isCall(index + 1) ? callMethod(value, name, syntax[++index])
                                  : read(m_method, value, name.text, name.pos);
    }
    return value;
}

} // namespace biotope::rules
