#pragma once

#include "core/rules/native/vector_writer.h"
#include "core/rules/vm/vector_interpreter.h"

#include <map>
#include <set>

namespace biotope::rules {

/// Writes a FusedRuns::Loop for some instructions. It takes one vector of lanes through all of
/// them, and masks the lanes that a branch or a loop leaves out.
class FusedLoop {
public:
    /// Whether it has machine code for an instruction that is not control.
    static bool has(const Binding& binding, const Instruction& instruction);
    /// A batch may be run again after a failed Require, so what it reads must stay as it was.
    static bool mayStore(const Binding::Link& link);

    FusedLoop(x86::Compiler& compiler, const Binding& binding, Simd simd, Rows run);
    /// Returns its entry.
    asmjit::Label emit();

private:
    using Value = VectorWriter::Value;
    using Truths = VectorWriter::Truths;
    /// The neighbour that a loop is at. It is the same for all lanes.
    struct Item {
        Register reference;
        x86::Gp body;
    };

    /// These take out of `working` the lanes that leave.
    void execute(Rows block, const Truths& working);
    void branch(size_t index, const Truths& working);
    void loopOverList(size_t index, const Truths& working);
    bool mayLeave(Rows block) const;
    bool isWorthSkipping(Rows block) const;

    /// Marks the checks for NaN that a later one would make again, since NaN spreads.
    void findNeedlessChecks(Rows block);
    /// Notes those of `working` for which some Require since the last call has failed.
    void settleChecks(const Truths& working);
    void perform(size_t index, const Truths& working);
    void set(size_t index, const Truths& working);
    void store(size_t index, const Truths& working);
    x86::Vec call(size_t index, const x86::Gp& working);
    /// Whether it is a function of one input, which in this loop takes only a few values: they
    /// follow from whole numbers and truths of the neighbour, such as its sort.
    bool isWorthRemembering(const Instruction& instruction) const;
    /// A call, unless a small table has the answer for the same vector.
    x86::Vec recall(size_t index);
    x86::Vec load(const Instruction& instruction);
    x86::Vec sumAdjacent(const Instruction& instruction);
    x86::Vec fetch(size_t index);

    Value input(size_t index, size_t number);
    /// Keeps the output, and stores it if anything else reads it.
    void define(size_t index, const Value& value);
    bool isOnlyIn(Register number, Rows block) const;
    x86::Mem home(Register packed, const x86::Gp& lane) const;
    x86::Mem source(Word attribute, FusedRuns::Source which) const;
    x86::Gp addressIn(const x86::Mem& source);

    x86::Compiler& cc;
    VectorWriter m_writer;
    const Lanes& m_lanes;
    const Binding& m_binding;
    const std::vector<Instruction>& m_code;
    const std::vector<Instruction>& m_packed;
    Rows m_run;
    /// For each register, from its first mention in the body to its last.
    std::vector<Rows> m_mentions;
    std::vector<bool> m_isUniform;

    x86::Gp m_registers;
    x86::Gp m_homes; ///< The same, at this vector's lanes.
    x86::Gp m_sources;
    x86::Gp m_lane;
    Truths m_failed;
    std::optional<Truths> m_passed; ///< The Requires that are yet to be settled.
    std::set<size_t> m_needless;
    std::map<Register, Value> m_values; ///< The others are in their homes.
    std::map<int, Truths> m_left;       ///< For each open scope.
    std::optional<Item> m_item;
    std::set<Register> m_continuous; ///< Those that take any value from one neighbour to the next.
    asmjit::BaseNode* m_setUp = nullptr; ///< Code after it runs once for all vectors.
};

} // namespace biotope::rules
