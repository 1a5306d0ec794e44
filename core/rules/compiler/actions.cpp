#include "core/rules/compiler/actions.h"

#include "core/rules/compiler/access.h"

namespace biotope::rules {
namespace {

constexpr double longestMove = 1e6;
constexpr Word maxRequests = 1000;

const Value later{Type::Later};

void permitAgent(const Translation& method, Need need, const Arguments& call)
{
    method.permit(need, call.name, call.pos);
    if (method.owner->base == Class::Field) {
        refuse(call.pos, Text::tr("\"%1\" is for agents, and not for the cells of a Field"),
               call.name);
    }
}

/// Only in a loop can requests become so many that they fill the memory.
void request(Translation& method, SourcePos pos, Op op, std::initializer_list<Register> inputs,
             Word a = 0)
{
    Builder& code = method.code;
    if (method.flow.loopDepth() > 0) {
        const Register made = method.flow.own("#requests", method.maths.whole(0))[0];
        method.checks.require(
            code.make(Op::LessWhole, {made, code.whole(maxRequests)}), pos,
            Text::mark("one agent may ask for at most %3 things in the loops of one method"),
            {.word = toText(maxRequests)});
        method.flow.setOwn("#requests",
                           valueOf(Type::Whole, code.make(Op::AddWhole, {made, code.whole(1)})));
    }
    code.effect(op, inputs, a, method.checks.site(pos, nullptr, {}));
}

int whomOf(Translation& method, const Arguments& call)
{
    const SourcePos pos = call.positions.back();
    const Value whom = call.size() == 2 ? method.checks.present(call[1], pos) : self;
    if (whom.type == Type::Text) {
        return method.populationRef({PopulationRef::Population, whom.text, pos, true, true});
    }
    const Class* named =
        call.size() == 1 || whom.type == Type::Class ? classOf(method, whom) : nullptr;
    if (named == nullptr) {
        refuse(pos,
               Text::tr(
                   "name an Agent, a Trait, or a population in quotes, as in self.near(10, Wolf)"));
    }
    if (named->base == Class::Field) {
        refuse(pos,
               Text::tr("near() finds agents, and not cells; read a cell with %1.at(place), or "
                        "those around a cell with self.neighbours()"),
               named->name);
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
    method.permit(Need::Others, call.name, call.pos);
    Builder& code = method.code;
    const Register radius = method.maths.asReal(call[0], call.positions[0]);
    const int populationRef = whomOf(method, call);
    const Value place = read(method, self, "place", call.pos);
    const Register found = code.make(call.name == "near" ? Op::Search : Op::Nearest,
                                     {place[0], place[1], radius}, populationRef);
    if (call.name == "near") {
        return {Type::Crowd, {found, noRegister, noRegister, noRegister}, populationRef, found};
    }
    return {Type::Other,
            {found, found + 1, found + 2, code.make(Op::LessWhole, {found, code.whole(0)})},
            populationRef};
}

Value neighbours(Translation& method, const Arguments& call)
{
    call.expect(0, 1);
    method.permit(Need::Others, call.name, call.pos);
    if (method.owner->base != Class::Field) {
        refuse(call.pos, Text::tr("only cells have neighbours(); agents use self.near(10)"));
    }
    const Value count = call.size() == 0 ? method.maths.whole(8) : call[0];
    if (count != method.maths.whole(8) && count != method.maths.whole(4)) {
        refuse(call.positions[0], Text::tr("a cell has 8 neighbours, or 4"));
    }
    return {.type = Type::Neighbours, .list = count == method.maths.whole(8) ? 8 : 4};
}

Value move(Translation& method, const Arguments& call)
{
    call.expect(1, 1);
    checkMovable(method, call.name, call.pos);
    const Arithmetic& maths = method.maths;
    Builder& code = method.code;
    const Value offset = maths.asVector(call[0], call.positions[0]);
    method.checks.require(code.make(Op::And, {maths.within(offset[0], longestMove),
                                              maths.within(offset[1], longestMove)}),
                          call.pos,
                          Text::mark("a move by vec(%1, %2) is beyond the limit of a million"),
                          {offset[0], offset[1]});
    const Value place = read(method, self, "place", call.pos);
    const Register moved = code.make(Op::Move, {place[0], place[1], offset[0], offset[1]});
    setPlace(method, moved, moved + 1);
    if (method.hook == Hook::Step && method.owner->base == Class::Agent) {
        const Value before = method.flow.own("#moved", maths.whole(0));
        const Value all = before.type == Type::Vector
                              ? maths.binary("+", before, vectorOf(moved + 2, moved + 3), call.pos)
                              : vectorOf(moved + 2, moved + 3);
        method.flow.setOwn("#moved", all);
        const auto overTime = [&](Register way) {
            const Register speed = code.make(Op::Divide, {way, method.input(Input::TimeStep)[0]});
            code.promise(speed, 80);
            return speed;
        };
        const Register across = overTime(all[0]);
        setVelocity(method, vectorOf(across, overTime(all[1])), call.pos);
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
    requireFinite(method, place, call.pos);
    request(method, call.pos, Op::Occupy, {place[0], place[1]}, call.size() == 0 ? 1 : 0);
    method.flow.own("#occupying", method.maths.truth(false));
    method.flow.setOwn("#occupying", method.maths.truth(true));
    return later;
}

Value eat(Translation& method, const Arguments& call)
{
    call.expect(1, 1);
    permitAgent(method, Need::Contest, call);
    const Value& prey = call[0];
    method.hasAskedForFood = true;
    if (prey.type == Type::None) {
        return later;
    }
    if (prey.type != Type::Other || prey[1] == noRegister) {
        refuse(call.positions[0],
               Text::tr("only one that near() or nearest() has found can be eaten; "
                        "from a Field, write self.take(Grass.height, 1)"));
    }
    method.flow.branch(
        method.maths.truthOf(prey, call.pos),
        [&] { request(method, call.pos, Op::Eat, {prey[0]}, prey.populationRef); }, [] {});
    return later;
}

// The first argument has been read like any other, and the reading tells whose column it is.
Value transfer(Translation& method, const Arguments& call)
{
    call.expect(2, 2);
    method.permit(Need::Contest, call.name, call.pos);
    Builder& code = method.code;
    const Instruction reading =
        call[0].type == Type::Real ? code.definitionOf(call[0][0]) : Instruction();
    const Member* stock = nullptr;
    if (reading.op == Op::Fetch) {
        const Attribute& attribute = method.program.attributes[size_t(reading.a)];
        const Class* field = method.classOf(attribute.populationRef);
        stock = field != nullptr && field->base == Class::Field ? field->member(attribute.name)
                                                                : nullptr;
    }
    if (stock == nullptr || stock->form != Member::State) {
        refuse(call.positions[0],
               Text::tr("this must be a Field's state that holds decimal numbers, "
                        "such as Grass.height"));
    }
    const bool takes = call.name == "take";
    const Register amount = method.maths.asReal(call[1], call.positions[1]);
    if (!takes) {
        requireFinite(method, valueOf(Type::Real, amount), call.positions[1]);
    }
    const Value place = read(method, self, "place", call.pos);
    const Instruction cell = code.definitionOf(reading.in[0]);
    const bool isUnderIt =
        cell.op == Op::CellAt && cell.in[0] == place[0] && cell.in[1] == place[1];
    const Register follows =
        isUnderIt ? method.flow.own("#occupying", method.maths.truth(false))[0] : code.truth(false);
    request(method, call.pos, takes ? Op::Take : Op::Give, {reading.in[0], amount, follows},
            reading.a);
    method.hasAskedForFood = method.hasAskedForFood || takes;
    return takes ? later : Value();
}

Value fate(Translation& method, const Arguments& call)
{
    call.expect(0, 0);
    const bool dies = call.name == "die";
    permitAgent(method, dies ? Need::Die : Need::Breed, call);
    if (dies && method.testsOfUnfedStates > 0) {
        method.compilation.warnings[call.pos] =
            Text::tr("it may die here in the very step in which it wins a meal, because \"fed\" "
                     "runs after \"step\"; test for starving before it asks for food");
    }
    request(method, call.pos, dies ? Op::Die : Op::Breed, {});
    return dies ? Value() : later;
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
