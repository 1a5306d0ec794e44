#include "core/rules/vm/scalar_interpreter.h"

#include "core/rules/ir/calculate.h"
#include "core/rules/vm/trace_recorder.h"

namespace biotope::rules {

ScalarInterpreter::ScalarInterpreter(const Binding& binding, TraceRecorder* recorder)
    : m_binding(binding), m_recorder(recorder),
      m_registers(size_t(binding.program.code.registers) + 1),
      m_lists(size_t(binding.program.lists))
{
    for (const Instruction& instruction : binding.program.code.prologue) {
        const auto [first, second] = binding.uniform(instruction);
        (*this)[instruction.out[0]] = first;
        (*this)[instruction.out[1]] = second;
    }
}

std::optional<Stop> ScalarInterpreter::run(const Subjects& subject, Effects& effects)
{
    m_stop = {subject};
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
            if (at[in[0]] == 0) {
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
    const Subjects& subject = m_stop.subject;
    const Row row = subject.row(0);
    const auto number = size_t(instruction.a);
    switch (instruction.op) {
    case Op::Load: {
        const ValueSource& source = m_binding.links[number].own;
        return {source.form == ValueSource::Meal ? wordOf(subject.meals[0]) : source.at(row)};
    }
    case Op::Search: {
        std::vector<Found>& list = m_lists[size_t(instruction.b)];
        findAll(m_binding, instruction, searchFrom(m_binding, row, in), m_nearby, list);
        if (m_recorder != nullptr) {
            m_recorder->searched(searchFrom(m_binding, row, in), list);
        }
        return {Word(list.size())};
    }
    case Op::Item: {
        const Found& found = m_lists[size_t(instruction.b)].at(size_t(in[0]));
        return {found.reference, wordOf(found.offset.x), wordOf(found.offset.y)};
    }
    case Op::Store:
        store(m_binding.links[number], row, in[0]);
        return {};
    case Op::Result:
        m_results[number] = realOf(in[0]);
        return {};
    case Op::Note:
        if (m_recorder != nullptr) {
            m_recorder->note(number, in);
        }
        return {};
    default:
        break;
    }
    if (operationOf(instruction.op).purity == Purity::Effect) {
        m_effects->add(m_binding, instruction, row, in);
        return {};
    }
    const Words out = readWorld(m_binding, instruction, row, in, m_nearby);
    if (instruction.op == Op::Nearest && m_recorder != nullptr) {
        const Found found{out[0], placeFrom(out[1], out[2])};
        m_recorder->searched(searchFrom(m_binding, row, in), {&found, out[0] >= 0 ? 1U : 0U});
    }
    return out;
}

} // namespace biotope::rules
