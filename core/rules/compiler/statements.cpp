#include "core/rules/compiler/statements.h"

#include "core/rules/compiler/access.h"
#include "core/rules/compiler/expressions.h"
#include "core/rules/compiler/instruments.h"
#include "core/rules/compiler/iteration.h"
#include "core/rules/compiler/traps.h"

namespace biotope::rules {
namespace {

void assign(Translation& method, const Syntax& statement)
{
    const Syntax& target = statement[0];
    const auto valueFrom = [&](const std::function<Value()>& current) {
        if (statement[1].text == "=") {
            return Value(usable(evaluateQuietly(method, statement[2]), statement[2].pos));
        }
        const Value before = current();
        noteValue(method, target.pos, shortFormOf(target), before);
        const Value change = evaluate(method, statement[2]);
        return method.checks.notNan(
            method.maths.binary(chopped(statement[1].text, 1), before, change, statement[1].pos),
            statement[1].pos);
    };
    if (target.kind == Syntax::Name && !contains(Strings{"True", "False", "None"}, target.text)) {
        const Value value = valueFrom([&] { return evaluateQuietly(method, target); });
        method.flow.locals()[target.text] = value;
        noteResult(method, target.pos, target.text, value);
        return;
    }
    if (target.kind != Syntax::Chain || target.children.back().kind != Syntax::Attribute) {
        refuse(target.pos, Text::tr("only a name, or something like self.energy, can be set"));
    }
    const Syntax& name = target.children.back()[0];
    const Value subject =
        method.checks.present(evaluateChain(method, target, target.size() - 1), target.pos);
    if (subject.type != Type::Self) {
        refuse(target.pos,
               subject.type == Type::Vector
                   ? Text::tr("a vector is set as a whole, as in v = vec(1, v.y)")
                   : Text::tr("an agent can change only itself; let the other read what it needs "
                              "in its own step, or use eat(), take() or give()"));
    }
    const auto current = [&] { return read(method, self, name.text, name.pos); };
    write(method, name.text, valueFrom(current), name.pos);
    noteResult(method, target.pos, shortFormOf(target), current());
}

Register testOf(Translation& method, const Syntax& condition)
{
    const Register holds = conditionOf(method, condition);
    noteResult(method, condition.pos, {}, valueOf(Type::Bool, holds));
    return holds;
}

void runIf(Translation& method, const Syntax& statement)
{
    const int unfed =
        method.hasAskedForFood && readsWhatFedWrites(*method.owner, statement[0]) ? 1 : 0;
    const Register holds = testOf(method, statement[0]);
    method.testsOfUnfedStates += unfed;
    method.flow.branch(
        holds, [&] { runBlock(method, statement[1]); },
        [&] {
            if (statement.size() > 2) {
                // An `elif` has no line apart from its `if`.
                if (statement[2].end > 0) {
                    noteLine(method, statement[2].pos, statement[2].end);
                }
                runBlock(method, statement[2]);
            }
        });
    method.testsOfUnfedStates -= unfed;
}

void runLoopBody(Translation& method, const Syntax& block)
{
    ++method.breakable;
    runBlock(method, block);
    --method.breakable;
}

void runWhile(Translation& method, const Syntax& statement)
{
    repeat(method, method.code.whole(INT64_MAX), true, statement.pos, [&](Register) {
        noteTurn(method, statement.pos);
        method.flow.branch(
            testOf(method, statement[0]), [&] { runLoopBody(method, statement[1]); },
            [&] { method.flow.leave(Flow::Exit::Break); });
    });
}

void execute(Translation& method, const Syntax& statement)
{
    const Translation::Nesting nesting(method, statement.pos);
    if (statement.kind == Syntax::String) {
        return;
    }
    noteLine(method, statement.pos, statement.end);
    switch (statement.kind) {
    case Syntax::Assignment:
        assign(method, statement);
        break;
    case Syntax::Return: {
        const Value result = statement.size() > 0 ? evaluateQuietly(method, statement[0]) : Value();
        if (statement.size() > 0) {
            noteResult(method, statement.pos, {}, result);
        }
        method.flow.leaveWith(result);
        break;
    }
    case Syntax::Word:
        if (statement.text != "pass") {
            if (method.breakable == 0) {
                refuse(statement.pos,
                       Text::tr("\"%1\" stands only in a loop; \"return\" ends a method"),
                       statement.text);
            }
            method.flow.leave(statement.text == "break" ? Flow::Exit::Break : Flow::Exit::Continue);
        }
        break;
    case Syntax::If:
        runIf(method, statement);
        break;
    case Syntax::For:
        iterate(method, evaluate(method, statement[1]), statement[1].pos, [&](const Value& item) {
            method.flow.locals()[statement[0].text] = item;
            noteResult(method, statement.pos, statement[0].text, item);
            runLoopBody(method, statement[2]);
        });
        break;
    case Syntax::While:
        runWhile(method, statement);
        break;
    case Syntax::Function:
    case Syntax::Class:
    case Syntax::Decorator:
        refuse(statement.pos, Text::tr("this cannot stand inside a function; indent it less"));
    default:
        evaluateQuietly(method, statement);
        if (statement.kind != Syntax::Chain || statement.children.back().kind != Syntax::Call) {
            refuse(statement.pos,
                   Text::tr("this value is not used; to set something, write a single ="));
        }
    }
}

} // namespace

void runBlock(Translation& method, const Syntax& block)
{
    for (size_t index = 0; index < block.size() && method.flow.live(); ++index) {
        execute(method, block[index]);
    }
}

} // namespace biotope::rules
