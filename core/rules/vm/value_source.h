#pragma once

#include "core/rules/ir/program.h"

namespace biotope {
class AgentStore;
}

namespace biotope::rules {

/// Where one attribute of one population is read from.
struct ValueSource {
    /// The first three are arrays that lanes can take as they are.
    enum Form : std::uint8_t { Reals, Wholes, Bytes, Ids, Fixed, Computed, Meal };

    /// What the population lacks reads as 0. With `drafted`, that stands in for the column's
    /// values.
    static ValueSource of(const AgentStore& agents, const Attribute& attribute,
                          const void* drafted = nullptr);

    /// Fills in `count` lanes, from these rows or else from those that follow `first`.
    void read(size_t first, const Word* rows, size_t count, Word* out) const;
    size_t bytesEach() const { return form == Bytes ? 1 : sizeof(Word); }

    Form form = Fixed;
    size_t size = 0; ///< A row that is not under this reads as 0.
    const void* values = nullptr;
    Word fixed = 0; ///< For a parameter: what it is outside all zones.
    std::function<Word(size_t row)> compute;
};

} // namespace biotope::rules
