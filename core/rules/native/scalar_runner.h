#pragma once

#include "core/rules/maths/distributions.h"
#include "core/rules/native/layout.h"
#include "core/rules/vm/scalar_interpreter.h"

namespace biotope::rules {

class Executable;

/// Whether this processor can run the machine code that rules are compiled to.
bool hasNativeCode();
/// Whether its program is to be compiled, in this world and on this processor.
bool mayCompile(const Binding& binding);

/// Runs a program for one agent at a time: as machine code where it can, and else interpreted.
class ScalarRunner {
public:
    /// In a step that a debugger repeats, it interprets.
    explicit ScalarRunner(const Binding& binding);
    ScalarRunner(const ScalarRunner&) = delete;
    ScalarRunner& operator=(const ScalarRunner&) = delete;
    ~ScalarRunner() = default;

    /// After the binding has found its columns again, which may be in the middle of a run.
    void followColumns();

    /// These are as the interpreter's.
    std::optional<Stop> run(const Subjects& subject, Effects& effects)
    {
        if (m_entry == nullptr) {
            return interpreter.run(subject, effects);
        }
        interpreter.attend(subject, effects);
        m_slots[slot::row] = subject.row(0);
        m_slots[slot::fuel] = maxRounds;
        const int exit = m_entry(m_slots.data());
        return exit == 0 ? std::nullopt : std::optional(stopOf(subject, exit));
    }
    void beginTurn(std::uint64_t number)
    {
        if (m_entry == nullptr) {
            interpreter.beginTurn(number);
        } else if (m_keySlot != 0) {
            m_slots[m_keySlot] = Word(maths::scrambled(m_key, number));
        }
    }
    /// The next runs fetch this one's values into the cache.
    void expect(Row row)
    {
        if (m_entry != nullptr) {
            m_slots[slot::nextRow] = row;
        }
    }
    bool isOutOfFuel() const
    {
        return m_entry != nullptr ? m_slots[slot::fuel] < 0 : interpreter.isOutOfFuel();
    }
    double result(size_t part) const
    {
        return m_entry != nullptr ? realOf(m_slots[slot::results + part])
                                  : interpreter.results()[part];
    }

    ScalarInterpreter interpreter;

private:
    /// `perform` is a member of the interpreter, or else null to look for an interruption.
    template <auto perform>
    static Word delegate(Word* slots, Word instruction) noexcept;
    /// After an early exit. It throws again what a delegate has caught.
    Stop stopOf(const Subjects& subject, int exit) const;

    const Binding& m_binding;
    std::shared_ptr<const Executable> m_code;
    int (*m_entry)(Word* slots) = nullptr;
    std::vector<Word> m_slots;
    std::vector<Extent> m_extents; ///< Where there is no census.
    size_t m_keySlot = 0;
    std::uint64_t m_key = 0;
    std::exception_ptr m_thrown;
};

} // namespace biotope::rules
