#include "core/rules/compiler/access.h"
#include "core/rules/compiler/actions.h"
#include "core/rules/compiler/functions.h"
#include "core/rules/compiler/walker.h"
#include "core/rules/syntax/vocabulary.h"

namespace biotope::rules {

Value Walker::invoke(const Syntax& function, const Arguments& call)
{
    const auto parameters = function.from(1).first(function.size() - 2);
    Flow::Slots group;
    Strings names;
    for (size_t index = 0; index < parameters.size(); ++index) {
        m_method.code.tick();
        names.push_back(parameters[index].text);
        if (!group.try_emplace(names.back(), index < call.size() ? call[index] : Value()).second) {
            refuse(parameters[index].pos,
                   Text::tr("\"%1\" is declared twice; give one of them another name"),
                   names.back());
        }
    }
    if (parameters.size() != call.size()) {
        std::erase(names, "self");
        refuse(call.pos, Text::tr("the number of values is wrong; write it as in %1"),
               call.name + '(' + joined(names, ", ") + ')');
    }
    if (std::ranges::count(m_calls, &function) > 0) {
        refuse(call.pos,
               Text::tr("\"%1\" would call itself, and might never end; use a \"for\" "
                        "loop, or give your own function another name"),
               call.name);
    }
    if (m_calls.size() == maxCallDepth) {
        refuse(call.pos, Text::tr("this is nested more than %1 deep; split it up"), maxCallDepth);
    }
    m_called.insert(&function);
    m_calls.push_back(&function);
    const int loops = std::exchange(m_loops, 0);
    Value result = m_flow.call(std::move(group), [&] { run(function.children.back()); });
    m_loops = loops;
    m_calls.pop_back();
    return result;
}

Arguments Walker::argumentsOf(const Syntax& name, const Syntax& call)
{
    Arguments arguments{name.text, name.pos};
    for (const Syntax& argument : call.children) {
        arguments.values.push_back(evaluate(argument));
        arguments.positions.push_back(argument.pos);
    }
    return arguments;
}

Value Walker::callFunction(const Syntax& name, const Syntax& call)
{
    const auto& functions = m_method.module.functions;
    if (const auto value = functions.contains(name.text) ? std::nullopt : find(name)) {
        refuse(call.pos,
               value->type == Type::Class
                   ? Text::tr("%1 cannot be called; agents come from \"count\" and self.breed()")
                   : Text::tr("%1 cannot be called; is a * missing before the bracket?"),
               value->type == Type::Class ? name.text : nameOf(value->type));
    }
    if (functions.contains(name.text)) {
        return invoke(*functions.at(name.text), argumentsOf(name, call));
    }
    if (const auto value = aggregate(name, call)) {
        return *value;
    }
    if (contains(namesOf(Term::Anywhere), name.text)) {
        if (const auto value = callBuiltIn(m_method, argumentsOf(name, call))) {
            return *value;
        }
    }
    refuseUnknown(name);
}

Value Walker::callMethod(const Value& subject, const Syntax& name, const Syntax& call)
{
    if (subject.type != Type::Self && subject.type != Type::Other && subject.type != Type::Class) {
        refuse(name.pos, Text::tr("%1 has no methods; write %2(…) with the value in the brackets"),
               nameOf(subject.type), name.text);
    }
    const Class* owner = classOf(m_method, subject);
    Arguments arguments = argumentsOf(name, call);
    const Method* declared = owner != nullptr ? owner->method(name.text) : nullptr;
    if (subject.type == Type::Class) {
        if (owner->base != Class::Field || name.text != "at") {
            refuse(name.pos, Text::tr("\"%1\" belongs to an agent; write self.%1"), name.text);
        }
        arguments.expect(1, 1);
        return cellAt(m_method, *owner, m_maths.asVector(arguments[0], arguments.positions[0]),
                      name.pos);
    }
    if (declared != nullptr) {
        arguments.values.insert(arguments.values.begin(), subject);
        return invoke(*declared->syntax, arguments);
    }
    Strings known = namesOf(Term::AfterDot);
    if (subject.type == Type::Self) {
        if (const auto value = act(m_method, arguments)) {
            return *value;
        }
    } else if (contains(known, name.text) &&
               std::string_view(termOf(name.text)->usage).ends_with(')')) {
        refuse(name.pos,
               Text::tr("an agent acts only for itself; write self.%1(…), or let the "
                        "other do it in its own step"),
               name.text);
    }
    append(known, (owner != nullptr ? owner->names() : Strings()));
    if (contains(known, name.text)) {
        refuse(call.pos, Text::tr("\"%1\" is a value; leave out the brackets"), name.text);
    }
    refuse(name.pos, Text::tr("unknown name \"%1\"; %2"), name.text, suggestion(name.text, known));
}

} // namespace biotope::rules
