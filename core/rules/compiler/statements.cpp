#include "core/rules/compiler/statements.h"
#include "core/rules/compiler/assignment.h"
#include "core/rules/compiler/expressions.h"
#include "core/rules/compiler/instruments.h"
#include "core/rules/compiler/iteration.h"
#include "core/rules/translation/traps.h"

namespace biotope::rules {
namespace {

/// Such as `self.traits`.
bool isPlainPath(const Syntax& syntax)
{
    return syntax.kind == Syntax::Name ||
           (syntax.kind == Syntax::Chain && syntax[0].kind == Syntax::Name &&
            std::ranges::count(syntax.children, Syntax::Attribute, &Syntax::kind) + 1 ==
                std::ssize(syntax.children));
}

bool setsItemsOf(const Syntax& block, const Syntax& list)
{
    bool sets = false;
    walk(block, [&](const Syntax& node) {
        sets = sets || (node.kind == Syntax::Assignment &&
                        shortFormOf(node[0]).starts_with(shortFormOf(list) + '['));
        return !sets;
    });
    return sets;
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

void runFor(Translation& method, const Syntax& statement)
{
    const Value items = evaluate(method, statement[1]);
    // As in Python, a loop over a list sees what its own earlier rounds have set.
    const bool mayChange = items.type == Type::List && isPlainPath(statement[1]) &&
                           setsItemsOf(statement[2], statement[1]);
    size_t round = 0;
    iterate(method, items, statement[1].pos, [&](const Value& item) {
        const Value now = mayChange ? evaluateQuietly(method, statement[1]) : Value();
        bindNames(method, statement[0],
                  now.items.size() == items.items.size() && mayChange ? now.items[round++] : item);
        runLoopBody(method, statement[2]);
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
        Value result = statement.size() > 0 ? evaluateQuietly(method, statement[0]) : Value();
        // Its name ends here.
        result.sharing = result.sharing == Sharing::Named ? Sharing::Fresh : result.sharing;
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
        runFor(method, statement);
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
