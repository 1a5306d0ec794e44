// What links() gives a kind: columns, first links and statistics.
#pragma once

#include "core/agents/context.h"
#include "core/rules/kind/script.h"

namespace biotope::rules {

/// Under one name in one population.
inline constexpr size_t maxLinks = 50'000'000;

FaultError tooManyLinks(const Script& script, const AgentStore& agents, SourcePos pos);

/// It comes after the kind has its `measure`.
void addNetworks(KindSpec& kind, const std::shared_ptr<const Script>& script);

/// Links agents that have been made together, as their class's patterns say. Where any of them has
/// links already, it leaves those alone.
void weavePatterns(const Script& script, const ActContext& context, Rows rows);

} // namespace biotope::rules
