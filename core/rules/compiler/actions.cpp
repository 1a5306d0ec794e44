#include "core/rules/compiler/actions.h"
#include "core/rules/compiler/searches.h"
#include "core/rules/compiler/writing.h"

namespace biotope::rules {

namespace {

constexpr double longestMove = 1e6;
constexpr Word maxRequests = 1000;
const Value later{Type::Later};

void permitAgent(Translation& method, const Value& subject, Need need, const Arguments& call)
{
    method.permit(need, call.name, call.pos);
    if (subject.type != Type::Self) {
        method.requireTurn(call.name, call.pos);
    }
    checkIsAgent(method, subject, call.name, call.pos);
}

const Class& agentClassOf(const Translation& method, const Value& subject, const Arguments& call)
{
    const Class* owner = classOf(method, subject);
    if (owner == nullptr || owner->base != Class::Agent) {
        refuse(call.pos, Text::tr("\"%1\" is only for those whose class is an Agent"), call.name);
    }
    return *owner;
}

/// Only in a loop can requests become so many that they fill the memory. Returns a fault site.
int countRequest(Translation& method, SourcePos pos)
{
    Builder& code = method.code;
    if (method.flow.loopDepth() > 0 && !method.inTurn) {
        const Register made = method.flow.own("#requests", method.maths.whole(0))[0];
        method.checks.require(
            code.make(Op::LessWhole, {made, code.whole(maxRequests)}), pos,
            Text::mark("one agent may ask for at most %3 things in the loops of one method"),
            {.word = toText(maxRequests)});
        method.flow.setOwn("#requests",
                           valueOf(Type::Whole, code.make(Op::AddWhole, {made, code.whole(1)})));
    }
    return method.checks.site(pos, nullptr, {});
}

void request(Translation& method, SourcePos pos, Op op, std::initializer_list<Register> inputs,
             Word a = 0)
{
    method.code.effect(op, inputs, a, countRequest(method, pos));
}

/// The velocity is the way that an agent has made in its step, over `dt`.
void addToWay(Translation& method, const Value& subject, const Value& way, SourcePos pos)
{
    if (subject.type != Type::Self || method.hook != Hook::Step ||
        method.owner->base != Class::Agent) {
        return;
    }
    const Value before = method.flow.own("#moved", method.maths.whole(0));
    const Value all =
        before.type == Type::Vector ? method.maths.binary("+", before, way, pos) : way;
    method.flow.setOwn("#moved", all);
    const auto overTime = [&](Register part) {
        const Register speed =
            method.code.make(Op::Divide, {part, method.input(Input::TimeStep)[0]});
        method.code.promise(speed, 80);
        return speed;
    };
    const Register across = overTime(all[0]);
    setVelocity(method, self, vectorOf(across, overTime(all[1])), pos);
}

Value move(Translation& method, const Value& subject, const Arguments& call)
{
    call.expect(1, 1);
    checkMovable(method, subject, call.name, call.pos);
    const Arithmetic& maths = method.maths;
    Builder& code = method.code;
    const Value offset = maths.asVector(call[0], call.positions[0]);
    method.checks.require(code.make(Op::And, {maths.within(offset[0], longestMove),
                                              maths.within(offset[1], longestMove)}),
                          call.pos,
                          Text::mark("a move by vec(%1, %2) is beyond the limit of a million"),
                          {offset[0], offset[1]});
    const Value place = read(method, subject, "place", call.pos);
    const Register moved = code.make(Op::Move, {place[0], place[1], offset[0], offset[1]});
    setPlace(method, subject, moved, moved + 1);
    addToWay(method, subject, vectorOf(moved + 2, moved + 3), call.pos);
    return {};
}

/// The cell of the subject's grid that a cell or a place stands for.
Value destinationOf(Translation& method, const Value& subject, const Arguments& call)
{
    const Class& grid = gridOf(method, subject, call.name, call.pos);
    const Value given = method.checks.present(call[0], call.positions[0]);
    if (given.type == Type::Other &&
        given.populationRef == method.populationRef(grid, call.pos, true)) {
        return given;
    }
    return cellAt(method, grid,
                  given.isAgent() ? read(method, given, "place", call.pos)
                                  : method.maths.asVector(given, call.positions[0]),
                  call.pos);
}

Value go(Translation& method, const Value& subject, const Arguments& call)
{
    call.expect(1, 1);
    checkMovable(method, subject, call.name, call.pos);
    Builder& code = method.code;
    const Value to = read(method, destinationOf(method, subject, call), "place", call.pos);
    method.flow.branch(
        code.make(Op::IsOpen, {to[0], to[1]}),
        [&] {
            const Value from = read(method, subject, "place", call.pos);
            const Register way = code.make(Op::Offset, {from[0], from[1], to[0], to[1]});
            setPlace(method, subject, to[0], to[1]);
            addToWay(method, subject, vectorOf(way, way + 1), call.pos);
        },
        [] {});
    return {};
}

Value occupyOnGrid(Translation& method, const Value& subject, const Arguments& call)
{
    const Class& grid = gridOf(method, subject, call.name, call.pos);
    method.permit(Need::Others, call.name, call.pos);
    const Register cell =
        call.size() == 1 ? destinationOf(method, subject, call)[0] : method.code.whole(-1);
    countRequest(method, call.pos);
    const Register granted =
        method.code.make(Op::Settle, {method.maths.identityOf(subject), cell, method.randomKey()},
                         method.populationRef(grid, call.pos, true));
    method.hasAskedForCell = !method.inTurn;
    return method.inTurn ? valueOf(Type::Bool, granted) : later;
}

Value occupy(Translation& method, const Value& subject, const Arguments& call)
{
    call.expect(0, 1);
    checkMovable(method, subject, call.name, call.pos);
    if (subject.type != Type::Self || method.owner->member("cell") == nullptr) {
        return occupyOnGrid(method, subject, call);
    }
    if (method.inTurn) {
        checkHasNoOwnCells(*method.owner, call.name, call.pos);
    }
    const Value place =
        method.maths.asVector(call.size() == 1 ? call[0] : method.maths.whole(0), call.pos);
    requireFinite(method, place, call.pos);
    request(method, call.pos, Op::Occupy, {place[0], place[1]}, call.size() == 0 ? 1 : 0);
    method.flow.own("#occupying", method.maths.truth(false));
    method.flow.setOwn("#occupying", method.maths.truth(true));
    return later;
}

Value eat(Translation& method, const Value& subject, const Arguments& call)
{
    call.expect(1, 1);
    permitAgent(method, subject, Need::Contest, call);
    const Value& prey = call[0];
    method.hasAskedForFood = !method.inTurn;
    const auto nothing = [&] { return method.inTurn ? method.maths.real(0) : later; };
    if (prey.type == Type::None) {
        return nothing();
    }
    const Class* ofPrey = prey.type == Type::Other ? classOf(method, prey) : nullptr;
    if (prey.type != Type::Other || (ofPrey != nullptr && ofPrey->isFixed())) {
        refuse(
            call.positions[0],
            Text::tr(
                "only another agent can be eaten; from a Field, write self.take(Grass.height, 1)"));
    }
    method.compilation.varying.insert(ofPrey);
    return method.flow.choose(
        method.maths.truthOf(prey, call.pos),
        [&] {
            if (method.inTurn) {
                return valueOf(Type::Real,
                               method.code.make(Op::Devour, {method.maths.identityOf(subject),
                                                             method.maths.identityOf(prey)}));
            }
            request(method, call.pos, Op::Eat, {prey[0]}, prey.populationRef);
            return later;
        },
        nothing);
}

Value transferAtOnce(Translation& method, const Value& subject, const Arguments& call,
                     const Instruction& reading, Register amount)
{
    Builder& code = method.code;
    const Attribute stock = method.program.attributes[size_t(reading.a)];
    const Value cell = otherOf(reading.in[0], stock.populationRef);
    const Register before = read(method, cell, stock.name, call.pos)[0];
    if (call.name == "give") {
        write(method, cell, stock.name, valueOf(Type::Real, code.make(Op::Add, {before, amount})),
              call.pos);
        return {};
    }
    const Register taken =
        code.make(Op::Select, {code.make(Op::Less, {amount, before}), amount, before});
    return method.flow.choose(
        code.make(Op::Less, {code.real(0), taken}),
        [&] {
            setColumn(method, cell, stock.name,
                      valueOf(Type::Real, code.make(Op::Subtract, {before, taken})));
            code.effect(Op::Feed, {method.maths.identityOf(subject), taken});
            return valueOf(Type::Real, taken);
        },
        [&] { return method.maths.real(0); });
}

// The first argument has been read like any other, and the reading tells whose column it is.
Value transfer(Translation& method, const Value& subject, const Arguments& call)
{
    call.expect(2, 2);
    method.permit(Need::Contest, call.name, call.pos);
    if (subject.type != Type::Self || method.hasAskedForCell) {
        method.requireTurn(call.name, call.pos);
    }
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
        refuse(
            call.positions[0],
            Text::tr(
                "this must be a Field's state that holds decimal numbers, such as Grass.height"));
    }
    const bool takes = call.name == "take";
    const Register amount = method.maths.asReal(call[1], call.positions[1]);
    if (!takes) {
        requireFinite(method, valueOf(Type::Real, amount), call.positions[1]);
    }
    if (method.inTurn) {
        return transferAtOnce(method, subject, call, reading, amount);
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

Value die(Translation& method, const Value& subject, const Arguments& call)
{
    call.expect(0, 0);
    permitAgent(method, subject, Need::Die, call);
    if (method.testsOfUnfedStates > 0) {
        method.compilation.warnings[call.pos] =
            Text::tr("it may die here in the very step in which it wins a meal, because \"fed\" "
                     "runs after \"step\"; test for starving before it asks for food");
    }
    if (method.inTurn) {
        method.compilation.varying.insert(classOf(method, subject));
        method.code.effect(Op::Kill, {method.maths.identityOf(subject)});
    } else {
        request(method, call.pos, Op::Die, {});
    }
    return {};
}

/// Makes the newcomer, after the states that the call gives it.
Value newcomer(Translation& method, const Value& pattern, const Arguments& call, Op op,
               std::initializer_list<Register> inputs)
{
    const Class& owner = agentClassOf(method, pattern, call);
    checkHasNoOwnCells(owner, call.name, call.pos);
    method.compilation.varying.insert(&owner);
    const int site = countRequest(method, call.pos);
    for (const Arguments::Keyword& given : call.keywords) {
        if (given.name != "place" || op != Op::Spawn) {
            provide(method, pattern, given.name, given.value, given.pos);
        }
    }
    const Register made = method.code.make(op, inputs, pattern.populationRef, site);
    return method.inTurn
               ? otherOrNone(method, method.code.make(Op::Refer, {made}, pattern.populationRef),
                             pattern.populationRef)
               : later;
}

/// Its identity, or -1 for None.
Register mateOf(Translation& method, const Value& subject, const Arguments& call)
{
    Builder& code = method.code;
    if (call.size() == 0 || call[0].type == Type::None) {
        return code.whole(-1);
    }
    const Class& owner = agentClassOf(method, subject, call);
    if (!call[0].isAgent() || classOf(method, call[0]) != &owner) {
        refuse(call.positions[0], Text::tr("a mate must be a %1"), owner.name);
    }
    method.permit(Need::Others, call.name, call.pos);
    method.compilation.mated.insert(&owner);
    const Register own = method.maths.identityOf(subject);
    const Register mate = code.make(Op::Select, {method.maths.truthOf(call[0], call.pos),
                                                 method.maths.identityOf(call[0]), code.whole(-1)});
    // An identity has the population in its upper half.
    const Register isAkin =
        code.make(Op::LessWhole, {code.make(Op::XorBits, {own, mate}), code.whole(Word(1) << 32)});
    method.checks.require(isAkin, call.positions[0],
                          Text::mark("\"%3\" is for one population, and this one is of another"),
                          {.word = call.name});
    return mate;
}

Value breed(Translation& method, const Value& subject, const Arguments& call)
{
    call.expect(0, 1);
    permitAgent(method, subject, Need::Breed, call);
    const Register mate = mateOf(method, subject, call);
    if (!method.inTurn && call.keywords.empty()) {
        request(method, call.pos, Op::Breed, {mate});
        return later;
    }
    method.compilation.bred.insert(classOf(method, subject));
    return newcomer(method, subject, call, Op::Bear, {method.maths.identityOf(subject), mate});
}

Value spawn(Translation& method, const Value& subject, const Arguments& call)
{
    call.expect(0, 0);
    method.permit(Need::Breed, call.name, call.pos);
    method.permit(Need::Others, call.name, call.pos);
    const Value pattern =
        otherOf(method.code.whole(-1),
                method.populationRef(agentClassOf(method, subject, call), call.pos, true));
    const auto given = std::ranges::find(call.keywords, "place", &Arguments::Keyword::name);
    const bool isGiven = given != call.keywords.end();
    const Value where = isGiven ? method.checks.present(given->value, given->pos) : self;
    const Value place = where.isAgent() ? read(method, where, "place", call.pos)
                                        : method.maths.asVector(where, given->pos);
    requireFinite(method, place, call.pos);
    return newcomer(
        method, pattern, call, Op::Spawn,
        {place[0], place[1], method.code.truth(!isGiven && method.owner->base == Class::World)});
}

Value cellOfField(Translation& method, const Value& subject, const Arguments& call)
{
    call.expect(1, 1);
    return cellAt(method, *classOf(method, subject),
                  method.maths.asVector(call[0], call.positions[0]), call.pos);
}

Value stop(Translation& method, const Value& subject, const Arguments& call)
{
    call.expect(0, 0);
    if (const Class* owner = classOf(method, subject);
        owner == nullptr || owner->base != Class::World) {
        refuse(call.pos,
               Text::tr("only the World can stop a run; call its stop(), as in Town.stop()"));
    }
    write(method, subject, stoppedState, method.maths.truth(true), call.pos);
    return {};
}

} // namespace

std::optional<Value> act(Translation& method, const Value& subject, Arguments call)
{
    using Actions = std::map<std::string, Value (*)(Translation&, const Value&, const Arguments&)>;
    static const Actions ofOne{{"near", search},    {"nearest", search}, {"neighbours", neighbours},
                               {"agents", tenants}, {"move", move},      {"go", go},
                               {"occupy", occupy},  {"eat", eat},        {"take", transfer},
                               {"give", transfer},  {"die", die},        {"breed", breed},
                               {"stop", stop},      {"look", look}};
    static const Actions ofField{{"at", cellOfField}};
    static const Actions ofKind{{"spawn", spawn}};
    const Actions& actions = subject.isAgent()                                ? ofOne
                             : classOf(method, subject)->base == Class::Field ? ofField
                                                                              : ofKind;
    const auto found = actions.find(call.name);
    if (found == actions.end()) {
        return std::nullopt;
    }
    if (call.name == "neighbours" && call.size() == 0 && !call.keywords.empty()) {
        call.values = {method.maths.whole(8)};
        call.positions = {call.pos};
    }
    if (call.name != "breed" && call.name != "spawn") {
        call.allowKeyword("radius", call.name == "neighbours" ? 1 : SIZE_MAX);
    }
    return found->second(method, subject, call);
}

} // namespace biotope::rules
