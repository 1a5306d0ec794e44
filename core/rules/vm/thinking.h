#pragma once

#include "core/brain/brain.h"
#include "core/rules/vm/binding.h"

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
    void sense(size_t lane, size_t input, double value);
    void think(const Binding::Link& brains, size_t lane, Row row, Thoughts& thoughts);
    double decision(size_t lane, size_t output) const
    {
        return std::clamp(m_lanes[lane].outputs[output], -1.F, 1.F);
    }

private:
    struct Lane {
        std::vector<float> nodes;
        std::vector<float> outputs;
    };

    std::vector<Lane> m_lanes;
};

} // namespace biotope::rules
