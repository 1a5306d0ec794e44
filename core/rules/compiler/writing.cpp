#include "core/rules/compiler/writing.h"
#include "core/rules/translation/advice.h"

namespace biotope::rules {

namespace {

constexpr double largestSpeed = 1e30;
constexpr const char* beyondGene =
    Text::mark("%1 is beyond the bounds of the gene \"%3\"; keep it within them with clamp()");

using ColumnVisit = std::function<void(const Member& member, const Value& stored)>;

void writePlace(Translation& method, const Value& subject, const std::string& name,
                const Value& value, SourcePos pos)
{
    checkMovable(method, subject, name, pos);
    Value place =
        name == "place" ? method.maths.asVector(value, pos) : read(method, subject, "place", pos);
    if (name != "place") {
        place.parts[name == "x" ? 0 : 1] = method.maths.asReal(value, pos);
    }
    requireFinite(method, place, pos);
    const Register put = method.code.make(Op::Put, {place[0], place[1]});
    setPlace(method, subject, put, put + 1);
}

Register truthToStore(Translation& method, const Member& member, const Value& value, SourcePos pos)
{
    const Arithmetic& maths = method.maths;
    if (value.type == Type::Whole || value.type == Type::Either) {
        const Register whole = maths.onlyWhole(value, pos);
        const Register isOne = method.code.make(Op::EqualWhole, {whole, method.code.whole(1)});
        method.checks.require(method.code.make(Op::Or, {isOne, maths.isZeroWhole(whole)}), pos,
                              Text::mark("\"%3\" holds True or False, and this is %1; declare it "
                                         "as state(0), or use bool()"),
                              {.first = whole, .word = member.name});
        return isOne;
    }
    return maths.truthOf(
        value.type == Type::Truth || value.type == Type::Bool ? value : maths.number(value, pos),
        pos);
}

/// Whether a column of a trait's host is a gene, only the world will tell. Such a one is
/// undeclared.
Register realToStore(Translation& method, const Member& member, const Value& value, SourcePos pos)
{
    Builder& code = method.code;
    const Register real = method.maths.asReal(value, pos);
    requireFinite(method, valueOf(Type::Real, real), pos);
    if (!member.declared || member.range) {
        // What has been read of a gene's 32 bits may lie just beyond a bound.
        const Range range = member.range.value_or(Range());
        const Register low = member.declared
                                 ? code.real(std::min<double>(range.low, float(range.low)))
                                 : code.make(Op::GeneBounds, {},
                                             method.attribute({.name = member.name, .pos = pos}));
        const Register high =
            member.declared ? code.real(std::max<double>(range.high, float(range.high))) : low + 1;
        const Register above = code.make(Op::LessOrEqual, {low, real});
        method.checks.require(code.make(Op::And, {above, code.make(Op::LessOrEqual, {real, high})}),
                              pos, beyondGene, {.first = real, .word = member.name});
    }
    return member.form == Member::Gene ? code.make(Op::ToSingle, {real}) : real;
}

Register wholeToStore(Translation& method, const Member& member, const Value& value, SourcePos pos)
{
    Builder& code = method.code;
    const Register whole = method.maths.onlyWhole(value, pos);
    if (member.range) {
        const Register above =
            code.make(Op::LessWhole, {code.whole(Word(member.range->low) - 1), whole});
        method.checks.require(
            code.make(Op::And,
                      {above, code.make(Op::LessWhole,
                                        {whole, code.whole(Word(member.range->high) + 1)})}),
            pos, beyondGene, {.first = whole, .word = member.name});
    }
    return whole;
}

Register idToStore(Translation& method, const Value& subject, const Member& member,
                   const Value& value, SourcePos pos)
{
    Builder& code = method.code;
    if (value.type == Type::None) {
        return code.whole(-1);
    }
    if (!value.isAgent() || classOf(method, value) != method.module.find(member.referent)) {
        refuse(pos, Text::tr("\"%1\" holds one %2, or None"), member.name, member.referent);
    }
    method.permit(Need::Others, member.name, pos);
    const Register id = read(method, value.unwrapped(), "id", pos)[0];
    const Register identity = method.maths.identityOf(value);
    const int others = method.referentOf(subject, member.referent, pos);
    const Value found =
        otherOf(code.make(Op::Find, {id, method.maths.identityOf(subject)}, others), others);
    const Register isAlive = code.make(Op::IsAlive, {identity});
    const Register isThere = code.make(Op::And, {method.maths.truthOf(value, pos), isAlive});
    const Register isSame = code.make(Op::EqualWhole, {method.maths.identityOf(found), identity});
    method.checks.require(code.make(Op::Or, {code.make(Op::Not, {isThere}), isSame}), pos,
                          Text::mark("\"%3\" is for one population, and this one is of another"),
                          {.word = member.name});
    return code.make(Op::Select, {isThere, id, code.whole(-1)});
}

Value toStore(Translation& method, const Value& subject, const Member& member, const Value& value,
              SourcePos pos)
{
    if (!member.referent.empty()) {
        return valueOf(Type::Whole, idToStore(method, subject, member, value, pos));
    }
    if (member.type != Type::Real && value.type == Type::Real) {
        refuse(pos,
               Text::tr("\"%1\" holds %2, and this is a decimal number; declare it as state(0.0), "
                        "or round the value with int()"),
               member.name, nameOf(member.type));
    }
    return valueOf(member.type, member.type == Type::Bool ? truthToStore(method, member, value, pos)
                                : member.type == Type::Whole
                                    ? wholeToStore(method, member, value, pos)
                                    : realToStore(method, member, value, pos));
}

/// Checks a value for a state, and gives `visit` each column that it comes to.
void forColumns(Translation& method, const Value& subject, const std::string& name,
                const Value& value, SourcePos pos, const ColumnVisit& visit)
{
    const Class* owner = classOf(method, subject);
    if (owner == nullptr) {
        refuse(pos,
               Text::tr("rules cannot change \"%1\"; what each changes for itself is declared with "
                        "state()"),
               name);
    }
    const Member* member = owner->member(name);
    if (const auto list = owner->lists.find(name); list != owner->lists.end()) {
        if (!value.isSequence() || value.items.size() != list->second) {
            refuse(pos, Text::tr("this must be a list of %1 values"), list->second);
        }
        const Value items = method.checks.present(value, pos);
        for (size_t index = 0; index < list->second; ++index) {
            forColumns(method, subject, itemName(name, index), items.items[index], pos, visit);
        }
    } else if (member != nullptr && member->form != Member::Param) {
        visit(*member, toStore(method, subject, *member, value, pos));
    } else if (owner->method(name) == nullptr &&
               (contains(owner->names(), name) ||
                contains(Strings{"id", "offset", "distance", "column", "row", "here", "empty"},
                         name))) {
        refuse(pos,
               Text::tr("rules cannot change \"%1\"; what each changes for itself is declared with "
                        "state()"),
               name);
    } else if (owner->base == Class::Trait && owner->method(name) == nullptr &&
               subject.type == Type::Self) {
        const Member ofHost{.form = Member::State, .name = name, .declared = false};
        visit(ofHost, toStore(method, subject, ofHost, value, pos));
    } else {
        refuseUnknownAttribute(*owner, name, pos);
    }
}

int attributeFor(Translation& method, const Value& subject, const std::string& name, Type type,
                 SourcePos pos)
{
    return method.attribute({subject.populationRef, name, type == Type::Real, pos});
}

} // namespace

void write(Translation& method, const Value& subject, const std::string& name, const Value& value,
           SourcePos pos)
{
    if (subject.type == Type::Self) {
        method.permit(Need::Change, "self." + name + " =", pos);
    } else {
        method.requireTurn(name + " =", pos);
    }
    if (name == "place" || name == "x" || name == "y") {
        writePlace(method, subject, name, value, pos);
    } else if (name == "velocity") {
        checkIsAgent(method, subject, name, pos);
        setVelocity(method, subject, method.maths.asVector(value, pos), pos);
    } else {
        forColumns(method, subject, name, value, pos,
                   [&](const Member& member, const Value& stored) {
                       readColumn(method, subject, member, pos);
                       setColumn(method, subject, member.name, stored);
                   });
    }
}

void giveTo(Translation& method, const Value& subject, const std::string& name, const Value& amount,
            SourcePos pos)
{
    method.permit(Need::Change, name + " +=", pos);
    forColumns(method, subject, name, amount, pos, [&](const Member& member, const Value& stored) {
        if (member.form != Member::State || member.type == Type::Bool) {
            method.requireTurn(name, pos);
        }
        method.code.effect(Op::Gift, {method.maths.identityOf(subject), stored[0]},
                           attributeFor(method, subject, name, member.type, pos),
                           method.checks.site(pos, nullptr, {}));
    });
}

void provide(Translation& method, const Value& pattern, const std::string& name, const Value& value,
             SourcePos pos)
{
    forColumns(method, pattern, name, value, pos, [&](const Member& member, const Value& stored) {
        method.code.effect(Op::Provide, {stored[0]},
                           attributeFor(method, pattern, member.name, member.type, pos));
    });
}

void setColumn(Translation& method, const Value& subject, const std::string& name,
               const Value& value)
{
    if (method.inTurn) {
        method.code.effect(Op::Assign, {referenceOf(method, subject), value[0]},
                           method.attribute({subject.populationRef, name, value.type == Type::Real,
                                             method.checks.statement, true}));
    } else {
        method.flow.setOwn(name, value);
    }
}

void checkIsAgent(const Translation& method, const Value& subject, const std::string& what,
                  SourcePos pos)
{
    if (const Class* owner = classOf(method, subject); owner != nullptr && owner->isFixed()) {
        refuse(pos, Text::tr("\"%1\" is for agents, and not for cells or the World"), what);
    }
}

void checkHasNoOwnCells(const Class& owner, const std::string& what, SourcePos pos)
{
    if (owner.member("cell") != nullptr) {
        refuse(
            pos,
            Text::tr(
                "for \"%1\", replace the parameter \"cell\" of %2 by a Field, as in grid = Land"),
            what, owner.name);
    }
}

void checkMovable(Translation& method, const Value& subject, const std::string& what, SourcePos pos)
{
    if (subject.type == Type::Self) {
        method.permit(Need::Change, what, pos);
    } else {
        method.requireTurn(what, pos);
    }
    checkIsAgent(method, subject, what, pos);
    const Class* owner = classOf(method, subject);
    if (subject.type != Type::Self && (owner == nullptr || owner->base != Class::Agent)) {
        refuse(pos, Text::tr("\"%1\" is only for those whose class is an Agent"), what);
    }
    if (method.inTurn && (subject.type != Type::Self || method.hook != Hook::Start)) {
        checkHasNoOwnCells(*owner, what, pos);
    }
    if (owner->base == Class::Trait && method.hook == Hook::Fed) {
        refuse(pos, Text::tr("\"%1\" cannot be used like this here, but only in: %2"), what,
               "start, step, born");
    }
}

void setPlace(Translation& method, const Value& subject, Register x, Register y)
{
    if (method.inTurn) {
        method.code.effect(Op::Relocate, {method.maths.identityOf(subject), x, y});
        return;
    }
    read(method, self, "place", method.owner->pos);
    method.flow.setOwn("x", valueOf(Type::Real, x));
    method.flow.setOwn("y", valueOf(Type::Real, y));
}

void setVelocity(Translation& method, const Value& subject, const Value& velocity, SourcePos pos)
{
    read(method, subject, "velocity", pos);
    for (const size_t part : {0U, 1U}) {
        method.checks.require(method.maths.within(velocity[part], largestSpeed), pos,
                              Text::mark("a velocity of %1 is beyond the limit of %3"),
                              {.first = velocity[part], .word = toText(largestSpeed)});
        setColumn(method, subject, part == 0 ? "vx" : "vy",
                  valueOf(Type::Real, method.code.make(Op::ToSingle, {velocity[part]})));
    }
    if (subject.type == Type::Self) {
        method.flow.own("#steered", method.maths.truth(false));
        method.flow.setOwn("#steered", method.maths.truth(true));
    }
}

void requireFinite(Translation& method, const Value& value, SourcePos pos)
{
    for (size_t part = 0; part < Value::absentPart && value[part] != noRegister; ++part) {
        method.checks.require(method.code.make(Op::IsFinite, {value[part]}), pos,
                              Text::mark("%1 is not finite, and so cannot be kept or added up"),
                              {value[part]});
    }
}

void storeChanges(Translation& method)
{
    if (method.isFirstPhase && method.owner->base == Class::Agent) {
        // Whoever has neither moved nor set a velocity stands still.
        const Register steered = method.flow.own("#steered", method.maths.truth(false))[0];
        const Value velocity = read(method, self, "velocity", method.owner->pos);
        for (const size_t part : {0U, 1U}) {
            setColumn(method, self, part == 0 ? "vx" : "vy",
                      valueOf(Type::Real, method.code.make(Op::Select, {steered, velocity[part],
                                                                        method.code.real(0)})));
        }
    }
    for (const auto& [name, value] : method.flow.changed()) {
        if (!name.starts_with('#')) {
            method.code.effect(Op::Store, {value[0]},
                               method.attribute({.name = name, .written = true}));
        }
    }
}

} // namespace biotope::rules
