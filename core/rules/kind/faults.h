#pragma once

#include "core/rules/kind/script.h"

namespace biotope {
class AgentStore;
}

namespace biotope::rules {

/// The population's column, and its statistic, that count the hazards met so far.
inline const std::string faultsKey = "faults";

/// Counts how often each of a program's hazards was met, and names their lines.
void noteFaults(AgentStore& agents, const Script& script, const Program& program,
                const std::map<int, std::uint64_t>& met);
std::uint64_t faultsOf(const AgentStore& agents);

} // namespace biotope::rules
