#include "core/rules/compiler/access.h"
#include "core/base/column.h"

namespace biotope::rules {
namespace {

Value column(Translation& method, const Value& subject, const std::string& name, Type type,
             SourcePos pos)
{
    const int attribute = method.attribute({subject.populationRef, name, type == Type::Real, pos});
    if (subject.type == Type::Self) {
        return method.flow.own(name, scalar(type, method.code.make(Op::Load, {}, attribute)));
    }
    return scalar(type, method.code.make(Op::Fetch, {subject[0]}, attribute));
}

Value pair(Translation& method, const Value& subject, const char* x, const char* y, SourcePos pos)
{
    const Register first = column(method, subject, x, Type::Real, pos)[0];
    return vectorOf(first, column(method, subject, y, Type::Real, pos)[0]);
}

void setOwn(Translation& method, const std::string& name, const Value& value)
{
    column(method, self, name, value.type, method.owner->pos);
    method.flow.setOwn(name, value);
}

/// What all agents, or all cells, have.
std::optional<Value> readCommon(Translation& method, const Value& subject, bool isCell,
                                const std::string& name, SourcePos pos)
{
    if (name == "x" || name == "y") {
        return column(method, subject, name, Type::Real, pos);
    }
    if (name == "id" || (isCell && (name == "column" || name == "row"))) {
        return column(method, subject, name, Type::Whole, pos);
    }
    if (name == "place") {
        return pair(method, subject, "x", "y", pos);
    }
    if (name == "velocity" && !isCell) {
        return pair(method, subject, "vx", "vy", pos);
    }
    if (name != "offset" && name != "distance") {
        return std::nullopt;
    }
    if (subject[1] == noRegister) {
        refuse(pos, Text::tr("only those that near() and nearest() find have \"%1\""), name);
    }
    const Value offset = vectorOf(subject[1], subject[2]);
    return name == "offset" ? offset : scalar(Type::Real, method.maths.lengthOf(offset));
}

[[noreturn]] void refuseUnknown(const Class& owner, const std::string& name, SourcePos pos)
{
    if (owner.method(name) != nullptr) {
        refuse(pos, Text::tr("\"%1\" must be called, with brackets: %1(…)"), name);
    }
    Strings known = concatenated(owner.names(), Strings{"id", "x", "y", "place"});
    append(known, (owner.base == Class::Field ? Strings{"column", "row"}
                                              : Strings{"velocity", "offset", "distance"}));
    refuse(pos, Text::tr("%1 has no \"%2\", such as \"%2 = state(0.0)\" would declare; %3"),
           owner.name, name, suggestion(name, known));
}

Value readOfClass(Translation& method, const Class& named, const std::string& name, SourcePos pos)
{
    const Member* member = named.member(name);
    if (member == nullptr) {
        refuseUnknown(named, name, pos);
    }
    if (member->form == Member::Param && &named == method.owner) {
        method.require(Need::Arena, name, pos);
        return read(method, self, name, pos);
    }
    method.require(Need::Others, named.name + '.' + name, pos);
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
    return scalar(
        member->type,
        method.code.make(Op::Setting, {},
                         method.attribute({populationRef, name, member->type == Type::Real, pos})));
}

/// The value if all its parts are finite, and otherwise the old one.
Value finiteOr(Translation& method, const Value& value, const Value& old, SourcePos pos)
{
    Register finite = method.maths.within(value[0], float(anyValue.high));
    if (value.type == Type::Vector) {
        finite = method.code.make(Op::And,
                                  {finite, method.maths.within(value[1], float(anyValue.high))});
    }
    method.countUnless(finite, pos);
    return method.maths.select(finite, value, old);
}

void writePlace(Translation& method, const std::string& name, const Value& value, SourcePos pos)
{
    checkMovable(method, name, pos);
    const Value old = read(method, self, "place", pos);
    Value place = name == "place" ? method.maths.asVector(value, pos) : old;
    if (name != "place") {
        place.parts[name == "x" ? 0 : 1] = method.maths.realOf(value, pos);
    }
    place = finiteOr(method, place, old, pos);
    const Register put = method.code.make(Op::Put, {method.flow.mask(), place[0], place[1]});
    setPlace(method, put, put + 1);
}

void writeColumn(Translation& method, const Member& member, const Value& value, SourcePos pos)
{
    const Arithmetic& maths = method.maths;
    const Register real = maths.realOf(value, pos);
    if (member.type != Type::Real && !value.isWhole()) {
        refuse(pos,
               Text::tr("\"%1\" holds %2, and this is a decimal number; declare it as "
                        "state(0.0), or round the value with int()"),
               member.name, nameOf(member.type));
    }
    Value stored =
        scalar(member.type, member.type == Type::Bool ? maths.truthOf(value, pos) : value[0]);
    if (member.type == Type::Real) {
        stored = finiteOr(method, scalar(Type::Real, real),
                          column(method, self, member.name, Type::Real, pos), pos);
    }
    if (member.range) {
        stored.parts[0] =
            maths.clamped(stored[0], float(member.range->low), float(member.range->high));
    }
    setOwn(method, member.name, stored);
}

} // namespace

const Class* classOf(const Translation& method, const Value& subject)
{
    if (subject.type == Type::Class) {
        return method.module.find(subject.text);
    }
    const PopulationRef& populationRef =
        method.program.populationRefs[size_t(subject.populationRef)];
    if (populationRef.form == PopulationRef::Own ||
        populationRef.form == PopulationRef::Population) {
        return populationRef.form == PopulationRef::Own ? method.owner : nullptr;
    }
    return &*std::ranges::find(method.module.classes, populationRef.name, &Class::key);
}

Value read(Translation& method, const Value& subject, const std::string& name, SourcePos pos)
{
    if (subject.type == Type::Vector && (name == "x" || name == "y")) {
        return scalar(Type::Real, subject[name == "x" ? 0 : 1]);
    }
    if (subject.type != Type::Self && subject.type != Type::Other && subject.type != Type::Class) {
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
    if (subject.type == Type::Other) {
        method.countUnless(method.maths.truthOf(subject, pos), pos, FaultSite::Nobody);
    }
    const bool isCell = owner != nullptr && owner->base == Class::Field;
    if (const auto common = readCommon(method, subject, isCell, name, pos)) {
        return *common;
    }
    const Member* member = owner != nullptr ? owner->member(name) : nullptr;
    if (member == nullptr && owner != nullptr &&
        (owner->base != Class::Trait || owner->method(name) != nullptr)) {
        refuseUnknown(*owner, name, pos);
    }
    return column(method, subject, name, member != nullptr ? member->type : Type::Real, pos);
}

void write(Translation& method, const std::string& name, const Value& value, SourcePos pos)
{
    method.require(Need::Change, "self." + name + " =", pos);
    const Class& owner = *method.owner;
    const Member* member = owner.member(name);
    if (name == "place" || name == "x" || name == "y") {
        writePlace(method, name, value, pos);
    } else if (name == "velocity" && owner.base != Class::Field) {
        setVelocity(method, finiteOr(method, method.maths.asVector(value, pos),
                                     read(method, self, name, pos), pos));
    } else if (member != nullptr && member->form != Member::Param) {
        writeColumn(method, *member, value, pos);
    } else if (member != nullptr || owner.constants.contains(name) ||
               contains(Strings{"id", "offset", "distance", "column", "row"}, name)) {
        refuse(pos,
               Text::tr("rules cannot change \"%1\"; what each changes for itself is "
                        "declared with state()"),
               name);
    } else if (owner.base == Class::Trait && owner.method(name) == nullptr) {
        writeColumn(method, {Member::State, name}, value, pos);
    } else {
        refuseUnknown(owner, name, pos);
    }
}

Value cellAt(Translation& method, const Class& field, const Value& place, SourcePos pos)
{
    method.require(Need::Others, field.name, pos);
    const int populationRef = method.populationRef({PopulationRef::Kind, field.key(), pos, true});
    Value cell =
        scalar(Type::Other, method.code.make(Op::CellAt, {place[0], place[1]}, populationRef));
    cell.populationRef = populationRef;
    cell.present = true;
    return cell;
}

void checkMovable(const Translation& method, const std::string& what, SourcePos pos)
{
    method.require(Need::Change, what, pos);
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
    setOwn(method, "x", scalar(Type::Real, x));
    setOwn(method, "y", scalar(Type::Real, y));
}

void setVelocity(Translation& method, const Value& velocity)
{
    setOwn(method, "vx", scalar(Type::Real, velocity[0]));
    setOwn(method, "vy", scalar(Type::Real, velocity[1]));
    method.flow.own("#steered", method.maths.truth(false));
    method.flow.setOwn("#steered", method.maths.truth(true));
}

void storeChanges(Translation& method)
{
    if (method.hook == Hook::Step && method.owner->base == Class::Agent) {
        // Whoever has neither moved nor set a velocity stands still.
        const Register steered = method.flow.own("#steered", method.maths.truth(false))[0];
        const Value velocity = read(method, self, "velocity", method.owner->pos);
        setVelocity(method, method.maths.select(steered, velocity, method.maths.whole(0)));
    }
    for (const auto& [name, value] : method.flow.changed()) {
        if (!name.starts_with('#')) {
            method.code.effect(Op::Store, {value[0]},
                               method.attribute({.name = name, .written = true}));
        }
    }
}

} // namespace biotope::rules
