#include "core/rules/compiler/flow.h"

namespace biotope::rules {
namespace {

const std::string resultSlot = "#result";

} // namespace

Flow::Flow(const Arithmetic& arithmetic)
    : m_arithmetic(arithmetic), m_code(arithmetic.code), m_path(Path{m_code.whole(1)})
{
}

Value Flow::own(const std::string& name, const Value& initial)
{
    m_initial.try_emplace(name, initial);
    const auto found = m_path->own.find(name);
    return found != m_path->own.end() ? found->second : initial;
}

Flow::MaybePath Flow::join(MaybePath first, MaybePath second) const
{
    if (!first || !second) {
        return first ? first : second;
    }
    for (const auto& slot : second->locals) {
        first->locals.try_emplace(slot.first, Value{Type::Unset});
    }
    for (const auto& slot : second->own) {
        first->own.try_emplace(slot.first, m_initial.at(slot.first));
    }
    const auto merge = [&](Value& value, const Value& other) {
        m_code.tick();
        if (value != other) {
            value = m_arithmetic.select(first->mask, value, other);
        }
    };
    for (auto& [name, value] : first->locals) {
        merge(value, second->locals.try_emplace(name, Value{Type::Unset}).first->second);
    }
    for (auto& [name, value] : first->own) {
        merge(value, second->own.try_emplace(name, m_initial.at(name)).first->second);
    }
    first->mask = m_code.make(Op::Or, {first->mask, second->mask});
    return first;
}

void Flow::branch(Register truth, const Body& ifTrue, const Body& ifFalse)
{
    if (const auto known = m_code.constantOf(truth)) {
        (*known != 0 ? ifTrue : ifFalse)();
        return;
    }
    Path other = *m_path;
    const Register before = other.mask;
    const size_t departures = m_departures;
    m_path->mask = m_code.make(Op::And, {before, truth});
    other.mask = m_code.make(Op::AndNot, {before, truth});
    ifTrue();
    MaybePath first = std::exchange(m_path, std::move(other));
    ifFalse();
    m_path = join(std::move(first), std::move(m_path));
    if (m_departures == departures) {
        m_path->mask = before;
    }
}

Value Flow::choose(Register truth, const std::function<Value()>& ifTrue,
                   const std::function<Value()>& ifFalse)
{
    std::optional<Value> first;
    std::optional<Value> second;
    branch(truth, [&] { first = ifTrue(); }, [&] { second = ifFalse(); });
    return first && second ? m_arithmetic.select(truth, *first, *second) : first ? *first : *second;
}

void Flow::leave(Exit exit)
{
    ++m_departures;
    exits(exit) = join(std::exchange(m_path, {}), std::move(exits(exit)));
}

void Flow::leaveWith(const Value& result)
{
    locals()[resultSlot] = result;
    leave(Exit::Return);
}

Value Flow::call(Slots arguments, const Body& body)
{
    const Register before = mask();
    const size_t departures = m_departures;
    Slots outerLocals = std::exchange(locals(), std::move(arguments));
    auto outerExits = std::exchange(m_exits, {});
    body();
    if (live()) {
        leaveWith({});
    }
    m_path = std::move(exits(Exit::Return));
    Value result = locals().at(resultSlot);
    m_path->mask = before;
    locals() = std::move(outerLocals);
    m_exits = std::move(outerExits);
    m_departures = departures;
    return result;
}

void Flow::repeat(size_t rounds, const std::function<void(size_t)>& body)
{
    const Register before = mask();
    MaybePath outerBreaks = std::exchange(exits(Exit::Break), {});
    MaybePath outerContinues = std::exchange(exits(Exit::Continue), {});
    for (size_t round = 0; round < rounds && live(); ++round) {
        m_code.tick();
        body(round);
        m_path = join(std::move(m_path), std::exchange(exits(Exit::Continue), {}));
    }
    m_path = join(std::move(m_path), std::exchange(exits(Exit::Break), std::move(outerBreaks)));
    exits(Exit::Continue) = std::move(outerContinues);
    if (live() && !exits(Exit::Return)) {
        m_path->mask = before;
    }
}

Flow::Path Flow::runRound(Path start, const std::string& stopped, const std::string& returned,
                          const Body& body)
{
    const size_t departures = m_departures;
    auto outerExits = std::exchange(m_exits, {});
    m_path = std::move(start);
    body();
    MaybePath end = join(std::move(m_path), std::move(exits(Exit::Continue)));
    if (MaybePath& leaving = exits(Exit::Break)) {
        leaving->locals[stopped] = m_arithmetic.truth(true);
        end = join(std::move(leaving), std::move(end));
    }
    if (MaybePath& leaving = exits(Exit::Return)) {
        leaving->locals[stopped] = leaving->locals[returned] = m_arithmetic.truth(true);
        if (end) {
            end->locals.try_emplace(resultSlot, leaving->locals.at(resultSlot));
        }
        end = join(std::move(leaving), std::move(end));
    }
    m_exits = std::move(outerExits);
    m_departures = departures;
    return std::move(*end);
}

bool Flow::noteChanges(const Slots& before, const Slots& after, Slots& changing) const
{
    bool grown = false;
    for (const auto& [name, value] : before) {
        const Value& later = after.contains(name) ? after.at(name) : value;
        const Value wide = m_arithmetic.widened(value, later);
        const auto known = changing.find(name);
        if (later != value && (known == changing.end() || known->second.type != wide.type ||
                               known->second.present != wide.present)) {
            changing[name] = wide;
            grown = true;
        }
    }
    return grown;
}

// Which slots a round changes, and to what types, shows only once it has been written. So it is
// written again until nothing new turns up.
void Flow::forEach(const Value& crowd, const std::function<void(const Value&)>& body)
{
    const std::string stopped = hiddenName();
    const std::string returned = hiddenName();
    Path entry = *m_path;
    entry.locals[stopped] = entry.locals[returned] = m_arithmetic.truth(false);
    const std::array kinds{&Path::locals, &Path::own};
    Path changing{};
    for (;;) {
        const Register first = m_code.beginLoop(crowd[0]);
        Path start = entry;
        for (const auto group : kinds) {
            for (const auto& [name, shape] : changing.*group) {
                Value& value = (start.*group)[name];
                value = shape.type == Type::Unset ? shape : m_arithmetic.widened(value, shape);
                for (Register& part : value.parts) {
                    part = part == noRegister ? part : m_code.variable(part);
                }
            }
        }
        Path running = start;
        running.mask = m_code.make(
            Op::AndNot, {m_code.make(Op::And, {first, entry.mask}), start.locals.at(stopped)[0]});
        const Register active = running.mask;
        const Path end = runRound(std::move(running), stopped, returned, [&] {
            body({Type::Other, {first + 1, first + 2, first + 3}, crowd.populationRef, true});
        });

        bool grown = false;
        for (const auto& slot : end.own) {
            grown = entry.own.try_emplace(slot.first, m_initial.at(slot.first)).second || grown;
        }
        if (end.locals.contains(resultSlot) && !entry.locals.contains(resultSlot)) {
            Value blank = end.locals.at(resultSlot);
            std::ranges::replace_if(
                blank.parts, [](Register part) { return part != noRegister; }, m_code.whole(0));
            entry.locals[resultSlot] =
                blank.type <= Type::None || blank.type == Type::Other ? blank : Value{Type::Unset};
            grown = true;
        }
        for (const auto group : kinds) {
            grown = noteChanges(start.*group, end.*group, changing.*group) || grown;
        }
        if (grown) {
            m_code.abandonLoop();
            continue;
        }
        std::vector<std::pair<Register, Register>> updates;
        for (const auto group : kinds) {
            for (const auto& slot : changing.*group) {
                const Value& before = (start.*group).at(slot.first);
                const Value after =
                    m_arithmetic.select(active, (end.*group).at(slot.first), before);
                for (size_t part = 0; part < before.parts.size() && before[part] != noRegister;
                     ++part) {
                    updates.emplace_back(before[part], after[part]);
                }
            }
        }
        m_code.endLoop(updates);
        // The list may have been empty.
        for (const auto& slot : end.locals) {
            start.locals.try_emplace(slot.first, Value{Type::Unset});
        }
        m_path = std::move(start);
        break;
    }
    branch(locals().at(returned)[0], [&] { leave(Exit::Return); }, [] {});
}

} // namespace biotope::rules
