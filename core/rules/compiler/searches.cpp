#include "core/rules/compiler/searches.h"
#include "core/rules/compiler/access.h"
#include "core/rules/compiler/iteration.h"
#include "core/rules/compiler/writing.h"

namespace biotope::rules {

namespace {

/// A class, or a population's name in quotes.
int whomOf(Translation& method, const Value& given, SourcePos pos)
{
    const Value whom = method.checks.present(given, pos);
    if (whom.type == Type::Text) {
        return method.populationRef({PopulationRef::Population, whom.text, pos, true});
    }
    const Class* named = whom.type == Type::Class ? classOf(method, whom) : nullptr;
    if (named == nullptr || named->base == Class::World) {
        refuse(pos, Text::tr("name a class, or a population in quotes, as in self.near(10, Wolf)"));
    }
    return method.populationRef(*named, pos, named->base == Class::Field);
}

bool isField(const Class* named)
{
    return named != nullptr && named->base == Class::Field;
}

} // namespace

Value search(Translation& method, const Value& subject, const Arguments& call)
{
    call.expect(1, 2);
    method.permit(Need::Others, call.name, call.pos);
    ++method.usesOfSelf;
    Builder& code = method.code;
    const Register radius = method.maths.asReal(call[0], call.positions[0]);
    const int populationRef =
        call.size() == 2 ? whomOf(method, call[1], call.positions[1]) : subject.populationRef;
    const Value place = read(method, subject, "place", call.pos);
    const bool findsAll = call.name == "near";

    // The world's own grid is quicker, but knows only agents, and only where they began the step.
    const Class* sought = method.classOf(populationRef);
    const bool usesGrid =
        !method.inTurn && subject.type == Type::Self && (sought == nullptr || !sought->isFixed());
    method.program.populationRefs[size_t(populationRef)].searched |= usesGrid;
    const Register found =
        usesGrid ? code.make(findsAll ? Op::Search : Op::Nearest, {place[0], place[1], radius},
                             populationRef)
                 : code.make(findsAll ? Op::Seek : Op::SeekNearest,
                             {place[0], place[1], radius, method.maths.identityOf(subject)},
                             populationRef);
    if (findsAll) {
        return usesGrid ? Value{Type::Crowd,
                                {found, noRegister, noRegister, noRegister},
                                populationRef,
                                found}
                        : crowdOf(method, found, populationRef, 2);
    }
    return {Type::Other,
            {found, found + 1, found + 2, code.make(Op::LessWhole, {found, code.whole(0)})},
            populationRef};
}

Value look(Translation& method, const Value& subject, const Arguments& call)
{
    call.expect(2, 3);
    method.permit(Need::Others, call.name, call.pos);
    ++method.usesOfSelf;
    if (subject.type != Type::Self) {
        refuse(call.pos, Text::tr("\"%1\" is only for the agent itself; write self.%1"), call.name);
    }
    const Register angle = method.maths.asReal(call[0], call.positions[0]);
    requireFinite(method, valueOf(Type::Real, angle), call.positions[0]);
    const Register reach = method.maths.asReal(call[1], call.positions[1]);
    const int populationRef =
        call.size() == 3 ? whomOf(method, call[2], call.positions[2]) : subject.populationRef;
    if (const Class* sought = method.classOf(populationRef);
        sought != nullptr && sought->isFixed()) {
        refuse(call.pos, Text::tr("\"%1\" is for agents, and not for cells or the World"),
               call.name);
    }
    method.program.populationRefs[size_t(populationRef)].searched |= !method.inTurn;
    const Value place = read(method, subject, "place", call.pos);
    Builder& code = method.code;
    const Register found = code.make(method.inTurn ? Op::SeekAlong : Op::Look,
                                     {place[0], place[1], angle, reach}, populationRef);
    return {Type::Other,
            {found, found + 1, found + 2, code.make(Op::LessWhole, {found, code.whole(0)})},
            populationRef};
}

Value neighbours(Translation& method, const Value& subject, const Arguments& call)
{
    call.expect(0, 2);
    method.permit(Need::Others, call.name, call.pos);
    method.usesOfSelf += subject.type == Type::Self ? 1 : 0;
    Builder& code = method.code;
    const Value count = call.size() == 0 ? method.maths.whole(8) : call[0];
    if (count != method.maths.whole(8) && count != method.maths.whole(4)) {
        refuse(call.positions[0], Text::tr("a cell has 8 neighbours, or 4"));
    }
    const bool isSquare = count == method.maths.whole(8);
    const Register radius =
        call.size() == 2 ? method.maths.onlyWhole(call[1], call.positions[1]) : code.whole(1);
    method.checks.require(code.make(Op::LessWhole, {code.whole(-1), radius}), call.pos,
                          Text::mark("a radius cannot be %1"), {radius});

    if (!isField(classOf(method, subject))) {
        const Value cell = cellAt(method, gridOf(method, subject, call.name, call.pos),
                                  read(method, subject, "place", call.pos), call.pos);
        return crowdOf(
            method,
            code.make(Op::Beside,
                      {cell[0], code.truth(isSquare), radius, code.whole(cell.populationRef)},
                      subject.populationRef),
            subject.populationRef);
    }
    if (subject.type == Type::Self && call.size() < 2) {
        return {.type = Type::Neighbours, .list = isSquare ? 8 : 4};
    }
    return crowdOf(method,
                   code.make(Op::Around,
                             {referenceOf(method, subject), code.truth(isSquare), radius},
                             subject.populationRef),
                   subject.populationRef);
}

Value tenants(Translation& method, const Value& cell, const Arguments& call)
{
    call.expect(1, 1);
    method.permit(Need::Others, call.name, call.pos);
    method.usesOfSelf += cell.type == Type::Self ? 1 : 0;
    const int whom = whomOf(method, call[0], call.positions[0]);
    if (!isField(classOf(method, cell)) || isField(method.classOf(whom))) {
        refuse(call.pos, Text::tr("ask a cell for its agents, as in self.here.agents(Sheep)"));
    }
    Builder& code = method.code;
    return crowdOf(method,
                   code.make(Op::Beside,
                             {referenceOf(method, cell), code.truth(true), code.whole(-1),
                              code.whole(cell.populationRef)},
                             whom),
                   whom);
}

} // namespace biotope::rules
