#include "core/rules/translation/translation.h"
#include "core/rules/syntax/vocabulary.h"

#include <numbers>

namespace biotope::rules {

void Arguments::expect(size_t least, size_t most) const
{
    if (size() < least || size() > most) {
        refuse(pos, Text::tr("the number of values is wrong; write it as in %1"),
               termOf(name)->usage);
    }
}

void Arguments::allowKeyword(const char* keyword, size_t before)
{
    for (const Keyword& given : std::exchange(keywords, {})) {
        if (given.name != std::string_view(keyword) || size() != before) {
            refuse(given.pos, Text::tr("\"%1=\" cannot stand here; write it as in %2"), given.name,
                   termOf(name)->usage);
        }
        values.push_back(given.value);
        positions.push_back(given.pos);
    }
}

Translation::Translation(const Module& declared, const Class* ownClass, Hook ownHook,
                         Compilation& whole, const Instrumentation& wanted, bool takesTurn)
    : module(declared), owner(ownClass), hook(ownHook), compilation(whole), instrumentation(wanted),
      inTurn(takesTurn)
{
    program.inTurn = program.isScalar = inTurn;
    checks.refusesAtOnce = hook == Hook::Constant;
}

Translation::Nesting::Nesting(Translation& method, SourcePos pos) : m_method(method)
{
    constexpr int deepest = 4 * maxNesting;
    if (method.depth == deepest) {
        refuse(pos, Text::tr("this is nested more than %1 deep; split it up"), deepest);
    }
    method.code.tick();
    ++method.depth;
}

void Translation::permit(Need need, const std::string& what, SourcePos pos)
{
    usesOfSelf += need >= Need::Change ? 1 : 0;
    struct Rule {
        Hook least;
        const char* methods;
    };

    constexpr std::array<Rule, 7> rules{{{Hook::Look, ""},
                                         {Hook::Statistic, "start, step, fed, born, @mean, @total"},
                                         {Hook::Step, "step, @mean, @total"},
                                         {Hook::Start, "start, step, fed, born"},
                                         {Hook::Born, "step, fed, born"},
                                         {Hook::Fed, "step, fed"},
                                         {Hook::Step, "step"}}};
    const Rule& rule = rules[size_t(need)];
    if (hook == Hook::Constant) {
        refuse(pos,
               Text::tr("a declaration cannot use \"%1\"; work the value out in \"def "
                        "start(self):\""),
               what);
    }
    if (checks.inBreakpoint && need >= Need::Change) {
        refuse(pos, Text::tr("a condition may only look, and so cannot use \"%1\""), what);
    }
    if (need == Need::Others && hook == Hook::Start && !inTurn) {
        if (checks.inBreakpoint) {
            refuse(pos, Text::tr("a condition can search only those that its method searches"));
        }
        throw NeedsTurn();
    }
    if (inTurn && (need == Need::Others || (owner->base == Class::World && hook == Hook::Start))) {
        return;
    }
    if (hook < rule.least && (need != Need::Others || hook != Hook::Statistic)) {
        refuse(pos, Text::tr("\"%1\" cannot be used like this here, but only in: %2"), what,
               rule.methods);
    }
}

void Translation::requireTurn(const std::string& what, SourcePos pos)
{
    permit(Need::Change, what, pos);
    if (!inTurn) {
        refuse(pos,
               Text::tr("while all step together, an agent can change another only with += and -=; "
                        "for \"%1\", let them take turns, with order = \"shuffled\""),
               what);
    }
}

Register Translation::randomKey()
{
    ++usesOfSelf;
    const Register draws = flow.own("#draws", maths.whole(0))[0];
    flow.setOwn("#draws", valueOf(Type::Whole, code.make(Op::AddWhole, {draws, code.whole(1)})));
    const Register agent = code.read(Op::Load, {}, attribute({.name = "id", .real = false}), 0,
                                     RegisterType::Whole, Builder::anyWhole);
    const Register stream = code.make(Op::Scramble, {input(Input::RandomKey)[0], agent});
    return code.make(Op::Scramble, {stream, draws});
}

Register Translation::uniform()
{
    return code.make(Op::ToShare, {randomKey()});
}

// By the method of Box and Muller.
Register Translation::normal()
{
    const Register positive = code.make(Op::Subtract, {code.real(1), uniform()});
    const Register turn = code.make(Op::Multiply, {uniform(), code.real(2 * std::numbers::pi)});
    const Register squared =
        code.make(Op::Multiply, {code.real(-2), code.make(Op::Logarithm, {positive})});
    const Register drawn =
        code.make(Op::Multiply, {code.make(Op::Root, {squared}), code.make(Op::Cosine, {turn})});
    code.promise(drawn, 4);
    return drawn;
}

Value Translation::input(Input what)
{
    const Value shape{what == Input::Steps || what == Input::RandomKey ? Type::Whole : Type::Real};
    return valueOf(shape.type, code.read(Op::Input, {}, Word(what), 0, shape.typeOfPart(0),
                                         shape.isWhole()           ? Builder::anyWhole
                                         : what == Input::TimeStep ? 0
                                                                   : 32));
}

Value Translation::constant(const Constant& known)
{
    Value value{.type = known.type, .text = known.text};
    for (size_t part = 0; part < known.parts.size(); ++part) {
        value.parts[part] = code.constant(value.typeOfPart(part), known.parts[part]);
    }
    for (const Constant& item : known.items) {
        value.items.push_back(constant(item));
    }
    value.sharing = value.isSequence() ? Sharing::Constant : Sharing::Fresh;
    return value;
}

int Translation::populationRef(const Class& named, SourcePos pos, bool required)
{
    return populationRef({named.base == Class::Trait ? PopulationRef::Trait : PopulationRef::Kind,
                          named.key(), pos, required});
}

int Translation::referentOf(const Value& holder, const std::string& className, SourcePos pos)
{
    const Class& named = *module.find(className);
    return &named == classOf(holder.populationRef) ? holder.populationRef
                                                   : populationRef(named, pos, true);
}

int Translation::populationRef(const PopulationRef& wanted)
{
    auto& populationRefs = program.populationRefs;
    auto found = std::ranges::find_if(populationRefs, [&](const PopulationRef& known) {
        return known.form == wanted.form && known.name == wanted.name;
    });
    if (found == populationRefs.end()) {
        found = populationRefs.insert(found, wanted);
    }
    found->required = found->required || wanted.required;
    found->searched = found->searched || wanted.searched;
    return int(found - populationRefs.begin());
}

int Translation::attribute(const Attribute& wanted)
{
    auto& attributes = program.attributes;
    auto found = std::ranges::find_if(attributes, [&](const Attribute& known) {
        return known.populationRef == wanted.populationRef && known.name == wanted.name;
    });
    if (found == attributes.end()) {
        // Names that no class declares are checked only against a world, so they need a limit.
        if (attributes.size() >= 1000) {
            throw Builder::TooLong();
        }
        found = attributes.insert(found, wanted);
    }
    found->written = found->written || wanted.written;
    return int(found - attributes.begin());
}

const Class* Translation::classOf(int populationRef) const
{
    const PopulationRef& named = program.populationRefs[size_t(populationRef)];
    if (named.form == PopulationRef::Own || named.form == PopulationRef::Population) {
        return named.form == PopulationRef::Own ? owner : nullptr;
    }
    return &*std::ranges::find(module.classes, named.name, &Class::key);
}

} // namespace biotope::rules
