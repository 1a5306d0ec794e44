#include "core/rules/compiler/access.h"

#include "core/rules/compiler/advice.h"

namespace biotope::rules {
namespace {

constexpr int declaredMagnitude = 32; ///< Of places, parameters and genes.
constexpr double largestSpeed = 1e30;

Value column(Translation& method, const Value& subject, const std::string& name, Type type,
             int magnitude, SourcePos pos)
{
    const RegisterType held = Value{type}.typeOfPart(0);
    const int attribute = method.attribute({subject.populationRef, name, type == Type::Real, pos});
    magnitude = type == Type::Bool    ? 1
                : type == Type::Whole ? std::min(magnitude, Builder::anyWhole)
                                      : magnitude;
    if (subject.type == Type::Self) {
        return method.flow.own(
            name, valueOf(type, method.code.read(Op::Load, {}, attribute, 0, held, magnitude)));
    }
    const Value fetched =
        valueOf(type, method.code.read(Op::Fetch, {subject[0]}, attribute, 0, held, magnitude));
    if (!subject.maybeSelf) {
        return fetched;
    }
    // An agent reads its own writes under any name.
    const Register own = method.code.make(Op::OwnReference, {}, subject.populationRef);
    return method.joining.select(method.code.make(Op::EqualWhole, {subject[0], own}),
                                 column(method, self, name, type, magnitude, pos), fetched);
}

Value pairOf(Translation& method, const Value& subject, const char* x, const char* y, int magnitude,
             SourcePos pos)
{
    const Register first = column(method, subject, x, Type::Real, magnitude, pos)[0];
    return vectorOf(first, column(method, subject, y, Type::Real, magnitude, pos)[0]);
}

/// What all agents, or all cells, have.
std::optional<Value> readCommon(Translation& method, const Value& subject, bool isCell,
                                const std::string& name, SourcePos pos)
{
    if (name == "x" || name == "y") {
        return column(method, subject, name, Type::Real, declaredMagnitude, pos);
    }
    if (name == "id" || (isCell && (name == "column" || name == "row"))) {
        return column(method, subject, name, Type::Whole, name == "id" ? Builder::anyWhole : 24,
                      pos);
    }
    if (name == "place") {
        return pairOf(method, subject, "x", "y", declaredMagnitude, pos);
    }
    if (name == "velocity" && !isCell) {
        return pairOf(method, subject, "vx", "vy", 128, pos);
    }
    if (name != "offset" && name != "distance") {
        return std::nullopt;
    }
    if (subject[1] == noRegister) {
        refuse(pos, Text::tr("only those that near() and nearest() find have \"%1\""), name);
    }
    const Value offset = vectorOf(subject[1], subject[2]);
    return name == "offset" ? offset : valueOf(Type::Real, method.maths.lengthOf(offset));
}

Value readOfClass(Translation& method, const Class& named, const std::string& name, SourcePos pos)
{
    const Member* member = named.member(name);
    if (member == nullptr) {
        refuseUnknownAttribute(named, name, pos);
    }
    if (member->form == Member::Param && &named == method.owner) {
        method.permit(Need::Arena, name, pos);
        return read(method, self, name, pos);
    }
    method.permit(Need::Others, named.name + '.' + name, pos);
    if (named.base == Class::Field && member->form == Member::State) {
        return read(method, cellAt(method, named, read(method, self, "place", pos), pos), name,
                    pos);
    }
    if (member->form != Member::Param) {
        refuse(pos,
               Text::tr("each %1 has its own \"%2\"; read it from self, or from one that "
                        "near() finds"),
               named.name, name);
    }
    const int populationRef = method.populationRef(
        {named.base == Class::Trait ? PopulationRef::Trait : PopulationRef::Kind, named.key(), pos,
         true});
    const int attribute = method.attribute({populationRef, name, member->type == Type::Real, pos});
    return valueOf(member->type,
                   method.code.read(Op::Setting, {}, attribute, 0,
                                    Value{member->type}.typeOfPart(0), declaredMagnitude));
}

void writePlace(Translation& method, const std::string& name, const Value& value, SourcePos pos)
{
    checkMovable(method, name, pos);
    Value place =
        name == "place" ? method.maths.asVector(value, pos) : read(method, self, "place", pos);
    if (name != "place") {
        place.parts[name == "x" ? 0 : 1] = method.maths.asReal(value, pos);
    }
    requireFinite(method, place, pos);
    const Register put = method.code.make(Op::Put, {place[0], place[1]});
    setPlace(method, put, put + 1);
}

Register truthToStore(Translation& method, const Member& member, const Value& value, SourcePos pos)
{
    const Arithmetic& maths = method.maths;
    if (value.type == Type::Whole || value.type == Type::Either) {
        const Register whole = maths.asWhole(value, pos).value_or(noRegister);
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

/// Whether a column of a trait's host is a gene, only the world will tell.
Register realToStore(Translation& method, const Member& member, bool ofHost, const Value& value,
                     SourcePos pos)
{
    Builder& code = method.code;
    const Register real = method.maths.asReal(value, pos);
    requireFinite(method, valueOf(Type::Real, real), pos);
    if (ofHost || member.form == Member::Gene) {
        const Register low =
            code.make(Op::GeneBounds, {}, method.attribute({.name = member.name, .pos = pos}));
        const Register above = code.make(Op::LessOrEqual, {low, real});
        const Register within =
            code.make(Op::And, {above, code.make(Op::LessOrEqual, {real, low + 1})});
        method.checks.require(
            within, pos,
            Text::mark(
                "%1 is beyond the bounds of the gene \"%3\"; keep it within them with clamp()"),
            {.first = real, .word = member.name});
    }
    return member.form == Member::Gene ? code.make(Op::ToSingle, {real}) : real;
}

void writeColumn(Translation& method, const Member& member, bool ofHost, const Value& value,
                 SourcePos pos)
{
    if (member.type != Type::Real && value.type == Type::Real) {
        refuse(pos,
               Text::tr("\"%1\" holds %2, and this is a decimal number; declare it as "
                        "state(0.0), or round the value with int()"),
               member.name, nameOf(member.type));
    }
    const Register stored = member.type == Type::Bool ? truthToStore(method, member, value, pos)
                            : member.type == Type::Whole
                                ? method.maths.asWhole(value, pos).value_or(noRegister)
                                : realToStore(method, member, ofHost, value, pos);
    read(method, self, member.name, pos);
    method.flow.setOwn(member.name, valueOf(member.type, stored));
}

} // namespace

const Class* classOf(const Translation& method, const Value& subject)
{
    return subject.type == Type::Class ? method.module.find(subject.text)
                                       : method.classOf(subject.populationRef);
}

Value read(Translation& method, const Value& subject, const std::string& name, SourcePos pos)
{
    if (subject.type == Type::Vector && (name == "x" || name == "y")) {
        return valueOf(Type::Real, subject[name == "x" ? 0 : 1]);
    }
    if (!subject.isAgent() && subject.type != Type::Class) {
        refuse(pos,
               subject.type == Type::Crowd || subject.type == Type::Neighbours
                   ? Text::tr("%1 have no one \"%2\"; write, say, sum(other.%2 for other in …)")
                   : Text::tr("%1 has no \"%2\""),
               nameOf(subject.type), name);
    }
    const Class* owner = classOf(method, subject);
    if (owner != nullptr && owner->constants.contains(name)) {
        return method.constant(owner->constants.at(name));
    }
    if (subject.type == Type::Class) {
        return readOfClass(method, *owner, name, pos);
    }
    const bool isCell = owner != nullptr && owner->base == Class::Field;
    if (const auto common = readCommon(method, subject, isCell, name, pos)) {
        return *common;
    }
    const Member* member = owner != nullptr ? owner->member(name) : nullptr;
    if (member == nullptr && owner != nullptr &&
        (owner->base != Class::Trait || owner->method(name) != nullptr)) {
        refuseUnknownAttribute(*owner, name, pos);
    }
    const bool isBounded = member != nullptr && member->form != Member::State;
    return column(method, subject, name, member != nullptr ? member->type : Type::Real,
                  isBounded ? declaredMagnitude : Builder::anyFinite, pos);
}

void write(Translation& method, const std::string& name, const Value& value, SourcePos pos)
{
    method.permit(Need::Change, "self." + name + " =", pos);
    const Class& owner = *method.owner;
    const Member* member = owner.member(name);
    if (name == "place" || name == "x" || name == "y") {
        writePlace(method, name, value, pos);
    } else if (name == "velocity" && owner.base != Class::Field) {
        setVelocity(method, method.maths.asVector(value, pos), pos);
    } else if (member != nullptr && member->form != Member::Param) {
        writeColumn(method, *member, false, value, pos);
    } else if (member != nullptr || owner.constants.contains(name) ||
               contains(Strings{"id", "offset", "distance", "column", "row"}, name)) {
        refuse(pos,
               Text::tr("rules cannot change \"%1\"; what each changes for itself is "
                        "declared with state()"),
               name);
    } else if (owner.base == Class::Trait && owner.method(name) == nullptr) {
        writeColumn(method, {Member::State, name}, true, value, pos);
    } else {
        refuseUnknownAttribute(owner, name, pos);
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

Value cellAt(Translation& method, const Class& field, const Value& place, SourcePos pos)
{
    method.permit(Need::Others, field.name, pos);
    requireFinite(method, place, pos);
    const int populationRef = method.populationRef({PopulationRef::Kind, field.key(), pos, true});
    Value cell =
        valueOf(Type::Other, method.code.make(Op::CellAt, {place[0], place[1]}, populationRef));
    cell.populationRef = populationRef;
    return cell;
}

void checkMovable(const Translation& method, const std::string& what, SourcePos pos)
{
    method.permit(Need::Change, what, pos);
    if (method.owner->base == Class::Field) {
        refuse(pos, Text::tr("\"%1\" is for agents, and not for the cells of a Field"), what);
    }
    if (method.owner->base == Class::Trait && method.hook == Hook::Fed) {
        refuse(pos, Text::tr("\"%1\" cannot be used like this here, but only in: %2"), what,
               "start, step, born");
    }
}

void setPlace(Translation& method, Register x, Register y)
{
    read(method, self, "place", method.owner->pos);
    method.flow.setOwn("x", valueOf(Type::Real, x));
    method.flow.setOwn("y", valueOf(Type::Real, y));
}

void setVelocity(Translation& method, const Value& velocity, SourcePos pos)
{
    read(method, self, "velocity", pos);
    for (const size_t part : {0U, 1U}) {
        method.checks.require(method.maths.within(velocity[part], largestSpeed), pos,
                              Text::mark("a velocity of %1 is beyond the limit of %3"),
                              {.first = velocity[part], .word = toText(largestSpeed)});
        method.flow.setOwn(part == 0 ? "vx" : "vy",
                           valueOf(Type::Real, method.code.make(Op::ToSingle, {velocity[part]})));
    }
    method.flow.own("#steered", method.maths.truth(false));
    method.flow.setOwn("#steered", method.maths.truth(true));
}

void storeChanges(Translation& method)
{
    if (method.hook == Hook::Step && method.owner->base == Class::Agent) {
        // Whoever has neither moved nor set a velocity stands still.
        const Register steered = method.flow.own("#steered", method.maths.truth(false))[0];
        const Value velocity = read(method, self, "velocity", method.owner->pos);
        for (const size_t part : {0U, 1U}) {
            method.flow.setOwn(
                part == 0 ? "vx" : "vy",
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
