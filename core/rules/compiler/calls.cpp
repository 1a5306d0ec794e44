#include "core/rules/compiler/calls.h"

#include "core/rules/compiler/access.h"
#include "core/rules/compiler/actions.h"
#include "core/rules/compiler/advice.h"
#include "core/rules/compiler/expressions.h"
#include "core/rules/compiler/functions.h"
#include "core/rules/compiler/instruments.h"
#include "core/rules/compiler/iteration.h"
#include "core/rules/compiler/statements.h"
#include "core/rules/syntax/vocabulary.h"

namespace biotope::rules {
namespace {

Arguments argumentsOf(Translation& method, const Syntax& name, const Syntax& call)
{
    Arguments arguments{name.text, name.pos};
    for (const Syntax& argument : call.children) {
        arguments.values.push_back(evaluate(method, argument));
        arguments.positions.push_back(argument.pos);
    }
    return arguments;
}

} // namespace

Value invoke(Translation& method, const Syntax& function, const Arguments& call)
{
    const auto parameters = function.from(1).first(function.size() - 2);
    Flow::Slots locals;
    Strings names;
    for (size_t index = 0; index < parameters.size(); ++index) {
        method.code.tick();
        names.push_back(parameters[index].text);
        if (!locals.try_emplace(names.back(), index < call.size() ? call[index] : Value()).second) {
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
    if (std::ranges::count(method.calls, &function) > 0) {
        refuse(call.pos,
               Text::tr("\"%1\" would call itself, and might never end; use a \"for\" "
                        "loop, or give your own function another name"),
               call.name);
    }
    if (method.calls.size() == maxCallDepth) {
        refuse(call.pos, Text::tr("this is nested more than %1 deep; split it up"), maxCallDepth);
    }
    method.compilation.called.insert(&function);
    method.calls.push_back(&function);
    const int breakable = std::exchange(method.breakable, 0);
    const SourcePos statement = method.checks.statement;
    Value result = method.flow.call(std::move(locals), [&] {
        noteLine(method, function.pos, function.end);
        for (size_t index = 0; index < names.size(); ++index) {
            noteValue(method, function.pos, names[index], call[index]);
        }
        runBlock(method, function.children.back());
    });
    method.checks.statement = statement;
    method.breakable = breakable;
    method.calls.pop_back();
    return result;
}

Value callFunction(Translation& method, const Syntax& name, const Syntax& call)
{
    const auto& functions = method.module.functions;
    if (functions.contains(name.text)) {
        return invoke(method, *functions.at(name.text), argumentsOf(method, name, call));
    }
    if (const auto value = findName(method, name)) {
        refuse(call.pos,
               value->type == Type::Class
                   ? Text::tr("%1 cannot be called; agents come from \"count\" and self.breed()")
                   : Text::tr("%1 cannot be called; is a * missing before the bracket?"),
               value->type == Type::Class ? name.text : nameOf(value->type));
    }
    if (const auto value = aggregate(method, name, call)) {
        return *value;
    }
    if (contains(namesOf(Term::Anywhere), name.text)) {
        if (const auto value = callBuiltIn(method, argumentsOf(method, name, call))) {
            return *value;
        }
    }
    refuseUnknownName(method, name);
}

Value callMethod(Translation& method, const Value& subject, const Syntax& name, const Syntax& call)
{
    if (!subject.isAgent() && subject.type != Type::Class) {
        refuse(name.pos, Text::tr("%1 has no methods; write %2(…) with the value in the brackets"),
               nameOf(subject.type), name.text);
    }
    const Class* owner = classOf(method, subject);
    Arguments arguments = argumentsOf(method, name, call);
    if (subject.type == Type::Class) {
        if (owner->base == Class::Field && name.isName("at")) {
            arguments.expect(1, 1);
            return cellAt(method, *owner,
                          method.maths.asVector(arguments[0], arguments.positions[0]), name.pos);
        }
    } else if (const Method* declared = owner != nullptr ? owner->method(name.text) : nullptr) {
        arguments.values.insert(arguments.values.begin(), subject);
        return invoke(method, *declared->syntax, arguments);
    } else if (const auto value =
                   subject.type == Type::Self ? act(method, arguments) : std::nullopt) {
        return *value;
    }
    refuseUnknownMethod(subject, owner, name, call.pos);
}

} // namespace biotope::rules
