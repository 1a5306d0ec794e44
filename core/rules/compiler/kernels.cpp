#include "core/rules/compiler/kernels.h"
#include "core/rules/compiler/access.h"
#include "core/rules/compiler/expressions.h"
#include "core/rules/compiler/lowering.h"

namespace biotope::rules {

Value applyKernel(Translation& method, const Value& cell, const Method& kernel, const Syntax& call)
{
    method.permit(Need::Others, kernel.name(), call.pos);
    const Class& owner = *classOf(method, cell);
    const Syntax* named = call.size() == 1 && call[0].kind == Syntax::Chain &&
                                  call[0].size() == 2 && call[0][1].kind == Syntax::Attribute
                              ? &call[0]
                              : nullptr;
    const Value holder = named != nullptr ? evaluateQuietly(method, (*named)[0]) : Value();
    const Class* field =
        holder.isAgent() || holder.type == Type::Class ? classOf(method, holder) : nullptr;
    const Member* state = field != nullptr && field->base == Class::Field
                              ? field->member((*named)[1][0].text)
                              : nullptr;
    if (state == nullptr || state->form != Member::State || !state->referent.empty()) {
        refuse(call.pos, Text::tr("a kernel is given a Field's state, as in self.%1(Grass.height)"),
               kernel.name());
    }
    const Value middle =
        field == &owner ? cell
                        : cellAt(method, *field, read(method, cell, "place", call.pos), call.pos);
    const int attribute = method.attribute(
        {.populationRef = middle.populationRef,
         .name = filled("%1.%2(%3)", owner.name, kernel.name(), state->name),
         .pos = call.pos,
         .kernel = std::make_shared<const Kernel>(
             Kernel{lower(method.module, owner, kernel.name(), Hook::Look, method.compilation),
                    kernel.reach.value_or(Setting()), cell.populationRef, state->name, kernel.pos(),
                    method.module.files})});
    method.usesOfSelf += middle.type == Type::Self ? 1 : 0;
    Builder& code = method.code;
    Value sum =
        valueOf(Type::Real,
                middle.type == Type::Self && !method.inTurn
                    ? code.read(Op::Load, {}, attribute, 0, RegisterType::Real, Builder::unbounded)
                    : code.read(Op::Fetch, {referenceOf(method, middle)}, attribute, 0,
                                RegisterType::Real, Builder::unbounded));
    sum.mayBeNan = true;
    return method.checks.notNan(sum, call.pos);
}

void checkKernel(const Class& owner, const Program& weight)
{
    for (const Attribute& attribute : weight.attributes) {
        const Member* member = owner.member(attribute.name);
        if (attribute.name != mealAttribute &&
            (member == nullptr || member->form != Member::Param)) {
            refuse(attribute.pos, Text::tr("a kernel is the same for all cells, and so can read "
                                           "only its distance and parameters"));
        }
    }
}

} // namespace biotope::rules
