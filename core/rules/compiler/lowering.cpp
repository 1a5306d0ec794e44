#include "core/rules/compiler/lowering.h"
#include "core/rules/compiler/access.h"
#include "core/rules/compiler/walker.h"

namespace biotope::rules {
namespace {

constexpr int maxSearches = 16;

/// Runs `work`, and charges the budget for it.
void charge(const Translation& method, Budget& budget, SourcePos pos,
            const std::function<void()>& work)
{
    try {
        work();
        if (method.code.work() <= budget.work) {
            budget.work -= method.code.work();
            return;
        }
    } catch (const Builder::TooLong&) {
        budget.work = 0;
    }
    refuse(pos, Text::tr("this is too much work for one step; shorten the ranges, or call fewer "
                         "functions in loops"));
}

void mutate(Translation& method)
{
    const Arithmetic& maths = method.maths;
    for (const Member& gene : method.owner->members) {
        if (gene.form == Member::Gene) {
            const Value deviation =
                maths.binary("*", read(method, self, method.owner->mutationKey(), gene.pos),
                             maths.real(float(gene.range->high - gene.range->low)), gene.pos);
            const Value change =
                maths.binary("*", deviation, scalar(Type::Real, method.normal()), gene.pos);
            write(method, gene.name,
                  maths.binary("+", read(method, self, gene.name, gene.pos), change, gene.pos),
                  gene.pos);
        }
    }
}

void giveResult(Translation& method, const std::string& name, Value value, SourcePos pos)
{
    if (method.hook == Hook::Look && name == "colour") {
        if (value.type != Type::Colour) {
            refuse(
                pos,
                Text::tr("a colour is written as \"#ff8800\", or made by mix(), rgb() or hue()"));
        }
    } else if (value.isNumber()) {
        value = scalar(Type::Real, method.maths.realOf(value, pos));
    } else if (method.hook != Hook::Statistic || value.type != Type::Vector) {
        refuse(pos, Text::tr("\"%1\" must return a number, but it gives %2"), name,
               nameOf(value.type));
    }
    for (int part = 0; part < 3 && value[size_t(part)] != noRegister; ++part) {
        method.code.effect(Op::Result, {value[size_t(part)]}, part);
    }
}

Value runMethod(Translation& method, const Method& declared, Budget& budget)
{
    Arguments call{declared.name(), declared.pos(), {self}};
    if (method.hook == Hook::Fed) {
        call.values.push_back(scalar(
            Type::Real, method.code.make(Op::Load, {}, method.attribute({.name = mealAttribute}))));
    }
    if (declared.parameters() != call.size()) {
        refuse(call.pos, Text::tr("the number of values is wrong; write it as in %1"),
               "def " + call.name + (method.hook == Hook::Fed ? "(self, food):" : "(self):"));
    }
    return Walker(method, budget.called).invoke(*declared.syntax, call);
}

} // namespace

Constant constantOf(const Syntax& expression, const Module& module, const Class* owner,
                    Budget& budget)
{
    Translation method(module, owner, Hook::Constant, expression.pos);
    Value value;
    charge(method, budget, expression.pos, [&] {
        if (owner != nullptr) {
            for (const auto& [name, known] : owner->constants) {
                method.flow.locals()[name] = method.constant(known);
            }
        }
        value = Walker(method, budget.called).evaluate(expression);
    });
    Constant constant{.type = value.type, .text = value.text};
    for (size_t part = 0; part < value.parts.size() && value[part] != noRegister; ++part) {
        const auto known = method.code.constantOf(value[part]);
        if (!known) {
            refuse(expression.pos, Text::tr("this must be from %1 to %2"), -1e6, 1e6);
        }
        constant.parts.push_back(*known);
    }
    return constant;
}

Program lower(const Module& module, const Class& owner, const std::string& name, Hook hook,
              Budget& budget)
{
    const Method* declared = owner.method(name);
    const Member* member = owner.member(name);
    const SourcePos pos = declared != nullptr ? declared->pos()
                          : member != nullptr ? member->pos
                                              : owner.pos;
    Translation method(module, &owner, hook, pos);
    charge(method, budget, pos, [&] {
        if (hook == Hook::Born) {
            mutate(method);
        }
        if (hook <= Hook::Statistic) {
            giveResult(method, name,
                       declared != nullptr ? runMethod(method, *declared, budget)
                                           : read(method, self, name, pos),
                       pos);
        } else if (declared != nullptr) {
            runMethod(method, *declared, budget);
        }
        storeChanges(method);
    });
    method.code.finish(method.program);
    if (method.program.lists > maxSearches) {
        refuse(pos,
               Text::tr(
                   "a method may call near() in at most %1 ways; keep what it gives in a variable"),
               maxSearches);
    }
    return std::move(method.program);
}

} // namespace biotope::rules
