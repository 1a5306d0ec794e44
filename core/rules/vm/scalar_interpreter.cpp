#include "core/rules/vm/scalar_interpreter.h"
#include "core/rules/ir/calculate.h"
#include "core/rules/vm/ray.h"
#include "core/rules/vm/trace_recorder.h"

namespace biotope::rules {

ScalarInterpreter::ScalarInterpreter(const Binding& binding, TraceRecorder* recorder)
    : m_binding(binding), m_recorder(recorder),
      m_registers(size_t(binding.program.code.registers) + 1),
      m_lists(size_t(binding.program.lists)), m_memories(size_t(binding.program.memories)),
      m_changeMaker(binding)
{
    for (const Instruction& instruction : binding.program.code.prologue) {
        const auto [first, second] = binding.uniform(instruction);
        (*this)[instruction.out[0]] = first;
        (*this)[instruction.out[1]] = second;
        if (instruction.op == Op::Input && Input(instruction.a) == Input::RandomKey) {
            m_keyRegister = instruction.out[0];
            m_key = first;
        }
    }
}

void ScalarInterpreter::beginTurn(std::uint64_t number)
{
    (*this)[m_keyRegister] = Word(scrambled(std::uint64_t(m_key), number));
}

std::optional<Stop> ScalarInterpreter::run(const Subjects& subject, Effects& effects)
{
    m_stop = {subject};
    m_subject = &subject;
    m_effects = &effects;
    m_fuel = maxRounds;
    return execute(m_binding.program.code.body) == stopped ? std::optional(m_stop) : std::nullopt;
}

int ScalarInterpreter::execute(std::span<const Instruction> code)
{
    ScalarInterpreter& at = *this;
    for (size_t index = 0; index < code.size(); ++index) {
        const Instruction& instruction = code[index];
        const auto& in = instruction.in;
        if (instruction.op < Op::Constant) {
            at[instruction.out[0]] = calculate(instruction.op, at[in[0]], at[in[1]], at[in[2]]);
            continue;
        }
        const auto inner = code.subspan(index + 1, instruction.extent());
        index += inner.size();
        int exit = finished;
        switch (instruction.op) {
        case Op::Set:
            at[instruction.out[0]] = at[in[0]];
            break;
            // These four are most of what a loop over others does.
        case Op::Fetch:
            at[instruction.out[0]] = m_binding.fetch(size_t(instruction.a), at[in[0]]);
            break;
        case Op::Identity:
            at[instruction.out[0]] = m_binding.identityOf(instruction.a, at[in[0]]);
            break;
        case Op::Part: {
            const ItemList& list = m_lists[size_t(instruction.b)];
            at[instruction.out[0]] = size_t(at[in[0]]) < list.length
                                         ? list.items[size_t(at[in[0]])][size_t(instruction.a)]
                                         : 0;
            break;
        }
        case Op::IsAlive:
            at[instruction.out[0]] = m_binding.census->isAlive(at[in[0]]) ? 1 : 0;
            break;
        case Op::If:
            exit = execute(at[in[0]] != 0 ? inner.first(size_t(instruction.a))
                                          : inner.last(size_t(instruction.b)));
            break;
        case Op::Scope:
            exit = execute(inner);
            exit = exit == instruction.b ? finished : exit;
            break;
        case Op::Leave:
            return instruction.b;
        case Op::Loop:
            exit = loop(instruction, inner);
            break;
        case Op::Require:
            if (at[in[0]] == 0 && atBreakpoint &&
                m_binding.program.faultSites[size_t(instruction.a)].cause == nullptr) {
                atBreakpoint(int(instruction.a));
            } else if (at[in[0]] == 0) {
                m_stop.site = int(instruction.a);
                m_stop.shown = {at[in[1]], at[in[2]]};
                return stopped;
            }
            break;
        default: {
            const Words out = perform(instruction, {at[in[0]], at[in[1]], at[in[2]],
                                                    in[3] != noRegister ? at[in[3]] : 0});
            for (size_t part = 0; part < out.size() && instruction.out[part] != noRegister;
                 ++part) {
                at[instruction.out[part]] = out[part];
            }
        }
        }
        if (exit != finished) {
            return exit;
        }
    }
    return finished;
}

int ScalarInterpreter::loop(const Instruction& head, std::span<const Instruction> body)
{
    constexpr Word roundsBetweenChecks = 1024;
    for (Word round = 0, count = (*this)[head.in[0]]; round < count; ++round) {
        if (head.b >= 0 && --m_fuel < 0) {
            m_stop.site = head.b;
            return stopped;
        }
        if (m_binding.context != nullptr &&
            (head.b >= 0 ? m_fuel : round + 1) % roundsBetweenChecks == 0) {
            m_binding.context->pool.checkInterruption();
        }
        (*this)[head.out[0]] = round;
        if (const int exit = execute(body); exit != finished) {
            return exit;
        }
    }
    return finished;
}

Words ScalarInterpreter::perform(const Instruction& instruction, const Words& in)
{
    const Subjects& subject = *m_subject;
    const Row row = subject.row(0);
    const auto number = size_t(instruction.a);
    switch (instruction.op) {
    case Op::Load: {
        const ValueSource& source = m_binding.links[number].own;
        return {source.form == ValueSource::Meal ? wordOf(subject.meals[0]) : source.at(row)};
    }

    case Op::Recall:
        return {m_memories[number]};
    case Op::Remember:
        m_memories[number] = in[0];
        return {};
    case Op::Store:
        store(m_binding.links[number], row, in[0]);
        return {};
    case Op::Result:
        m_results[number] = realOf(in[0]);
        return {};
    case Op::Sense:
        m_thinker.sense(number, std::span(in).first(1));
        return {};
    case Op::Think:
        m_thinker.think(m_binding.links[number], subject.part(0, 1), Mask::ofFirst(1),
                        m_effects->thoughts);
        return {};
    case Op::Decision:
        return {wordOf(m_thinker.decision(0, number))};
    case Op::Note:
        if (m_recorder != nullptr) {
            m_recorder->note(number, in);
        }
        return {};
    default:
        break;
    }
    if (fillsList(instruction.op)) {
        return {fill(instruction, in)};
    }
    if (usesList(instruction.op)) {
        return useList(instruction, in);
    }
    if (instruction.op >= Op::Assign) {
        return {change(instruction, in)};
    }
    if (operationOf(instruction.op).purity == Purity::Effect) {
        m_effects->add(m_binding, instruction, row, in);
        return {};
    }
    const Words out = isScalarOnly(instruction.op)
                          ? lookUp(m_binding, instruction, row, in, m_nearby)
                          : readWorld(m_binding, instruction, row, in, m_nearby);
    if ((instruction.op == Op::Nearest || instruction.op == Op::SeekNearest) &&
        m_recorder != nullptr) {
        const Found found{out[0], placeFrom(out[1], out[2])};
        m_recorder->searched(searchFrom(m_binding, row, in), {&found, out[0] >= 0 ? 1U : 0U});
    }
    if ((instruction.op == Op::Look || instruction.op == Op::SeekAlong) && m_recorder != nullptr) {
        m_recorder->looked(Ray(m_binding, row, in), placeFrom(in[0], in[1]),
                           m_binding.groupOf(instruction.a, out[0]), placeFrom(out[1], out[2]));
    }
    return out;
}

Word ScalarInterpreter::fill(const Instruction& instruction, const Words& in)
{
    ItemList& list = m_lists[size_t(instruction.b)];
    const size_t room = list.room;
    list.length = 0;
    if (instruction.op == Op::Search) {
        findAll(m_binding, instruction, searchFrom(m_binding, m_subject->row(0), in), m_nearby,
                m_found);
        for (const Found& found : m_found) {
            list.add({found.reference, wordOf(found.offset.x), wordOf(found.offset.y)});
        }
    } else if (instruction.op != Op::NewList) {
        m_binding.context->pool.checkInterruption();
        fillList(m_binding, instruction, in, m_nearby, list);
    }
    if (list.room != room) {
        chargeFor(list, room);
    }
    if (m_recorder != nullptr && (instruction.op == Op::Search || instruction.op == Op::Seek)) {
        m_found.clear();
        for (const Words& item : list.all()) {
            m_found.push_back({item[0], placeFrom(item[1], item[2])});
        }
        m_recorder->searched(searchFrom(m_binding, noRow, in), m_found);
    }
    return Word(list.length);
}

Words ScalarInterpreter::useList(const Instruction& instruction, const Words& in)
{
    ItemList& list = m_lists[size_t(instruction.b)];
    std::span<Words> items = list.all();
    switch (instruction.op) {
    case Op::Push: {
        const size_t room = list.room;
        list.add(in);
        chargeFor(list, room);
        return {};
    }
    case Op::Shuffle:
        maths::Draws(std::uint64_t(in[0])).shuffle(items);
        return {};
    case Op::Bisect:
        return {std::ranges::upper_bound(items, realOf(in[0]), {},
                                         [](const Words& item) { return realOf(item[0]); }) -
                items.begin()};
    default:
        return std::uint64_t(in[0]) < items.size() ? items[size_t(in[0])] : Words{-1};
    }
}

void ScalarInterpreter::chargeFor(const ItemList& list, size_t formerCapacity)
{
    constexpr size_t maxListed = size_t(1) << 25;
    m_listed += list.room - formerCapacity;
    if (m_listed > maxListed) {
        throw Error(Text::tr("the groups of one method need room for more than %1 members"),
                    maxListed);
    }
}

} // namespace biotope::rules
