#pragma once

#include "core/agents/agent_store.h"
#include "core/rules/ir/program.h"

namespace biotope::rules {

/// Where one attribute of one population is read from.
struct ValueSource {
    /// The first four are arrays.
    enum Form : std::uint8_t { Reals, Singles, Wholes, Bytes, Fixed, Computed, Meal };

    /// What the population lacks reads as 0. With `drafted`, that stands in for the column's
    /// values.
    static ValueSource of(const AgentStore& agents, const Attribute& attribute,
                          const void* drafted = nullptr);

    /// A row that is not under `size` reads as 0.
    Word at(size_t row) const
    {
        switch (row < size ? form : Meal) {
        case Reals:
            return wordOf(static_cast<const double*>(values)[row]);
        case Singles:
            return wordOf(static_cast<const float*>(values)[row]);
        case Wholes:
            return static_cast<const Word*>(values)[row];
        case Bytes:
            return static_cast<const std::uint8_t*>(values)[row];
        case Fixed:
            return fixed;
        case Computed:
            return compute(row);
        default:
            return 0;
        }
    }

    Form form = Fixed;
    size_t size = 0;
    const AnyColumn* column = nullptr;
    const void* values = nullptr;
    Word fixed = 0; ///< For a parameter: what it is outside all zones.
    std::function<Word(size_t row)> compute;
    std::shared_ptr<const void> storage; ///< Of values that no column has.
};

/// Outside all zones.
double valueOf(const Setting& setting, const AgentStore& agents);

} // namespace biotope::rules
