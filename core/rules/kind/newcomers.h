#pragma once

// How many new agents a written kind has room for, and where they stand.

#include "core/agents/context.h"
#include "core/rules/kind/script.h"

namespace biotope::rules {

/// Nothing if only the engine's limit holds.
std::optional<size_t> limitOf(const Script& first, const Context& context);

FaultError overcrowding(const Script& script, const AgentStore& agents, SourcePos pos);

/// Puts new agents of a kind that lives on a grid in the middle of their cells.
void centreOnGrid(const ActContext& context, Rows rows);

} // namespace biotope::rules
