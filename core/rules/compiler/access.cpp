#include "core/rules/compiler/access.h"
#include "core/rules/compiler/inheritance.h"
#include "core/rules/compiler/writing.h"
#include "core/rules/translation/advice.h"

namespace biotope::rules {
namespace {

constexpr int declaredMagnitude = 32; ///< Of places, parameters and genes.

Value column(Translation& method, const Value& subject, const std::string& name, Type type,
             int magnitude, SourcePos pos)
{
    const RegisterType held = Value{type}.typeOfPart(0);
    const int attribute = method.attribute({subject.populationRef, name, type == Type::Real, pos});
    magnitude = type == Type::Bool    ? 1
                : type == Type::Whole ? std::min(magnitude, Builder::anyWhole)
                                      : magnitude;
    method.usesOfSelf += subject.type == Type::Self ? 1 : 0;
    if (subject.type == Type::Self && !method.inTurn) {
        return method.flow.own(
            name, valueOf(type, method.code.read(Op::Load, {}, attribute, 0, held, magnitude)));
    }
    const Value fetched = valueOf(type, method.code.read(Op::Fetch, {referenceOf(method, subject)},
                                                         attribute, 0, held, magnitude));
    if (!subject.maybeSelf || method.inTurn) {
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
    if (name == "weight" && !subject.items.empty()) {
        return subject.items.front();
    }
    if (name != "offset" && name != "distance") {
        return std::nullopt;
    }
    Value offset = vectorOf(subject[1], subject[2]);
    if (subject[1] == noRegister) {
        method.permit(Need::Others, name, pos);
        const Value from = read(method, self, "place", pos);
        const Value to = read(method, subject, "place", pos);
        const Register way = method.code.make(Op::Offset, {from[0], from[1], to[0], to[1]});
        offset = vectorOf(way, way + 1);
    }
    return name == "offset" ? offset : valueOf(Type::Real, method.maths.lengthOf(offset));
}

Value readOfClass(Translation& method, const Class& named, const std::string& name, SourcePos pos)
{
    const Member* member = named.member(name);
    if (named.isFixed() &&
        (named.lists.contains(name) || (member != nullptr && member->form == Member::State))) {
        return read(method, holderOf(method, {.type = Type::Class, .text = named.name}, pos), name,
                    pos);
    }
    if (member == nullptr) {
        refuseUnknownAttribute(named, name, pos);
    }
    if (member->form == Member::Param && &named == method.owner) {
        method.permit(Need::Arena, name, pos);
        return read(method, self, name, pos);
    }
    method.permit(Need::Others, named.name + '.' + name, pos);
    if (member->form != Member::Param) {
        refuse(pos,
               Text::tr("each %1 has its own \"%2\"; read it from self, or from one that "
                        "near() finds"),
               named.name, name);
    }
    const int populationRef = method.populationRef(named, pos, true);
    const int attribute = method.attribute({populationRef, name, member->type == Type::Real, pos});
    return valueOf(member->type,
                   method.code.read(Op::Setting, {}, attribute, 0,
                                    Value{member->type}.typeOfPart(0), declaredMagnitude));
}

/// What is more than one column's number. Nothing if the name is not of that sort.
std::optional<Value> readCompound(Translation& method, const Value& subject, const Class& owner,
                                  const std::string& name, SourcePos pos)
{
    Builder& code = method.code;
    if (const auto list = owner.lists.find(name); list != owner.lists.end()) {
        Value items{.type = Type::List, .sharing = Sharing::Borrowed};
        for (size_t index = 0; index < list->second; ++index) {
            items.items.push_back(read(method, subject, itemName(name, index), pos));
        }
        return items;
    }
    if (const Loci* loci = owner.loci(name)) {
        return readLoci(method, subject, *loci, pos);
    }
    if (name == "species" && owner.mind && !contains(owner.names(), name)) {
        return column(method, subject, name, Type::Whole, Builder::anyWhole, pos);
    }
    if (const Network* network = owner.network(name)) {
        method.permit(Need::Others, name, pos);
        method.usesOfSelf += subject.type == Type::Self ? 1 : 0;
        const int others = method.referentOf(subject, network->referent, pos);
        return Value{Type::Links,
                     {method.maths.identityOf(subject), noRegister, noRegister, noRegister},
                     others,
                     method.attribute({subject.populationRef, name, false, pos, false, others,
                                       network->directed})};
    }
    if (const Member* member = owner.member(name); member != nullptr && !member->referent.empty()) {
        method.permit(Need::Others, name, pos);
        const int others = method.referentOf(subject, member->referent, pos);
        const Register id = readColumn(method, subject, *member, pos)[0];
        return otherOrNone(
            method, code.make(Op::Find, {id, method.maths.identityOf(subject)}, others), others);
    }
    if (contains(owner.names(), name)) {
        return std::nullopt;
    }
    if (name == "here" && owner.base == Class::Agent) {
        return cellAt(method, gridOf(method, subject, name, pos),
                      read(method, subject, "place", pos), pos);
    }
    if (name == "empty" && owner.base == Class::Field) {
        method.permit(Need::Others, name, pos);
        method.usesOfSelf += subject.type == Type::Self ? 1 : 0;
        return valueOf(Type::Bool, code.make(Op::IsEmpty, {referenceOf(method, subject)},
                                             subject.populationRef));
    }
    return std::nullopt;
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
    if (subject.type == Type::Links && name == "component_size") {
        return valueOf(Type::Whole,
                       method.code.make(Op::ComponentSize, {subject[0]}, subject.list));
    }
    if (!subject.isAgent() && subject.type != Type::Class) {
        refuse(pos,
               subject.type == Type::Crowd || subject.type == Type::Neighbours ||
                       subject.type == Type::Links
                   ? Text::tr("a group has no one \"%2\"; write, say, sum(other.%2 for other in …)")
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
    if (const auto compound =
            owner != nullptr ? readCompound(method, subject, *owner, name, pos) : std::nullopt) {
        return *compound;
    }
    if (name == "weight" && !subject.items.empty() && owner != nullptr &&
        owner->member(name) != nullptr) {
        refuse(pos,
               Text::tr(
                   "\"weight\" could be the link's or the agent's; give the agent's another name"));
    }
    const bool isCell = owner != nullptr && owner->isFixed();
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

Value readColumn(Translation& method, const Value& subject, const Member& member, SourcePos pos)
{
    return column(method, subject, member.name, member.type,
                  member.form == Member::State ? Builder::anyFinite : declaredMagnitude, pos);
}

Value otherOrNone(Translation& method, Register reference, int populationRef)
{
    Value other = otherOf(reference, populationRef);
    other.parts[Value::absentPart] =
        method.code.make(Op::LessWhole, {reference, method.code.whole(0)});
    return other;
}

Register referenceOf(Translation& method, const Value& agent)
{
    return agent.type == Type::Self ? method.code.make(Op::OwnReference, {}) : agent[0];
}

Value holderOf(Translation& method, const Value& subject, SourcePos pos)
{
    const Class* named = subject.type == Type::Class ? classOf(method, subject) : nullptr;
    if (named == nullptr || !named->isFixed()) {
        return subject;
    }
    if (named->base == Class::Field) {
        return cellAt(method, *named, read(method, self, "place", pos), pos);
    }
    if (named == method.owner && method.hook != Hook::Constant) {
        return self;
    }
    method.permit(Need::Others, named->name, pos);
    return otherOf(method.code.whole(0), method.populationRef(*named, pos, true));
}

const Class& gridOf(const Translation& method, const Value& subject, const std::string& what,
                    SourcePos pos)
{
    const Class* owner = classOf(method, subject);
    if (owner == nullptr || owner->grid.empty()) {
        refuse(
            pos,
            Text::tr(
                "\"%1\" is for agents on a grid; name a Field in their class, as in grid = Land"),
            what);
    }
    return *method.module.find(owner->grid);
}

Value cellAt(Translation& method, const Class& field, const Value& place, SourcePos pos)
{
    method.permit(Need::Others, field.name, pos);
    requireFinite(method, place, pos);
    const int populationRef = method.populationRef(field, pos, true);
    return otherOf(method.code.make(Op::CellAt, {place[0], place[1]}, populationRef),
                   populationRef);
}

} // namespace biotope::rules
