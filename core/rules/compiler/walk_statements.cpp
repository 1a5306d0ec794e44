#include "core/rules/compiler/access.h"
#include "core/rules/compiler/walker.h"

namespace biotope::rules {

void Walker::run(const Syntax& block)
{
    for (size_t index = 0; index < block.size() && m_flow.live(); ++index) {
        execute(block[index]);
    }
}

void Walker::execute(const Syntax& statement)
{
    const Nesting nesting(*this, statement.pos);
    switch (statement.kind) {
    case Syntax::Assignment:
        assign(statement);
        break;
    case Syntax::Return:
        m_flow.leaveWith(statement.size() > 0 ? evaluate(statement[0]) : Value());
        break;
    case Syntax::Word:
        if (statement.text != "pass") {
            if (m_loops == 0) {
                refuse(statement.pos,
                       Text::tr("\"%1\" stands only in a loop; \"return\" ends a method"),
                       statement.text);
            }
            m_flow.leave(statement.text == "break" ? Flow::Exit::Break : Flow::Exit::Continue);
        }
        break;
    case Syntax::If:
        m_flow.branch(
            truthOf(statement[0]), [&] { run(statement[1]); },
            [&] {
                if (statement.size() > 2) {
                    run(statement[2]);
                }
            });
        break;
    case Syntax::For:
        iterate(evaluate(statement[1]), statement[1].pos, [&](const Value& item) {
            m_flow.locals()[statement[0].text] = item;
            ++m_loops;
            run(statement[2]);
            --m_loops;
        });
        break;
    case Syntax::Function:
    case Syntax::Class:
    case Syntax::Decorator:
        refuse(statement.pos, Text::tr("this cannot stand inside a function; indent it less"));
    case Syntax::String:
        break;
    default:
        evaluate(statement);
        if (statement.kind != Syntax::Chain || statement.children.back().kind != Syntax::Call) {
            refuse(statement.pos,
                   Text::tr("this value is not used; to set something, write a single ="));
        }
    }
}

void Walker::assign(const Syntax& statement)
{
    const Syntax& target = statement[0];
    const auto valueFrom = [&](const std::function<Value()>& current) {
        if (statement[1].text == "=") {
            return evaluate(statement[2]);
        }
        const Value before = current();
        return operate(statement[1], before, evaluate(statement[2]));
    };
    if (target.kind == Syntax::Name && !contains(Strings{"True", "False", "None"}, target.text)) {
        const Value value = valueFrom([&] { return evaluate(target); });
        m_flow.locals()[target.text] = value;
        return;
    }
    if (target.kind != Syntax::Chain || target.children.back().kind != Syntax::Attribute) {
        refuse(target.pos, Text::tr("only a name, or something like self.energy, can be set"));
    }
    const Syntax& name = target.children.back()[0];
    const Value subject = chain(target, target.size() - 1);
    if (subject.type != Type::Self) {
        refuse(target.pos,
               subject.type == Type::Vector
                   ? Text::tr("a vector is set as a whole, as in v = vec(1, v.y)")
                   : Text::tr("an agent can change only itself; let the other read what it needs "
                              "in its own step, or use eat(), take() or give()"));
    }
    write(m_method, name.text, valueFrom([&] { return read(m_method, self, name.text, name.pos); }),
          name.pos);
}

} // namespace biotope::rules
