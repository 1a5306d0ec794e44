#include "core/rules/declarations/class_reader.h"
#include "core/rules/declarations/heredity_declaration.h"
#include "core/rules/declarations/member_declaration.h"
#include "core/rules/declarations/network_declaration.h"
#include "core/rules/syntax/vocabulary.h"

#include <cmath>

namespace biotope::rules {

namespace {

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
            decorate(method, *decorator);
        }
        m_class.methods.push_back(method);
    }

    void decorate(Method& method, const Syntax& decorator) const
    {
        const Syntax& name = decorator[0];
        const Strings known{"mean", "total", "deviation", "gini", "histogram", "button", "kernel"};
        if (!contains(known, name.text)) {
            refuse(name.pos, Text::tr("only %1 can stand before a method"),
                   '@' + joined(known, ", @"));
        }
        const size_t wanted = name.isName("histogram") ? 2 : name.isName("kernel") ? 1 : 0;
        if (decorator.size() > 1 ? wanted == 0 || decorator[1].size() != wanted : wanted > 0) {
            refuse(name.pos, Text::tr("the number of values is wrong; write it as in %1"),
                   termOf(name.text)->usage);
        }
        if (name.isName("button")) {
            onlyFor({Class::World}, name);
            method.isButton = true;
        } else if (name.isName("kernel")) {
            onlyFor({Class::Field}, name);
            method.reach = m_declaring.setting(decorator[1][0]);
        } else {
            method.summary = Method::Summary(indexOf(known, name.text) + 1);
        }
        if (method.summary == Method::Histogram) {
            method.bounds = {m_declaring.setting(decorator[1][0]),
                             m_declaring.setting(decorator[1][1])};
            if (method.bounds[0].number >= method.bounds[1].number) {
                refuse(name.pos, Text::tr("the lowest value must be under the highest"));
            }
        }
    }

    /// The names of the parameters that the engine itself reads, for this base.
    bool isUsual(const std::string& name) const
    {
        return (name == "cell" && m_class.base != Class::World) || name == m_class.mutationKey() ||
               (m_class.mind &&
                std::ranges::count(brainParameters, name, &BrainParameter::key) > 0) ||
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
            if (values.size() > Module::maxPhases) {
                refuse(value.pos, Text::tr("a class may have at most %1 phases"),
                       Module::maxPhases);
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
        Type type = Type::Bool;
        for (const Constant& item : list.items) {
            type = std::max(type, checkedNumber(item, initial.pos, Member::State).type);
        }
        std::vector<Member> items;
        for (const Constant& item : list.items) {
            items.push_back({Member::State, {}, name.pos, type, item.number()});
        }
        addList(name, std::move(items), initial.pos);
        return true;
    }

    void addList(const Syntax& name, std::vector<Member> items, SourcePos pos)
    {
        if (m_class.members.size() + items.size() > Module::maxColumns) {
            refuse(pos,
                   Text::tr("a class may have at most %1 columns, with each item of its lists"),
                   Module::maxColumns);
        }
        m_class.lists[name.text] = items.size();
        for (size_t index = 0; index < items.size(); ++index) {
            items[index].name = itemName(name.text, index);
            ++m_items;
            checkNew({.kind = Syntax::Name, .pos = name.pos, .text = items[index].name});
            m_class.members.push_back(items[index]);
        }
    }

    /// Whether it is a call of this function, and no function of the user's hides that.
    bool calls(const Syntax& value, const char* function) const
    {
        return isPlainCall(value) && value[0].isName(function) &&
               !m_module.functions.contains(function);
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
        } else if (calls(value, "loci")) {
            onlyFor({Class::Agent}, value[0]);
            m_class.chromosomes.push_back(readLoci(name, value[1], m_declaring));
        } else if (calls(value, "brain")) {
            onlyFor({Class::Agent}, value[0]);
            m_class.mind = readMind(name, value[1], m_declaring);
        } else if (form == Member::Gene) {
            const auto [gene, size] = readGene(name, value[1], m_declaring);
            size ? addList(name, std::vector(*size, gene), value.pos)
                 : m_class.members.push_back(gene);
        } else if (calls(value, "links")) {
            onlyFor({Class::Agent}, value[0]);
            m_class.networks.push_back(readNetwork(name, value[1], m_declaring));
        } else if (form) {
            m_class.members.push_back(
                readMember(*form, name, value[1].children, value.pos, m_declaring));
        } else if (isUsual(name.text)) {
            m_class.members.push_back(
                readMember(Member::Param, name, {&value, 1}, value.pos, m_declaring));
        } else {
            m_class.constants[name.text] = constantOrOne(value, m_module, &m_class, m_compilation);
        }
    }

    /// As many as a file of links names, if there is one.
    double usualCount() const
    {
        Id named = 0;
        for (const Network& network : m_class.networks) {
            named = std::max(named, network.edges ? network.edges->lastSource : 0);
        }
        return named > 0 ? double(named) : 100;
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
            add("count", Type::Whole, usualCount());
            add("max_count", Type::Whole, maxAgents);
        }
        if (m_class.base == Class::Field || m_class.member("cell") != nullptr) {
            add("cell", Type::Real, 1);
        }
        if (std::ranges::count(m_class.members, Member::Gene, &Member::form) > 0) {
            add(m_class.mutationKey(), Type::Real, 0.05);
        }
        for (const BrainParameter& parameter :
             m_class.mind ? std::span(brainParameters) : std::span<const BrainParameter>()) {
            add(parameter.key, parameter.type, parameter.initial);
        }
    }

    Module& m_module;
    Compilation& m_compilation;
    Class m_class;
    Declaring m_declaring{m_module, m_class, m_compilation};
    size_t m_items = 0; ///< Of its lists.
};

} // namespace

Class readClass(const Syntax& syntax, Module& module, Compilation& compilation)
{
    return ClassReader(module, compilation).read(syntax);
}

} // namespace biotope::rules
