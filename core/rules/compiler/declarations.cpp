#include "core/rules/compiler/declarations.h"
#include <cmath>

namespace biotope::rules {
namespace {

constexpr double largestParameter = 1e9;

/// One that cannot be worked out is a mistake, and stands as 1 for the sake of stored worlds.
Constant constantOrOne(const Syntax& value, Module& module, const Class* owner,
                       Compilation& compilation)
{
    Constant constant{.type = Type::Real, .parts = {wordOf(1.0)}};
    module.attempt([&] { constant = constantOf(value, module, owner, compilation); });
    return constant;
}

[[noreturn]] void refuseTwice(const Syntax& name)
{
    refuse(name.pos, Text::tr("\"%1\" is declared twice; give one of them another name"),
           name.text);
}

bool isPlainAssignment(const Syntax& statement)
{
    return statement.kind == Syntax::Assignment && statement[0].kind == Syntax::Name &&
           statement[1].text == "=";
}

bool saysNothing(const Syntax& statement)
{
    return statement.kind == Syntax::String ||
           (statement.kind == Syntax::Word && statement.text == "pass");
}

std::optional<Member::Form> formOf(const Syntax& value)
{
    constexpr std::array words{"param", "state", "gene"};
    for (size_t form = 0; form < words.size(); ++form) {
        if (value.kind == Syntax::Chain && value.size() == 2 && value[0].isName(words[form]) &&
            value[1].kind == Syntax::Call) {
            return Member::Form(form);
        }
    }
    return std::nullopt;
}

class ClassReader {
public:
    ClassReader(Module& module, Compilation& compilation)
        : m_module(module), m_compilation(compilation)
    {
    }

    Class read(const Syntax& syntax)
    {
        const Strings bases{"Agent", "Field", "Trait"};
        const ptrdiff_t base = indexOf(bases, syntax[1].text);
        if (base < 0) {
            refuse(
                syntax[1].pos,
                Text::tr("a class is an Agent, a Field or a Trait, as in \"class Sheep(Agent):\""));
        }
        m_class = {Class::Base(base), syntax[0].text, syntax[0].pos};
        const Syntax* decorator = nullptr;
        for (const Syntax& statement : syntax[2].children) {
            if (statement.kind == Syntax::Function) {
                readMethod(statement, std::exchange(decorator, nullptr));
            } else if (decorator != nullptr) {
                break;
            } else if (statement.kind == Syntax::Decorator) {
                decorator = &statement;
            } else if (isPlainAssignment(statement)) {
                readAssignment(statement[0], statement[2]);
            } else if (!saysNothing(statement)) {
                refuse(statement.pos, Text::tr("a class holds only declarations and methods; put "
                                               "this into a method, such as \"def step(self):\""));
            }
        }
        if (decorator != nullptr) {
            refuse(decorator->pos, Text::tr("a method must follow this line"));
        }
        addUsualParameters();
        return m_class;
    }

private:
    void checkNew(const Syntax& name) const
    {
        static const Strings taken{"id",   "x",      "y",       "place",    "velocity",
                                   "vx",   "vy",     "offset",  "distance", "parent",
                                   "kind", "traits", "start_in"};
        if (containsName(taken, name.text) ||
            (m_class.base == Class::Field && (name.isName("row") || name.isName("column")))) {
            refuse(name.pos, Text::tr("\"%1\" has a meaning already; choose another name"),
                   name.text);
        }
        const Strings names = m_class.names();
        if (contains(names, name.text)) {
            refuseTwice(name);
        }
        for (const std::string& other : names) {
            if (sameName(other, name.text)) {
                refuse(name.pos,
                       Text::tr("\"%1\" and \"%2\" differ only in case, which keys and columns do "
                                "not keep apart; give one of them another name"),
                       other, name.text);
            }
        }
        if (names.size() >= Module::maxNames) {
            refuse(name.pos, Text::tr("a class may declare at most %1 names"), Module::maxNames);
        }
    }

    void readMethod(const Syntax& function, const Syntax* decorator)
    {
        checkNew(function[0]);
        Method method{&function};
        if (method.parameters() == 0) {
            refuse(method.pos(),
                   Text::tr("a method's first parameter is self, as in \"def %1(self):\""),
                   method.name());
        }
        if (decorator != nullptr) {
            const Syntax& name = (*decorator)[0];
            if (!name.isName("mean") && !name.isName("total")) {
                refuse(name.pos, Text::tr("only @mean and @total can stand before a method"));
            }
            method.summary = name.isName("mean") ? Method::Mean : Method::Total;
        }
        m_class.methods.push_back(method);
    }

    /// The names of the parameters that the engine itself reads, for this base.
    bool isUsual(const std::string& name) const
    {
        return name == "cell" || name == m_class.mutationKey() ||
               (m_class.base == Class::Agent && (name == "count" || name == "max_count"));
    }

    void readAssignment(const Syntax& name, const Syntax& value)
    {
        checkNew(name);
        if (const auto form = formOf(value)) {
            m_class.members.push_back(memberOf(*form, name, value[1].children, value.pos));
        } else if (isUsual(name.text)) {
            m_class.members.push_back(memberOf(Member::Param, name, {&value, 1}, value.pos));
        } else {
            m_class.constants[name.text] = constantOrOne(value, m_module, &m_class, m_compilation);
        }
    }

    Constant numberOf(const Syntax& syntax, Member::Form form) const
    {
        Constant value = constantOf(syntax, m_module, &m_class, m_compilation);
        const double largestValue = form != Member::State      ? largestParameter
                                    : value.type == Type::Real ? std::numeric_limits<double>::max()
                                                               : 0x1p53 - 1;
        if (value.type > Type::Real) {
            refuse(syntax.pos, Text::tr("this must be %1, but it is %2"), Text::tr("a number"),
                   nameOf(value.type));
        }
        if (!(std::abs(value.number()) <= largestValue)) {
            refuse(syntax.pos, Text::tr("this must be from %1 to %2"), -largestValue, largestValue);
        }
        return value;
    }

    Member memberOf(Member::Form form, const Syntax& name, std::span<const Syntax> arguments,
                    SourcePos pos) const
    {
        Member member{form, name.text, name.pos, Type::Bool};
        if (form == Member::Param && arguments.size() > 1 &&
            arguments.back().kind == Syntax::String) {
            member.help = contentsOf(arguments.back());
            arguments = arguments.first(arguments.size() - 1);
        }
        constexpr std::array usages{"param(5.0), param(5.0, 0, 20, \"Help\")", "state(0.0)",
                                    "gene(0, 1)"};
        if (arguments.size() != (form == Member::Gene ? 2 : 1) &&
            (form != Member::Param || arguments.size() != 3)) {
            refuse(pos, Text::tr("the number of values is wrong; write it as in %1"), usages[form]);
        }
        std::vector<double> numbers;
        for (const Syntax& argument : arguments) {
            const Constant value = numberOf(argument, form);
            member.type = std::max(member.type, value.type);
            numbers.push_back(value.number());
        }
        member.initial = numbers.front();
        if (numbers.size() > 1) {
            member.range = {numbers[numbers.size() - 2], numbers.back()};
            if (member.range->low >= member.range->high ||
                !member.range->contains(member.initial)) {
                refuse(pos, Text::tr("the lowest value must be under the highest, and the first "
                                     "value between them"));
            }
        }
        if (form == Member::Gene) {
            if (m_class.base == Class::Field) {
                refuse(pos, Text::tr("cells do not breed, and so have no genes; use state()"));
            }
            member.type = Type::Real;
            member.initial = (member.range->low + member.range->high) / 2;
        }
        return member;
    }

    void addUsualParameters()
    {
        const auto add = [&](const std::string& name, Type type, double initial) {
            if (!containsName(m_class.names(), name)) {
                m_class.members.push_back({.name = name,
                                           .pos = m_class.pos,
                                           .type = type,
                                           .initial = initial,
                                           .declared = false});
            }
            const auto found = std::ranges::find(m_class.members, name, &Member::name);
            if (found == m_class.members.end() || found->form != Member::Param ||
                found->initial !=
                    (type == Type::Whole ? std::floor(found->initial) : found->initial)) {
                refuse(found == m_class.members.end() ? m_class.pos : found->pos,
                       Text::tr("\"%1\" must be a parameter, as in %1 = param(%2)"), name, initial);
            }
            found->type = type;
        };
        if (m_class.base == Class::Agent) {
            add("count", Type::Whole, 100);
            add("max_count", Type::Whole, maxAgents);
        }
        if (m_class.base == Class::Field || m_class.member("cell") != nullptr) {
            add("cell", Type::Real, 1);
        }
        if (std::ranges::count(m_class.members, Member::Gene, &Member::form) > 0) {
            add(m_class.mutationKey(), Type::Real, 0.05);
        }
    }

    Module& m_module;
    Compilation& m_compilation;
    Class m_class;
};

} // namespace

void declare(Syntax file, Module& module, Compilation& compilation)
{
    for (const Syntax& statement : module.trees.emplace_back(std::move(file)).children) {
        if (saysNothing(statement)) {
            continue;
        }
        const bool assigns = isPlainAssignment(statement);
        if (!assigns && statement.kind != Syntax::Class && statement.kind != Syntax::Function) {
            refuse(statement.pos, Text::tr("only classes, functions and constants stand at the "
                                           "left margin; indent this into a method"));
        }
        const Syntax& name = statement[0];
        if (module.functions.contains(name.text) || module.constants.contains(name.text) ||
            std::ranges::any_of(module.classes, [&](const Class& known) {
                return sameName(known.name, name.text) &&
                       (statement.kind == Syntax::Class || known.name == name.text);
            })) {
            refuseTwice(name);
        }
        if (assigns) {
            module.constants[name.text] = constantOrOne(statement[2], module, nullptr, compilation);
        } else if (statement.kind == Syntax::Function) {
            module.functions[name.text] = &statement;
        } else if (module.classes.size() < Module::maxClasses) {
            module.classes.push_back(ClassReader(module, compilation).read(statement));
        } else {
            refuse(name.pos, Text::tr("a world may have at most %1 classes"), Module::maxClasses);
        }
    }
}

} // namespace biotope::rules
