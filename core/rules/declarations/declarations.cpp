#include "core/rules/declarations/declarations.h"
#include "core/rules/declarations/network_declaration.h"
#include "core/rules/syntax/vocabulary.h"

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
        const Strings bases{"Agent", "Field", "Trait", "World"};
        const ptrdiff_t base = indexOf(bases, syntax[1].text);
        if (base < 0) {
            refuse(syntax[1].pos, Text::tr("a class is an Agent, a Field, a Trait or a World, as "
                                           "in \"class Sheep(Agent):\""));
        }
        m_class = {Class::Base(base), syntax[0].text, syntax[0].pos};
        if (m_class.base == Class::World) {
            if (std::ranges::count(m_module.classes, Class::World, &Class::base) > 0) {
                refuse(m_class.pos,
                       Text::tr("there is a World already, and there can be only one"));
            }
            m_class.order = Class::Order::Id;
            m_class.members.push_back({.form = Member::State,
                                       .name = stoppedState,
                                       .pos = m_class.pos,
                                       .type = Type::Bool,
                                       .declared = false});
        }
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
        if (!m_class.grid.empty() && m_class.member("cell") != nullptr) {
            refuse(m_class.member("cell")->pos,
                   Text::tr("the cells of a grid are those of its Field; remove this line"));
        }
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
        if (names.size() >= Module::maxNames + m_items) {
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
            const ptrdiff_t summary =
                indexOf(Strings{"mean", "total", "deviation", "gini", "button"}, name.text);
            if (summary < 0 || decorator->size() > 1) {
                refuse(name.pos, Text::tr("only %1 can stand before a method"),
                       "@mean, @total, @deviation, @gini, @button");
            }
            method.isButton = name.isName("button");
            if (method.isButton) {
                onlyFor({Class::World}, name);
            } else {
                method.summary = Method::Summary(summary + 1);
            }
        }
        m_class.methods.push_back(method);
    }

    /// The names of the parameters that the engine itself reads, for this base.
    bool isUsual(const std::string& name) const
    {
        return (name == "cell" && m_class.base != Class::World) || name == m_class.mutationKey() ||
               (m_class.base == Class::Agent && (name == "count" || name == "max_count"));
    }

    /// Whether it names a class or a method, which may not have been declared yet.
    bool isReference(const Syntax& value) const
    {
        return value.kind == Syntax::Name && !m_module.constants.contains(value.text) &&
               !m_class.constants.contains(value.text) &&
               !contains(Strings{"True", "False", "None", "pi", "tau", "inf"}, value.text);
    }

    /// Reads `order`, `phases` or `grid`. With other values those are plain constants.
    bool readArrangement(const Syntax& name, const Syntax& value)
    {
        const auto values = value.kind == Syntax::Tuple || value.kind == Syntax::List
                                ? value.from(0)
                                : std::span(&value, 1);
        if (name.isName("order") && value.kind == Syntax::String) {
            const Strings orders{"together", "shuffled", "random", "id"};
            const ptrdiff_t order = indexOf(orders, contentsOf(value));
            // A stored world may have a plain constant of this name, and must still open.
            m_module.attempt([&] {
                if (order < 0) {
                    refuse(value.pos, Text::tr("unknown name \"%1\"; %2"), contentsOf(value),
                           suggestion(contentsOf(value), orders));
                }
                onlyFor({Class::Agent, Class::Field}, name);
                m_class.order = Class::Order(order);
            });
        } else if (name.isName("phases") && !values.empty() &&
                   std::ranges::all_of(values,
                                       [&](const Syntax& each) { return isReference(each); })) {
            if (values.size() > Module::maxClasses) {
                refuse(value.pos, Text::tr("a class may have at most %1 phases"),
                       Module::maxClasses);
            }
            onlyFor({Class::Agent, Class::Field, Class::World}, name);
            m_class.phases.clear();
            std::ranges::transform(values, std::back_inserter(m_class.phases), &Syntax::text);
        } else if (name.isName("grid") && isReference(value)) {
            onlyFor({Class::Agent}, name);
            m_class.grid = value.text;
        } else {
            return false;
        }
        m_class.constants[name.text] = {.type = Type::Text,
                                        .text = value.kind == Syntax::String ? contentsOf(value)
                                                                             : value.text,
                                        .pos = value.pos};
        return true;
    }

    void readLegend(const Syntax& dictionary)
    {
        constexpr size_t longest = 20;
        Constant legend{.type = Type::Tuple, .pos = dictionary.pos};
        for (const Syntax& part : dictionary.children) {
            const Constant& item =
                legend.items.emplace_back(constantOf(part, m_module, &m_class, m_compilation));
            if (item.type != (legend.items.size() % 2 == 1 ? Type::Text : Type::Colour) ||
                legend.items.size() > 2 * longest) {
                refuse(part.pos, Text::tr("a legend has up to %1 names and colours, as in %2"),
                       longest, termOf("legend")->usage);
            }
        }
        m_class.constants["legend"] = legend;
    }

    void onlyFor(std::initializer_list<Class::Base> bases, const Syntax& name) const
    {
        if (std::ranges::count(bases, m_class.base) == 0) {
            refuse(name.pos, Text::tr("a class of this base cannot declare \"%1\""), name.text);
        }
    }

    /// Reads a state that holds an agent or a list. False for any other.
    bool readCompoundState(const Syntax& name, const Syntax& initial)
    {
        if (isReference(initial) && !contains(m_class.names(), initial.text) &&
            termOf(initial.text) == nullptr) {
            m_class.members.push_back({.form = Member::State,
                                       .name = name.text,
                                       .pos = name.pos,
                                       .type = Type::Whole,
                                       .initial = -1,
                                       .referent = initial.text});
            return true;
        }
        const Constant list = constantOf(initial, m_module, &m_class, m_compilation);
        if (list.type != Type::List) {
            return false;
        }
        if (m_class.members.size() + list.items.size() > Module::maxColumns) {
            refuse(initial.pos,
                   Text::tr("a class may have at most %1 columns, with each item of its lists"),
                   Module::maxColumns);
        }
        Type type = Type::Bool;
        for (const Constant& item : list.items) {
            type = std::max(type, checkedNumber(item, initial.pos, Member::State).type);
        }
        m_class.lists[name.text] = list.items.size();
        for (size_t index = 0; index < list.items.size(); ++index) {
            const Syntax item{
                .kind = Syntax::Name, .pos = name.pos, .text = itemName(name.text, index)};
            ++m_items;
            checkNew(item);
            m_class.members.push_back(
                {Member::State, item.text, name.pos, type, list.items[index].number()});
        }
        return true;
    }

    void readAssignment(const Syntax& name, const Syntax& value)
    {
        checkNew(name);
        const auto form = formOf(value);
        if (readArrangement(name, value) || (form == Member::State && value[1].size() == 1 &&
                                             readCompoundState(name, value[1][0]))) {
            return;
        }
        if (name.isName("legend") && value.kind == Syntax::Dictionary) {
            readLegend(value);
        } else if (declaresNetwork(value) && !m_module.functions.contains("links")) {
            onlyFor({Class::Agent}, value[0]);
            m_class.networks.push_back(
                readNetwork(name, value[1], m_module, m_class, m_compilation));
        } else if (form) {
            m_class.members.push_back(memberOf(*form, name, value[1].children, value.pos));
        } else if (isUsual(name.text)) {
            m_class.members.push_back(memberOf(Member::Param, name, {&value, 1}, value.pos));
        } else {
            m_class.constants[name.text] = constantOrOne(value, m_module, &m_class, m_compilation);
        }
    }

    static Constant checkedNumber(const Constant& value, SourcePos pos, Member::Form form)
    {
        const double largestValue = form != Member::State      ? largestParameter
                                    : value.type == Type::Real ? std::numeric_limits<double>::max()
                                                               : 0x1p53 - 1;
        if (value.type > Type::Real) {
            refuse(pos, Text::tr("this must be %1, but it is %2"), Text::tr("a number"),
                   nameOf(value.type));
        }
        if (!(std::abs(value.number()) <= largestValue)) {
            refuse(pos, Text::tr("this must be from %1 to %2"), -largestValue, largestValue);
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
            const Constant value = checkedNumber(
                constantOf(argument, m_module, &m_class, m_compilation), argument.pos, form);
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
            if (m_class.isFixed()) {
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
    size_t m_items = 0; ///< Of its lists.
};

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
            module.classes.push_back(ClassReader(module, compilation).read(statement));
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
