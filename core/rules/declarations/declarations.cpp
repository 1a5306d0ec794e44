#include "core/rules/declarations/declarations.h"
#include "core/rules/declarations/class_reader.h"
#include "core/rules/declarations/declaring.h"

namespace biotope::rules {
namespace {

/// The names and values of `A = 0` or `A, B = 0, 1`. None for any other statement.
std::vector<std::pair<const Syntax*, const Syntax*>> unpacked(const Syntax& statement)
{
    if (isPlainAssignment(statement)) {
        return {{&statement[0], &statement[2]}};
    }
    std::vector<std::pair<const Syntax*, const Syntax*>> pairs;
    if (statement.kind == Syntax::Assignment && statement[0].kind == Syntax::Tuple &&
        statement[2].kind == Syntax::Tuple && statement[0].size() == statement[2].size() &&
        std::ranges::count(statement[0].children, Syntax::Name, &Syntax::kind) ==
            std::ssize(statement[0].children)) {
        for (size_t index = 0; index < statement[0].size(); ++index) {
            pairs.emplace_back(&statement[0][index], &statement[2][index]);
        }
    }
    return pairs;
}

void checkNewAtMargin(const Module& module, const Syntax& name, bool isClass)
{
    if (module.functions.contains(name.text) || module.constants.contains(name.text) ||
        std::ranges::any_of(module.classes, [&](const Class& known) {
            return sameName(known.name, name.text) && (isClass || known.name == name.text);
        })) {
        refuseTwice(name);
    }
}

void checkReferent(const Module& module, const std::string& name,
                   std::initializer_list<Class::Base> bases, SourcePos pos)
{
    Strings suitable;
    for (const Class& each : module.classes) {
        if (std::ranges::count(bases, each.base) > 0) {
            suitable.push_back(each.name);
        }
    }
    if (!name.empty() && !contains(suitable, name)) {
        refuse(pos, Text::tr("\"%1\" is no class that can stand here; %2"), name,
               suggestion(name, suitable));
    }
}

} // namespace

void declare(Syntax file, Module& module, Compilation& compilation)
{
    for (const Syntax& statement : module.trees.emplace_back(std::move(file)).children) {
        if (saysNothing(statement)) {
            continue;
        }
        if (const auto pairs = unpacked(statement); !pairs.empty()) {
            for (const auto& [name, value] : pairs) {
                checkNewAtMargin(module, *name, false);
                module.constants[name->text] = constantOrOne(*value, module, nullptr, compilation);
            }
            continue;
        }
        if (statement.kind != Syntax::Class && statement.kind != Syntax::Function) {
            refuse(statement.pos, Text::tr("only classes, functions and constants stand at the "
                                           "left margin; indent this into a method"));
        }
        const Syntax& name = statement[0];
        checkNewAtMargin(module, name, statement.kind == Syntax::Class);
        if (statement.kind == Syntax::Function) {
            module.functions[name.text] = &statement;
        } else if (module.classes.size() < Module::maxClasses) {
            module.classes.push_back(readClass(statement, module, compilation));
        } else {
            refuse(name.pos, Text::tr("a world may have at most %1 classes"), Module::maxClasses);
        }
    }
}

void checkReferences(const Module& module)
{
    for (const Class& declared : module.classes) {
        if (!declared.grid.empty()) {
            checkReferent(module, declared.grid, {Class::Field}, declared.constants.at("grid").pos);
        }
        for (const Member& member : declared.members) {
            checkReferent(module, member.referent, {Class::Agent, Class::Field}, member.pos);
        }
        for (const Network& network : declared.networks) {
            checkReferent(module, network.referent, {Class::Agent}, network.pos);
        }
        for (const std::string& phase : declared.phases) {
            if (declared.method(phase) == nullptr && declared.phases != Strings{"step"}) {
                refuse(declared.constants.at("phases").pos, Text::tr("unknown name \"%1\"; %2"),
                       phase, suggestion(phase, declared.names()));
            }
        }
    }
}

} // namespace biotope::rules
