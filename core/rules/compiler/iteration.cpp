#include "core/rules/compiler/iteration.h"
#include "core/rules/builtins/sequences.h"
#include "core/rules/compiler/access.h"
#include "core/rules/compiler/assignment.h"
#include "core/rules/compiler/expressions.h"
#include "core/rules/compiler/instruments.h"
#include "core/rules/ir/magnitude.h"

namespace biotope::rules {

namespace {

constexpr size_t maxListedParts = 4;

int populationsOf(Translation& method, const Value& group, SourcePos pos)
{
    const Class& named = *classOf(method, group);
    if (named.base == Class::World) {
        refuse(pos, Text::tr("this must be %1, but it is %2"), nameOf(Type::Crowd), named.name);
    }
    method.permit(Need::Others, named.name, pos);
    return method.populationRef(named, pos, named.base == Class::Field);
}

/// Fills a list for a class or for links. Any other group stays as it is.
Value gathered(Translation& method, const Value& group, SourcePos pos)
{
    if (group.type == Type::Class) {
        const int populations = populationsOf(method, group, pos);
        return crowdOf(method, method.code.make(Op::Gather, {}, populations), populations);
    }
    return group.type == Type::Links
               ? crowdOf(method, method.code.make(Op::Linked, {group[0]}, group.list),
                         group.populationRef, 1)
               : group;
}

void iterateCrowd(Translation& method, const Value& crowd, SourcePos pos, const Visit& visit)
{
    repeat(method, crowd[0], false, pos, [&](Register round) {
        if (crowd.items.empty()) {
            const Register item = method.code.make(Op::Item, {round}, 0, crowd.list);
            visit({Type::Other, {item, item + 1, item + 2, noRegister}, crowd.populationRef});
            return;
        }
        const Value member = memberOf(method, crowd, round, pos);
        const Class* owner = member.type == Type::Other ? classOf(method, member) : nullptr;
        const bool mayDie = method.inTurn && member.type == Type::Other && !member.mayBeAbsent() &&
                            (owner == nullptr || !owner->isFixed());
        method.flow.branch(
            mayDie ? method.code.make(Op::IsAlive, {method.maths.identityOf(member)})
                   : method.code.truth(true),
            [&] { visit(member); }, [] {});
    });
}

Strings namesBoundBy(const Syntax& generator)
{
    Strings names;
    const auto add = [&](const Syntax& node) {
        if (node.kind == Syntax::Name) {
            names.push_back(node.text);
        }
        return true;
    };
    walk(generator[1], add);
    for (const Syntax& clause : generator.from(3)) {
        if (clause.kind == Syntax::Clause) {
            walk(clause[0], add);
        }
    }
    return names;
}

} // namespace

void repeat(Translation& method, Register count, bool burnsFuel, SourcePos pos,
            const std::function<void(Register)>& body)
{
    if (method.hook == Hook::Constant) {
        method.flow.unroll(method.code.constantOf(count).value_or(0), body);
        return;
    }
    noteLoop(method, pos);
    const int site =
        burnsFuel
            ? method.checks.site(
                  pos,
                  Text::mark(
                      "loops have gone round %3 times for this one alone; does this one ever end?"),
                  {.word = toText(maxRounds)})
            : -1;
    method.flow.loop(count, site, body);
}

void iterate(Translation& method, const Value& group, SourcePos pos, const Visit& visit)
{
    Builder& code = method.code;
    const Value items = gathered(method, method.checks.present(group, pos), pos);
    const auto turn = [&](const Value& item) {
        noteTurn(method, pos);
        visit(item);
    };
    if (items.type == Type::Crowd) {
        iterateCrowd(method, items, pos, turn);
    } else if (items.type == Type::Neighbours) {
        const Register column = read(method, self, "column", pos)[0];
        const Register row = read(method, self, "row", pos)[0];
        repeat(method, code.whole(items.list), false, pos, [&](Register round) {
            const Register cell = code.make(Op::Adjacent, {column, row, round}, items.list);
            method.flow.branch(
                code.make(Op::LessWhole, {code.whole(-1), cell}), [&] { turn(otherOf(cell, 0)); },
                [] {});
        });
    } else if (items.type == Type::Range || items.type == Type::Loci) {
        repeat(method, items[1], items.type == Type::Range, pos,
               [&](Register round) { turn(memberOf(method, items, round, pos)); });
    } else if (items.isSequence()) {
        method.flow.unroll(std::ssize(items.items),
                           [&](Register round) { visit(memberOf(method, items, round, pos)); });
    } else {
        refuse(
            pos,
            Text::tr(
                "this must be a group, such as a class, near(), a list or range(), but it is %1"),
            nameOf(items.type));
    }
}

Source::Source(Translation& method, const Syntax& syntax)
    : m_method(method), m_generator(syntax.kind == Syntax::Generator ? &syntax : nullptr),
      m_first(evaluate(method, m_generator != nullptr ? syntax[2] : syntax)),
      m_pos(m_generator != nullptr ? syntax[2].pos : syntax.pos)
{
}

Source::Source(Translation& method, Value group, SourcePos pos)
    : m_method(method), m_first(std::move(group)), m_pos(pos)
{
}

void Source::forEach(const Visit& visit, const std::function<Register()>& isDone) const
{
    Flow& flow = m_method.flow;
    const auto leaveIfDone = [&] {
        if (isDone) {
            flow.branch(isDone(), [&] { flow.leave(Flow::Exit::Break); }, [] {});
        }
    };
    if (m_generator == nullptr) {
        iterate(m_method, m_first, m_pos, [&](const Value& item) {
            visit(item);
            leaveIfDone();
        });
        return;
    }
    hiding(m_method, namesBoundBy(*m_generator), [&] {
        iterate(m_method, m_first, m_pos, [&](const Value& item) {
            bindNames(m_method, (*m_generator)[1], item);
            generate(3, visit, leaveIfDone);
        });
    });
}

void Source::generate(size_t clause, const Visit& visit,
                      const std::function<void()>& leaveIfDone) const
{
    const Syntax& generator = *m_generator;
    const Translation::Nesting nesting(m_method, generator.pos);
    if (clause == generator.size()) {
        visit(evaluate(m_method, generator[0]));
        leaveIfDone();
    } else if (const Syntax& next = generator[clause]; next.kind == Syntax::Clause) {
        iterate(m_method, evaluate(m_method, next[1]), next[1].pos, [&](const Value& item) {
            bindNames(m_method, next[0], item);
            generate(clause + 1, visit, leaveIfDone);
        });
        leaveIfDone();
    } else {
        m_method.flow.branch(
            conditionOf(m_method, next), [&] { generate(clause + 1, visit, leaveIfDone); }, [] {});
    }
}

Value Source::indexable() const
{
    if (m_generator != nullptr || m_first.type == Type::Neighbours) {
        return listed();
    }
    const Value group = m_method.checks.present(m_first, m_pos);
    return group.type == Type::Links ? gathered(m_method, group, m_pos) : group;
}

Value Source::listed() const
{
    Builder& code = m_method.code;
    const Register list = code.make(Op::NewList, {});
    const HiddenLocal length(m_method.flow, m_method.maths.whole(0));
    const int loops = m_method.flow.loopDepth();
    std::vector<Value> patterns;
    forEach([&](const Value& item) {
        std::vector<Register> parts = partsOf(item);
        if (parts.size() > maxListedParts ||
            (item.type > Type::Other && item.type != Type::Tuple) || item.type == Type::Text) {
            refuse(m_pos, Text::tr("a group whose length is not known holds only numbers, vectors, "
                                   "agents and small tuples"));
        }
        parts.resize(maxListedParts, noRegister);
        code.effect(Op::Push, {parts[0], parts[1], parts[2], parts[3]}, 0, list);
        length.set(valueOf(Type::Whole, code.make(Op::AddWhole, {length.get()[0], code.whole(1)})));

        if (m_method.flow.isRehearsing(loops)) {
            return;
        }
        forEachPart(patterns.emplace_back(item),
                    [&](Register& part, RegisterType type) { part = code.constant(type, 0); });
    });
    if (std::ranges::adjacent_find(patterns, std::not_equal_to()) != patterns.end()) {
        refuse(m_pos,
               Text::tr("the members of this group must be of one type; use float() for numbers"));
    }
    const Value pattern = patterns.empty() ? m_method.maths.whole(0) : patterns.back();
    return {.type = Type::Crowd,
            .parts = {length.take()[0], noRegister, noRegister, noRegister},
            .populationRef = pattern.populationRef,
            .list = list,
            .items = {pattern}};
}

Value listOf(Translation& method, const Syntax& group)
{
    const Source source(method, group);
    std::vector<Value> items;
    const auto add = [&](const Value& item) { items.push_back(item); };
    const auto known = source.plain() != nullptr || group.size() == 3
                           ? knownItemsOf(method, source.first(), source.pos())
                           : std::nullopt;
    if (method.hook == Hook::Constant) {
        source.forEach(add);
    } else if (!known) {
        return source.listed();
    } else if (source.plain() != nullptr) {
        items = *known;
    } else {
        hiding(method, namesBoundBy(group), [&] {
            for (const Value& item : *known) {
                bindNames(method, group[1], item);
                add(evaluate(method, group[0]));
            }
        });
    }
    return sequenceOf(method, Type::List, std::move(items), group.pos);
}

Register sizeOf(Translation& method, const Value& group, SourcePos pos)
{
    if (group.type == Type::Class) {
        return method.code.make(Op::Count, {}, populationsOf(method, group, pos));
    }
    if (!group.isSequence() && group.type != Type::Crowd && group.type != Type::Range &&
        group.type != Type::Loci) {
        refuse(
            pos,
            Text::tr(
                "this must be a group, such as a class, near(), a list or range(), but it is %1"),
            nameOf(group.type));
    }
    return group.isSequence() ? method.code.whole(std::ssize(group.items))
                              : group[group.type == Type::Crowd ? 0 : 1];
}

Value memberOf(Translation& method, const Value& group, Register index, SourcePos pos)
{
    Builder& code = method.code;
    if (group.isSequence()) {
        return selectItem(method, group, index, pos);
    }
    if (group.type == Type::Loci) {
        return valueOf(Type::Whole, code.make(Op::Dosage, {group[0], index}, group.list));
    }
    if (group.type == Type::Range) {
        return valueOf(
            Type::Whole,
            code.make(Op::AddWhole, {group[0], code.make(Op::MultiplyWhole, {index, group[2]})}));
    }
    if (group.type == Type::Class) {
        const int populations = populationsOf(method, group, pos);
        return otherOf(code.make(Op::Member, {index}, populations), populations);
    }
    Value member = (group.items.empty() ? crowdOf(method, group[0], group.populationRef, 2) : group)
                       .items.front();
    Word number = 0;
    forEachPart(member, [&](Register& part, RegisterType type) {
        part = code.read(Op::Part, {index, group[0]}, number++, group.list, type,
                         widestMagnitude(type));
    });
    return member;
}

Value crowdOf(Translation& method, Register length, int populationRef, size_t reals)
{
    Value pattern = otherOf(method.code.whole(0), populationRef);
    if (reals == 2) {
        pattern.parts[1] = pattern.parts[2] = method.code.real(0);
    } else if (reals == 1) {
        pattern.items = {method.maths.real(0)};
    }
    return {.type = Type::Crowd,
            .parts = {length, noRegister, noRegister, noRegister},
            .populationRef = populationRef,
            .list = length,
            .items = {pattern}};
}

void hiding(Translation& method, const Strings& names, const std::function<void()>& work)
{
    Flow::Slots hidden;
    for (const std::string& name : names) {
        hidden.insert(method.flow.locals().extract(name));
    }
    work();
    for (const std::string& name : names) {
        method.flow.locals().erase(name);
    }
    method.flow.locals().merge(hidden);
}

} // namespace biotope::rules
