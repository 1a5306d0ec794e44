#include "core/rules/compiler/calls.h"
#include "core/rules/builtins/functions.h"
#include "core/rules/builtins/sequences.h"
#include "core/rules/compiler/access.h"
#include "core/rules/compiler/actions.h"
#include "core/rules/compiler/aggregates.h"
#include "core/rules/compiler/expressions.h"
#include "core/rules/compiler/inheritance.h"
#include "core/rules/compiler/instruments.h"
#include "core/rules/compiler/kernels.h"
#include "core/rules/compiler/link_calls.h"
#include "core/rules/compiler/statements.h"
#include "core/rules/syntax/vocabulary.h"
#include "core/rules/translation/advice.h"

namespace biotope::rules {
namespace {

Arguments argumentsOf(Translation& method, const Syntax& name, const Syntax& call,
                      bool takesKeywords = false)
{
    Arguments arguments{name.text, name.pos};
    for (const Syntax& argument : call.children) {
        if (argument.kind == Syntax::Keyword && takesKeywords) {
            arguments.keywords.push_back(
                {argument[0].text, evaluate(method, argument[1]), argument.pos});
            continue;
        }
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
        if (!locals.try_emplace(names.back(), index < call.size() ? borrowed(call[index]) : Value())
                 .second) {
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

Value callByName(Translation& method, const Syntax& name, const Arguments& arguments)
{
    if (const auto found = method.module.functions.find(name.text);
        found != method.module.functions.end()) {
        return invoke(method, *found->second, arguments);
    }
    auto value = callOnSequences(method, arguments);
    if (value = value ? value : callBuiltIn(method, arguments); !value) {
        refuseUnknownName(method, name);
    }
    return *value;
}

Value callFunction(Translation& method, const Syntax& name, const Syntax& call)
{
    if (method.module.functions.contains(name.text)) {
        return callByName(method, name, argumentsOf(method, name, call));
    }
    if (const auto value = findName(method, name)) {
        refuse(call.pos,
               value->type == Type::Class
                   ? Text::tr("%1 cannot be called; agents come from \"count\", self.breed() and "
                              "%1.spawn()")
                   : Text::tr("%1 cannot be called; is a * missing before the bracket?"),
               value->type == Type::Class ? name.text : nameOf(value->type));
    }
    if (const auto value = aggregate(method, name, call)) {
        return *value;
    }
    if (!contains(namesOf(Term::Anywhere), name.text)) {
        refuseUnknownName(method, name);
    }
    return callByName(method, name, argumentsOf(method, name, call));
}

Value callMethod(Translation& method, const Value& subject, const Syntax& name, const Syntax& call)
{
    if (subject.type == Type::Links) {
        return callOnLinks(method, subject, argumentsOf(method, name, call, true));
    }
    if (!subject.isAgent() && subject.type != Type::Class) {
        refuse(name.pos,
               subject.type == Type::List
                   ? Text::tr("a list keeps its length, and has no \"%2\"; set its items, or write "
                              "[… for … in …]")
                   : Text::tr("%1 has no methods; write %2(…) with the value in the brackets"),
               nameOf(subject.type), name.text);
    }
    const Class* owner = classOf(method, subject);
    if (subject.type == Type::Class && owner->base == Class::World) {
        return callMethod(method, holderOf(method, subject, name.pos), name, call);
    }
    if (const Method* declared =
            subject.isAgent() && owner != nullptr ? owner->method(name.text) : nullptr) {
        if (declared->reach) {
            return applyKernel(method, subject, *declared, call);
        }
        Arguments arguments = argumentsOf(method, name, call);
        arguments.values.insert(arguments.values.begin(), subject);
        return invoke(method, *declared->syntax, arguments);
    }
    if (owner != nullptr && owner->mind && owner->mind->name == name.text) {
        return think(method, subject, *owner->mind, argumentsOf(method, name, call));
    }
    if (const auto value = act(method, subject, argumentsOf(method, name, call, true))) {
        return *value;
    }
    refuseUnknownMethod(subject, owner, name, call.pos);
}

} // namespace biotope::rules
