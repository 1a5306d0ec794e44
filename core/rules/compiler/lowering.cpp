#include "core/rules/compiler/lowering.h"
#include "core/rules/compiler/access.h"
#include "core/rules/compiler/calls.h"
#include "core/rules/compiler/expressions.h"
#include "core/rules/compiler/inheritance.h"
#include "core/rules/compiler/kernels.h"
#include "core/rules/compiler/writing.h"
#include "core/rules/ir/register_allocation.h"
#include "core/rules/ir/verifier.h"

namespace biotope::rules {
namespace {

/// Runs `work`, and charges the compilation for it.
void charge(const Translation& method, SourcePos pos, const std::function<void()>& work)
{
    size_t& left = method.compilation.work;
    try {
        work();
        if (method.code.work() <= left) {
            left -= method.code.work();
            return;
        }
    } catch (const Builder::TooLong&) {
        left = 0;
    }
    refuse(pos, Text::tr("this is too long once its calls are written out; call fewer functions "
                         "within functions, and nest fewer loops"));
}

void giveResult(Translation& method, const std::string& name, Value value, SourcePos pos)
{
    Builder& code = method.code;
    const bool isColour = method.hook == Hook::Look && name == "colour";
    const bool isStatistic = method.hook == Hook::Statistic;
    if (isColour && value.type != Type::Colour) {
        refuse(pos,
               Text::tr("a colour is written as \"#ff8800\", or made by mix(), rgb() or hue()"));
    }
    const Method* declared = method.owner->method(name);
    const bool addsUp = isStatistic && declared != nullptr && declared->summary <= Method::Total;
    if (!isColour && !value.isNumber() && (!addsUp || value.type != Type::Vector)) {
        refuse(pos, Text::tr("\"%1\" must return a number, but it gives %2"), name,
               nameOf(value.type));
    }
    const bool leavesOut = isStatistic && value.mayBeAbsent() && value.absence == Absence::None;
    const Register counts = leavesOut ? code.make(Op::Not, {value.absent()}) : code.truth(true);
    value = leavesOut ? value.unwrapped() : method.checks.present(value, pos);
    value = value.isNumber() ? valueOf(Type::Real, method.maths.asReal(value, pos)) : value;
    for (size_t part = 0; value[part] != noRegister; ++part) {
        value.parts[part] = code.make(Op::Select, {counts, value[part], code.real(0)});
    }
    requireFinite(method, value, pos);
    for (size_t part = 0; value[part] != noRegister; ++part) {
        code.effect(Op::Result, {value[part]}, Word(part));
    }
    if (leavesOut) {
        code.effect(Op::Result, {code.make(Op::ToReal, {counts})}, Program::countsPart);
    }
}

Value runMethod(Translation& method, const Method& declared)
{
    Arguments call{declared.name(), declared.pos(), {self}};
    if (method.hook == Hook::Fed || declared.reach) {
        call.values.push_back(valueOf(
            Type::Real, method.code.read(Op::Load, {}, method.attribute({.name = mealAttribute}), 0,
                                         RegisterType::Real, Builder::anyFinite)));
    }
    if (declared.parameters() != call.size()) {
        refuse(call.pos, Text::tr("the number of values is wrong; write it as in %1"),
               "def " + call.name +
                   (declared.reach             ? "(self, distance):"
                    : method.hook == Hook::Fed ? "(self, food):"
                                               : "(self):"));
    }
    return invoke(method, *declared.syntax, call);
}

/// A method with one `return` at its end is at fault there, and any other at its name.
SourcePos resultPosOf(const Method& declared)
{
    const Syntax& body = declared.syntax->children.back();
    const bool isPlain = std::ranges::all_of(body.children, [](const Syntax& statement) {
        return statement.size() == 0 || statement.children.back().kind != Syntax::Block;
    });
    return isPlain && body.children.back().kind == Syntax::Return ? body.children.back().pos
                                                                  : declared.pos();
}

Constant frozen(const Builder& code, const Value& value, SourcePos pos)
{
    Constant constant{.type = value.type, .text = value.text, .pos = pos};
    for (size_t part = 0; part < Value::absentPart && value[part] != noRegister; ++part) {
        constant.parts.push_back(code.constantOf(value[part]).value_or(0));
    }
    for (const Value& item : value.items) {
        constant.items.push_back(frozen(code, item, pos));
    }
    return constant;
}

Program translate(Translation& method, const std::string& name)
{
    const Class& owner = *method.owner;
    const Method* declared = owner.method(name);
    const Member* member = owner.member(name);
    const SourcePos pos = declared != nullptr ? declared->pos()
                          : member != nullptr ? member->pos
                                              : owner.pos;
    method.checks.statement = pos;
    method.isFirstPhase = method.hook == Hook::Step && name == owner.phases.front();
    charge(method, pos, [&] {
        if (method.hook == Hook::Born) {
            mutateGenes(method);
        }
        if (method.hook <= Hook::Statistic) {
            const Value result =
                declared != nullptr ? runMethod(method, *declared) : read(method, self, name, pos);
            giveResult(method, name, result, declared != nullptr ? resultPosOf(*declared) : pos);
        } else if (declared != nullptr) {
            runMethod(method, *declared);
        }
        storeChanges(method);
    });
    method.code.finish(method.program);
    verify(method.program);
    if (declared != nullptr && declared->reach) {
        checkKernel(owner, method.program);
    }
    method.program.packed = withSharedRegisters(method.program.code);
    return std::move(method.program);
}

} // namespace

Constant constantOf(const Syntax& expression, const Module& module, const Class* owner,
                    Compilation& compilation)
{
    const Instrumentation none;
    Translation method(module, owner, Hook::Constant, compilation, none);
    Value value;
    charge(method, expression.pos, [&] {
        if (owner != nullptr) {
            for (const auto& [name, known] : owner->constants) {
                method.flow.locals()[name] = method.constant(known);
            }
        }
        value = evaluate(method, expression);
    });
    return frozen(method.code, value, expression.pos);
}

Program lower(const Module& module, const Class& owner, const std::string& name, Hook hook,
              Compilation& compilation, const Instrumentation& instrumentation)
{
    const bool inTurn = hook == Hook::Command ||
                        (owner.base == Class::World ? hook >= Hook::Start
                                                    : owner.takesTurns() && hook > Hook::Start);
    try {
        Translation method(module, &owner, hook, compilation, instrumentation, inTurn);
        return translate(method, name);
    } catch (const NeedsTurn&) {
        Translation method(module, &owner, hook, compilation, instrumentation, true);
        return translate(method, name);
    }
}

} // namespace biotope::rules
