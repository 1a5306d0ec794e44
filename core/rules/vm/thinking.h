#pragma once

#include "core/brain/brain.h"
#include "core/rules/vm/binding.h"
#include "core/rules/vm/lanes.h"

namespace biotope::rules {

/// What brains have been given, and would remember. A run changes no brain, so it can be repeated.
struct Thoughts {
    /// Calls `visit(row, inputs, memory)` for each, in order.
    template <typename Visit>
    void forEach(const Column<Brain>& brains, size_t inputs, const Visit& visit) const
    {
        std::span<const float> rest = values;
        for (const Row row : rows) {
            visit(row, rest.first(inputs), rest.subspan(inputs, brains[row].memorySize()));
            rest = rest.subspan(inputs + brains[row].memorySize());
        }
    }

    void operator+=(const Thoughts& later);

    std::vector<Row> rows;
    std::vector<float> values;
};

/// Performs Op::Sense, Op::Think and Op::Decision for the lanes of a batch.
class Thinker {
public:
    /// One value for each lane.
    void sense(size_t input, std::span<const Word> values);
    void think(const Binding::Link& brains, const Subjects& batch, const Mask& mask,
               Thoughts& thoughts);
    double decision(size_t lane, size_t output) const
    {
        return std::clamp(m_outputs[lane * m_room + output], -1.F, 1.F);
    }

private:
    std::vector<std::array<float, maxLanes>> m_senses;
    size_t m_room = 0; ///< For the nodes of one lane, and for its outputs.
    std::vector<float> m_nodes;
    std::vector<float> m_outputs;
};

} // namespace biotope::rules
