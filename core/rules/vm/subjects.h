#pragma once

#include "core/base/column.h"
#include "core/base/thread_pool.h"
#include "core/rules/ir/word.h"

namespace biotope::rules {

/// The most agents that one batch has.
inline constexpr size_t maxLanes = 256;

/// The agents or cells that a program is to run for. No row is among them twice.
struct Subjects {
    size_t first = 0;
    size_t count = 0;
    const Row* rows = nullptr;     ///< Null if they are the rows that follow `first`.
    const double* meals = nullptr; ///< One for each, if the program is `fed`.

    static Subjects of(Rows run) { return {run.begin, run.size()}; }
    static Subjects of(std::span<const Row> listed) { return {0, listed.size(), listed.data()}; }

    Row row(size_t index) const { return rows != nullptr ? rows[index] : Row(first + index); }

    Subjects part(size_t from, size_t length) const
    {
        return {first + from, length, rows != nullptr ? rows + from : nullptr,
                meals != nullptr ? meals + from : nullptr};
    }
};

/// Where a program has stopped, at a fault or at a breakpoint.
struct Stop {
    Subjects subject;
    int site = 0;
    std::array<Word, 2> shown{};
};

/// The parts of what a Look or a Statistic has given for each of a batch.
using Results = std::array<std::array<double, maxLanes>, 3>;

} // namespace biotope::rules
