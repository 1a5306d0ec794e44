#pragma once

#include "core/rules/vm/neighbour_list.h"

namespace biotope::rules {

/// Runs a program's operations one after another, each over a whole batch.
class Evaluator {
public:
    /// This thread's, made ready for batches of up to `count` lanes. It keeps only scratch space.
    static Evaluator& readyFor(const Binding& binding, size_t count);
    /// How many lanes a batch of this program may have.
    static size_t lanesFor(const Program& program)
    {
        return program.lists > 0 ? NeighbourList::lanes : maxLanes;
    }

    void run(AgentBatch batch);
    /// What the last batch gave.
    const float* result(size_t part) const { return m_results[part].data(); }

private:
    void execute(const AgentBatch& batch, std::span<const Instruction> code, Chunks chunks);
    void loop(const AgentBatch& batch, const Instruction& head, std::span<const Instruction> body,
              Chunks chunks);

    LargeVector<Word> m_words;
    std::vector<Word*> m_registers; ///< The first is for noRegister.
    std::vector<NeighbourList> m_lists;
    Nearby m_nearby;
    std::array<std::uint8_t, maxLanes> m_wishes{};
    std::array<std::array<float, maxLanes>, 3> m_results{};
};

} // namespace biotope::rules
