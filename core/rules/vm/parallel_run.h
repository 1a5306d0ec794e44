#pragma once

// The ways to run a program on many agents or cells.

#include "core/rules/vm/binding.h"
#include "core/rules/vm/effects.h"

namespace biotope::rules {

/// These two share the work among the threads.
Effects runOn(const Binding& binding, Rows rows);
/// No row may be listed twice. `meals` has an amount for each, if the program is `fed`.
Effects runOn(const Binding& binding, std::span<const Word> rows,
              std::span<const float> meals = {});

/// The parts of a result, for a run of rows.
using Results = std::array<const float*, 3>;

/// Runs a Look on this thread.
void look(const Binding& binding, Rows rows, const std::function<void(Rows, const Results&)>& take);
/// The sum of a Statistic over all members; of vectors, the length of their sum.
double totalOf(const Binding& binding);

} // namespace biotope::rules
