#include "core/rules/compiler/actions.h"
#include "core/rules/compiler/access.h"

namespace biotope::rules {
namespace {

constexpr float longestMove = 1e6;

void requireAgent(const Translation& method, Need need, const Arguments& call)
{
    method.require(need, call.name, call.pos);
    if (method.owner->base == Class::Field) {
        refuse(call.pos, Text::tr("\"%1\" is for agents, and not for the cells of a Field"),
               call.name);
    }
}

int whomOf(Translation& method, const Arguments& call)
{
    const SourcePos pos = call.positions.back();
    const Class* named = call.size() == 1              ? method.owner
                         : call[1].type == Type::Class ? classOf(method, call[1])
                                                       : nullptr;
    if (call.size() == 2 && call[1].type == Type::Text) {
        return method.populationRef({PopulationRef::Population, call[1].text, pos, true, true});
    }
    if (named == nullptr || named->base == Class::Field) {
        refuse(pos, Text::tr("name an Agent, a Trait, or a population in quotes, as in "
                             "self.near(10, Wolf); cells are found by self.neighbours()"));
    }
    if (call.size() == 1) {
        return method.populationRef({.searched = true});
    }
    return method.populationRef(
        {named->base == Class::Trait ? PopulationRef::Trait : PopulationRef::Kind, named->key(),
         pos, false, true});
}

Value search(Translation& method, const Arguments& call)
{
    call.expect(1, 2);
    method.require(Need::Others, call.name, call.pos);
    const bool all = call.name == "near";
    const Register radius = method.maths.realOf(call[0], call.positions[0]);
    const int populationRef = whomOf(method, call);
    const Register found = method.code.make(all ? Op::Search : Op::Nearest,
                                            {method.flow.mask(), radius}, populationRef);
    return all ? Value{Type::Crowd, {found, noRegister, noRegister}, populationRef}
               : Value{Type::Other, {found, found + 1, found + 2}, populationRef};
}

Value neighbours(Translation& method, const Arguments& call)
{
    call.expect(0, 1);
    method.require(Need::Others, call.name, call.pos);
    if (method.owner->base != Class::Field) {
        refuse(call.pos, Text::tr("only cells have neighbours(); agents use self.near(10)"));
    }
    const Value count = call.size() == 0 ? method.maths.whole(8) : call[0];
    if (count != method.maths.whole(8) && count != method.maths.whole(4)) {
        refuse(call.positions[0], Text::tr("a cell has 8 neighbours, or 4"));
    }
    return scalar(Type::Neighbours, count[0]);
}

/// Those who run this line with a vector of a size that makes sense.
Register whoseIsFinite(Translation& method, const Value& vector, SourcePos pos)
{
    const Register finite =
        method.code.make(Op::And, {method.maths.within(vector[0], longestMove),
                                   method.maths.within(vector[1], longestMove)});
    method.countUnless(finite, pos);
    return method.code.make(Op::And, {method.flow.mask(), finite});
}

Value move(Translation& method, const Arguments& call)
{
    call.expect(1, 1);
    checkMovable(method, call.name, call.pos);
    const Arithmetic& maths = method.maths;
    const Value offset = maths.asVector(call[0], call.positions[0]);
    const Value place = read(method, self, "place", call.pos);
    const Register moved = method.code.make(Op::Move, {whoseIsFinite(method, offset, call.pos),
                                                       place[0], place[1], offset[0], offset[1]});
    setPlace(method, moved, moved + 1);
    if (method.hook == Hook::Step && method.owner->base == Class::Agent) {
        const Value all = maths.binary("+", method.flow.own("#moved", maths.whole(0)),
                                       vectorOf(moved + 2, moved + 3), call.pos);
        method.flow.setOwn("#moved", all);
        setVelocity(method,
                    maths.binary("/", all, scalar(Type::Real, method.code.given(Input::TimeStep)),
                                 call.pos));
    }
    return {};
}

Value occupy(Translation& method, const Arguments& call)
{
    call.expect(0, 1);
    checkMovable(method, call.name, call.pos);
    if (method.owner->member("cell") == nullptr) {
        refuse(call.pos, Text::tr("\"%1\" must be a parameter, as in %1 = param(%2)"), "cell", 10);
    }
    const Value place =
        method.maths.asVector(call.size() == 1 ? call[0] : method.maths.whole(0), call.pos);
    method.code.effect(Op::Occupy, {whoseIsFinite(method, place, call.pos), place[0], place[1]},
                       call.size() == 0 ? 1 : 0);
    return {};
}

Value eat(Translation& method, const Arguments& call)
{
    call.expect(1, 1);
    requireAgent(method, Need::Contest, call);
    const Value& prey = call[0];
    if (prey.type != Type::Other || prey[1] == noRegister) {
        refuse(call.positions[0],
               Text::tr("only one that near() or nearest() has found can be eaten; "
                        "from a Field, write self.take(Grass.height, 1)"));
    }
    const Register someone = method.maths.truthOf(prey, call.pos);
    method.code.effect(Op::Eat, {method.code.make(Op::And, {method.flow.mask(), someone}), prey[0]},
                       prey.populationRef);
    return {};
}

// The first argument has been read like any other, and the reading tells whose column it is.
Value transfer(Translation& method, const Arguments& call)
{
    call.expect(2, 2);
    method.require(Need::Contest, call.name, call.pos);
    Builder& code = method.code;
    const Instruction reading =
        call[0].type == Type::Real ? code.definitionOf(call[0][0]) : Instruction();
    const Member* stock = nullptr;
    if (reading.op == Op::Fetch || reading.op == Op::LoadAdjacent) {
        const Attribute& attribute = method.program.attributes[size_t(reading.a)];
        const Class* field =
            classOf(method, {.type = Type::Other, .populationRef = attribute.populationRef});
        stock = field != nullptr && field->base == Class::Field ? field->member(attribute.name)
                                                                : nullptr;
    }
    if (stock == nullptr || stock->form != Member::State) {
        refuse(call.positions[0],
               Text::tr("this must be a Field's state that holds decimal numbers, "
                        "such as Grass.height"));
    }
    const Register amount = method.maths.realOf(call[1], call.positions[1]);
    const Register finite = method.maths.within(amount, 1e30F);
    method.countUnless(finite, call.pos);
    code.effect(call.name == "take" ? Op::Take : Op::Give,
                {code.make(Op::And, {method.flow.mask(), finite}),
                 reading.op == Op::Fetch ? reading.in[0] : code.make(Op::Adjacent, {}, reading.b),
                 amount},
                reading.a);
    return {};
}

Value fate(Translation& method, const Arguments& call)
{
    call.expect(0, 0);
    const bool dies = call.name == "die";
    requireAgent(method, dies ? Need::Die : Need::Breed, call);
    method.code.effect(dies ? Op::Die : Op::Breed, {method.flow.mask()});
    return {};
}

} // namespace

std::optional<Value> act(Translation& method, const Arguments& call)
{
    static const std::map<std::string, Value (*)(Translation&, const Arguments&)> actions{
        {"near", search},   {"nearest", search}, {"neighbours", neighbours}, {"move", move},
        {"occupy", occupy}, {"eat", eat},        {"take", transfer},         {"give", transfer},
        {"die", fate},      {"breed", fate}};
    const auto found = actions.find(call.name);
    return found != actions.end() ? std::optional(found->second(method, call)) : std::nullopt;
}

} // namespace biotope::rules
