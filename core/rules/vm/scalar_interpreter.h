#pragma once

#include "core/rules/vm/change_maker.h"
#include "core/rules/vm/lookups.h"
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
    /// Gives the next runs random numbers of their own.
    void beginTurn(std::uint64_t number);
    /// From now on it goes on at a breakpoint, and tells this of its fault site.
    std::function<void(int site)> atBreakpoint;

    /// For machine code, which leaves some operations to this: whose they are from now on.
    void attend(const Subjects& subject, Effects& effects)
    {
        m_subject = &subject;
        m_effects = &effects;
    }
    /// Any operation but arithmetic, control and Op::Require.
    Words perform(const Instruction& instruction, const Words& in);
    /// These two are for the commonest of those: the ones that fill a list and give its length, and
    /// the ones from Op::Assign on.
    Word fill(const Instruction& instruction, const Words& in);
    Word change(const Instruction& instruction, const Words& in)
    {
        return m_changeMaker.perform(instruction, m_subject->row(0), in, *m_effects);
    }
    ItemList* lists() { return m_lists.data(); }

    bool isOutOfFuel() const { return m_fuel < 0; }
    const std::array<double, 3>& results() const { return m_results; }

private:
    /// What execute() gives, unless it is the label of a scope that is being left.
    static constexpr int finished = -1;
    static constexpr int stopped = -2;

    int execute(std::span<const Instruction> code);
    int loop(const Instruction& head, std::span<const Instruction> body);

    Words useList(const Instruction& instruction, const Words& in);
    /// Refuses lists that have outgrown their limit.
    void chargeFor(const ItemList& list, size_t formerCapacity);

    Word& operator[](Register number) { return m_registers[size_t(number) + 1]; }

    const Binding& m_binding;
    TraceRecorder* m_recorder;
    std::vector<Word> m_registers; ///< The first is for noRegister.
    std::vector<ItemList> m_lists;
    size_t m_listed = 0; ///< The room in all of them.
    std::vector<Found> m_found;
    std::vector<Word> m_memories;
    ChangeMaker m_changeMaker;
    Thinker m_thinker;
    Register m_keyRegister = noRegister;
    Word m_key = 0;
    Nearby m_nearby;
    std::array<double, 3> m_results{};

    const Subjects* m_subject = nullptr;
    Stop m_stop;
    Effects* m_effects = nullptr;
    Word m_fuel = 0;
};

} // namespace biotope::rules
