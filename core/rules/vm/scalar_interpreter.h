#pragma once

#include "core/rules/vm/effects.h"
#include "core/rules/vm/subjects.h"

namespace biotope::rules {

class TraceRecorder;

/// Runs a program for one agent at a time. What it does is what the language means.
class ScalarInterpreter {
public:
    /// The recorder is told of notes and searches.
    explicit ScalarInterpreter(const Binding& binding, TraceRecorder* recorder = nullptr);

    /// For the first of `subject`. If it stops, it has stored nothing.
    std::optional<Stop> run(const Subjects& subject, Effects& effects);
    bool isOutOfFuel() const { return m_fuel < 0; }
    const std::array<double, 3>& results() const { return m_results; }

private:
    /// What execute() gives, unless it is the label of a scope that is being left.
    static constexpr int finished = -1;
    static constexpr int stopped = -2;

    int execute(std::span<const Instruction> code);
    int loop(const Instruction& head, std::span<const Instruction> body);
    /// Any operation but arithmetic, control and Op::Require.
    Words perform(const Instruction& instruction, const Words& in);

    Word& operator[](Register number) { return m_registers[size_t(number) + 1]; }

    const Binding& m_binding;
    TraceRecorder* m_recorder;
    std::vector<Word> m_registers; ///< The first is for noRegister.
    std::vector<std::vector<Found>> m_lists;
    Nearby m_nearby;
    std::array<double, 3> m_results{};

    Stop m_stop; ///< Its subject is the one that is running.
    Effects* m_effects = nullptr;
    Word m_fuel = 0;
};

} // namespace biotope::rules
