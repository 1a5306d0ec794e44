#pragma once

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
    std::optional<Stop> run(const Subjects& subject, Effects& effects);
    void beginTurn(std::uint64_t number);
    bool isOutOfFuel() const;
    double result(size_t part) const;

    ScalarInterpreter interpreter;

private:
    static Word delegate(Word* slots, Word instruction) noexcept;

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
