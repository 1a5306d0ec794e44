#include "core/rules/compiler/translation.h"
#include "core/rules/syntax/vocabulary.h"

namespace biotope::rules {

void Arguments::expect(size_t least, size_t most) const
{
    if (size() < least || size() > most) {
        refuse(pos, Text::tr("the number of values is wrong; write it as in %1"),
               termOf(name)->usage);
    }
}

Translation::Translation(const Module& declared, const Class* ownClass, Hook ownRole, SourcePos pos)
    : module(declared), owner(ownClass), hook(ownRole)
{
    program.faultSites = {{pos, FaultSite::Crowd}, {pos, FaultSite::Wishes}};
}

void Translation::require(Need need, const std::string& what, SourcePos pos) const
{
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
    if (hook < rule.least && (need != Need::Others || hook != Hook::Statistic)) {
        refuse(pos, Text::tr("\"%1\" cannot be used like this here, but only in: %2"), what,
               rule.methods);
    }
}

void Translation::countUnless(Register safe, SourcePos pos, FaultSite::Cause cause)
{
    const Register struck = code.make(Op::AndNot, {flow.mask(), safe});
    if (code.constantOf(struck) != 0) {
        if (program.faultSites.back() != FaultSite{pos, cause}) {
            program.faultSites.push_back({pos, cause});
        }
        code.effect(Op::Fault, {struck}, int(program.faultSites.size()) - 1);
    }
}

Register Translation::uniform()
{
    const Register draws = flow.own("#draws", maths.whole(0))[0];
    flow.setOwn("#draws", scalar(Type::Whole, code.make(Op::AddWhole, {draws, code.whole(1)})));
    return code.make(Op::Uniform,
                     {code.make(Op::Load, {}, attribute({.name = "id", .real = false})), draws,
                      code.given(Input::FirstKey), code.given(Input::SecondKey)});
}

// By the method of Box and Muller.
Register Translation::normal()
{
    const Register positive = code.make(Op::Subtract, {code.real(1), uniform()});
    const Register turn = code.make(Op::Multiply, {uniform(), code.real(fullTurn)});
    const Register squared =
        code.make(Op::Multiply, {code.real(-2), code.make(Op::Logarithm, {positive})});
    const Register size = code.make(Op::Root, {squared});
    return code.make(Op::Multiply, {size, code.make(Op::Direction, {turn})});
}

Value Translation::constant(const Constant& known)
{
    Value value{.type = known.type, .text = known.text};
    std::ranges::transform(known.parts, value.parts.begin(),
                           [this](Word part) { return code.whole(part); });
    return value;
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

} // namespace biotope::rules
