#pragma once

#include "core/rules/vm/effects.h"

namespace biotope::rules {

/// Performs the operations from Op::Assign on for one program: at once in a turn, and otherwise as
/// deeds for later.
class ChangeMaker {
public:
    explicit ChangeMaker(const Binding& binding) : m_binding(binding) {}

    /// For the agent in `row`. Gives the operation's output.
    Word perform(const Instruction& instruction, Row row, const Words& in, Effects& effects);

private:
    void assign(const Instruction& instruction, Row row, const Words& in) const;
    std::uint64_t lotFor(Op op, Row row, const Words& in) const;
    /// Calls `make(change)` with a function of the Changes that gives the output.
    template <typename Make>
    Word describe(const Instruction& instruction, const Words& in, const Make& make);

    const Binding& m_binding;
    std::vector<Provision> m_provisions;
};

} // namespace biotope::rules
