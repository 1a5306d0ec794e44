#include "core/rules/values/flow.h"

namespace biotope::rules {
namespace {

const std::string resultSlot = "#result";

/// Whether doing it for everybody costs less than a branch.
bool isWorthSpeculating(const Builder::Block& block)
{
    constexpr size_t most = 8;
    return block.nodes.size() <= most &&
           std::ranges::all_of(block.nodes, [](const Builder::Node& node) {
               return operationOf(node.instruction.op).purity == Purity::Cheap;
           });
}

} // namespace

Value Flow::own(const std::string& name, const Value& initial)
{
    m_initial.try_emplace(name, initial);
    return valueOn(m_path, &Path::own, name);
}

const Value& Flow::valueOn(const Path& path, Slots Path::* group, const std::string& name) const
{
    const auto found = (path.*group).find(name);
    m_code.tick(found != (path.*group).end() ? 1 + found->second.size() / 8 : 1);
    return found != (path.*group).end() ? found->second
           : group == &Path::own        ? m_initial.at(name)
                                        : unassigned;
}

void Flow::endInto(Paths& paths)
{
    if (std::exchange(m_live, false)) {
        m_path.block = &m_code.current();
        paths.push_back(std::exchange(m_path, {}));
    }
}

Value Flow::withVariables(Value shape)
{
    forEachPart(shape, [&](Register& part, RegisterType type) {
        part = part == Joining::varies ? m_code.variable(type) : part;
    });
    return shape;
}

void Flow::setVariables(const Path& shapes, const Path& start, const Path& values)
{
    std::map<Register, Register> changes;
    for (const auto group : groups) {
        for (const auto& [name, shape] : shapes.*group) {
            const auto value = partsOf(m_joining.converted(valueOn(values, group, name), shape));
            const auto variables = partsOf((start.*group).at(name));
            const auto parts = partsOf(shape);
            for (size_t part = 0; part < parts.size(); ++part) {
                if (parts[part] == Joining::varies && variables[part] != value[part]) {
                    changes[variables[part]] = value[part];
                }
            }
        }
    }
    for (auto& [variable, value] : changes) {
        if (changes.contains(value)) {
            const Register copy = m_code.variable(m_code.typeOf(value));
            m_code.set(copy, std::exchange(value, copy));
        }
    }
    for (const auto& [variable, value] : changes) {
        m_code.set(variable, value);
    }
}

void Flow::join(const Paths& paths)
{
    Path shapes;
    m_path = {};
    for (const auto group : groups) {
        for (const Path& path : paths) {
            (shapes.*group).insert((path.*group).begin(), (path.*group).end());
        }
        for (auto& [name, shape] : shapes.*group) {
            for (const Path& path : paths) {
                shape = m_joining.common(shape, valueOn(path, group, name));
            }
            forEachPart(shape, [&](Register& part, RegisterType) {
                part = part >= 0 && !m_code.isVisible(part) ? Joining::varies : part;
            });
            (m_path.*group)[name] = withVariables(shape);
        }
    }
    for (const Path& path : paths) {
        m_code.extend(*path.block, [&] { setVariables(shapes, m_path, path); });
    }
    m_live = !paths.empty();
}

void Flow::joinBySelecting(Register truth, const Path& first, const Path& second)
{
    m_path = first;
    for (const auto group : groups) {
        (m_path.*group).insert((second.*group).begin(), (second.*group).end());
        for (auto& [name, value] : m_path.*group) {
            if (valueOn(first, group, name) != valueOn(second, group, name)) {
                value = m_joining.select(truth, valueOn(first, group, name),
                                         valueOn(second, group, name));
            }
        }
    }
    m_live = true;
}

void Flow::branch(Register truth, const Body& ifTrue, const Body& ifFalse)
{
    if (const auto known = m_code.knownTruth(truth)) {
        (*known ? ifTrue : ifFalse)();
        return;
    }
    const Path before = m_path;
    Paths ends;
    const auto follow = [&](bool holds, const Body& body) -> Block& {
        Block& block = m_code.open();
        m_code.assume(truth, holds);
        m_path = before;
        m_live = true;
        body();
        endInto(ends);
        m_code.close();
        return block;
    };
    Block& first = follow(true, ifTrue);
    Block& second = follow(false, ifFalse);
    Instruction choice{.op = Op::If};
    choice.in[0] = truth;
    if (ends.size() == 1) {
        // The side that goes on needs no block, since the other one leaves.
        const bool holds = ends[0].block == &first;
        choice.in[0] = holds ? m_code.make(Op::Not, {truth}) : truth;
        m_code.attach(choice, holds ? second : first);
        m_code.splice(*ends[0].block);
        m_code.assume(truth, holds);
        m_path = std::move(ends[0]);
        m_live = true;
    } else if (ends.size() == 2 && isWorthSpeculating(first) && isWorthSpeculating(second)) {
        m_code.splice(first);
        m_code.splice(second);
        joinBySelecting(truth, ends[0], ends[1]);
    } else {
        join(ends);
        m_code.attach(choice, first, &second);
    }
}

Value Flow::choose(Register truth, const std::function<Value()>& ifTrue,
                   const std::function<Value()>& ifFalse)
{
    const std::string slot = hiddenName();
    const auto keep = [&](const Value& value) { locals()[slot] = value; };
    branch(truth, [&] { keep(ifTrue()); }, [&] { keep(ifFalse()); });
    return locals().extract(slot).mapped();
}

void Flow::leave(Exit exit)
{
    endInto(m_exits[size_t(exit)]);
}

void Flow::leaveWith(const Value& result)
{
    locals() = {{resultSlot, result}};
    leave(Exit::Return);
}

void Flow::scope(Exit exit, const Body& body)
{
    Paths outer = std::exchange(m_exits[size_t(exit)], {});
    Block& block = m_code.open();
    body();
    leave(exit);
    m_code.close();
    endScope(exit, block, std::move(outer));
}

void Flow::endScope(Exit exit, Block& block, Paths outer)
{
    Paths ends = std::exchange(m_exits[size_t(exit)], std::move(outer));
    if (ends.empty() || (ends.size() == 1 && ends[0].block == &block)) {
        m_code.splice(block);
        for (Paths& others : m_exits) {
            if (!others.empty() && others.back().block == &block) {
                others.back().block = &m_code.current();
            }
        }
        m_live = !ends.empty();
        m_path = m_live ? std::move(ends[0]) : Path();
        return;
    }
    join(ends);
    for (const Path& end : ends) {
        if (end.block != &block) {
            m_code.extend(*end.block, [&] { m_code.effect(Op::Leave, {}, 0, block.number); });
        }
    }
    m_code.attach({.op = Op::Scope}, block);
}

Value Flow::call(Slots arguments, const Body& body)
{
    Slots outerLocals = std::exchange(locals(), std::move(arguments));
    scope(Exit::Return, [&] {
        body();
        if (live()) {
            leaveWith({});
        }
    });
    return std::exchange(locals(), std::move(outerLocals)).at(resultSlot);
}

void Flow::unroll(Word count, const std::function<void(Register)>& body)
{
    scope(Exit::Break, [&] {
        for (Word round = 0; round < count && live(); ++round) {
            scope(Exit::Continue, [&] { body(m_code.whole(round)); });
        }
    });
}

bool Flow::widen(Path& shapes)
{
    bool grown = false;
    for (const auto group : groups) {
        for (const auto& [name, value] : m_path.*group) {
            const Value& former = valueOn(shapes, group, name);
            Value shape = m_joining.common(former, value);
            // The next round's search would overwrite its list.
            if (shape.type == Type::Crowd && shape[0] == Joining::varies) {
                shape = {Type::Unset};
            }
            if (shape != former) {
                (shapes.*group)[name] = shape;
                grown = true;
            }
        }
    }
    return grown;
}

// Which names a round changes, and to what types, shows only once it has been translated. So it is
// translated again until nothing new turns up. The first time it is taken for the first round, in
// which much is still a constant.
void Flow::loop(Register count, int fuelSite, const std::function<void(Register)>& body)
{
    if (m_code.constantOf(count) == 0) {
        return;
    }
    const Path entry = m_path;
    Path shapes = entry;
    Paths outerBreaks = std::exchange(m_exits[size_t(Exit::Break)], {});
    const size_t returns = m_exits[size_t(Exit::Return)].size();
    for (bool first = true;; first = false) {
        Path start = shapes;
        const size_t older = m_code.current().made.size();
        for (const auto group : groups) {
            for (auto& slot : start.*group) {
                slot.second = withVariables(slot.second);
            }
        }
        const std::vector<Register> variables(m_code.current().made.begin() + std::ptrdiff_t(older),
                                              m_code.current().made.end());
        const auto moveVariablesHere = [&] {
            std::ranges::for_each(variables, [&](Register each) { m_code.moveHere(each); });
        };
        setVariables(shapes, start, entry);

        Block& around = m_code.open();
        Block& round = m_code.open(true);
        moveVariablesHere();
        Instruction head{.op = Op::Loop, .b = fuelSite};
        head.in[0] = count;
        head.out[0] = m_code.variable(RegisterType::Whole);
        m_code.promise(head.out[0], std::min(m_code.magnitudeOf(count), 32));
        m_path = start;
        m_live = true;
        ++m_loops;
        const int rehearsed = std::exchange(m_rehearsed, first ? m_loops : m_rehearsed);
        scope(Exit::Continue, [&] { body(first ? m_code.whole(0) : head.out[0]); });
        m_rehearsed = rehearsed;
        --m_loops;
        const bool again = (live() && widen(shapes)) || first;
        if (live() && !again) {
            setVariables(shapes, start, m_path);
        }
        m_code.close();
        m_code.attach(head, round);
        m_path = start;
        m_live = true;
        leave(Exit::Break);
        m_code.close();
        moveVariablesHere();
        if (!again) {
            endScope(Exit::Break, around, std::move(outerBreaks));
            return;
        }
        m_exits[size_t(Exit::Break)].clear();
        m_exits[size_t(Exit::Return)].resize(returns);
    }
}

} // namespace biotope::rules
